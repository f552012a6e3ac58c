use hence_core::formats::{self, Format};
use hence_core::generate::{Level, generate};
use hence_core::grid::{Cell, Digit, Position};
use hence_core::ladder::{self, Options};
use hence_core::{rate, search};
use serde_json::{json, to_value};

use crate::{hence, puzzle, puzzles, succeed};

#[test]
fn json_is_the_engines_own_answer_with_its_place() {
    let position = generate(Level::Evil, "1");
    let (line, options) = (position.line(), Options::default());
    let answers = [
        ("solve", to_value(ladder::solve(&position, &options))),
        ("solve --shortcut", to_value(hence_core::shortcut::shortcut(&position, &options))),
        ("hint", to_value(ladder::hint(&position, &options))),
        ("rate", to_value(rate::rate(&position).unwrap())),
    ];
    for (command, answer) in answers {
        let mut expected = answer.unwrap();
        (expected["line"], expected["puzzle"]) = (json!(1), json!(line));
        let arguments: Vec<_> = command.split(' ').chain(["--json", &line]).collect();
        assert_eq!(succeed(&arguments, "").json(), [expected]);
    }
}

#[test]
fn solve_lists_every_step_and_ends_with_the_solution() {
    let position = generate(Level::Hard, "1");
    let solution: String = search::check(&position).solution.unwrap().map(Digit::to_char).iter().collect();
    let steps = ladder::solve(&position, &Options::default()).steps.len();
    let brief = succeed(&["solve"], &position.line()).out;
    assert!(brief.ends_with(&format!("Solved.\n{solution}\n\n")), "{brief}");
    assert_eq!(brief.lines().count(), steps + 4);
    assert!(succeed(&["solve", "--explain"], &position.line()).out.lines().count() > 2 * steps);
}

#[test]
fn a_ladder_that_runs_out_is_stuck_and_not_an_error() {
    assert!(succeed(&["solve", "-t", "singles"], &puzzle(Level::Hard, 1)).out.contains("Stuck"));
    assert!(succeed(&["solve", "-t", "singles,locked"], &puzzle(Level::Hard, 1)).out.contains("Solved"));
}

#[test]
fn a_hint_follows_the_choice_of_coordinates() {
    let position = generate(Level::Easy, "1");
    let cell = ladder::solve(&position, &Options::default()).steps[0].placements[0].cell;
    let a1 = format!("{}{}", b"ABCDEFGHJ"[cell.index() / 9] as char, cell.index() % 9 + 1);
    assert!(succeed(&["hint"], &position.line()).out.contains(&cell.to_string()));
    assert!(succeed(&["hint", "--coordinates", "a1"], &position.line()).out.contains(&a1));
}

#[test]
fn a_wrong_digit_is_named_and_gets_no_hint_but_its_puzzle_still_has_a_rating() {
    let mut position = generate(Level::Medium, "1");
    let solution = search::check(&position).solution.unwrap();
    let grid = hence_core::grid::Grid::new(&position);
    let wrong = |cell: Cell| Some((cell, grid.marks(cell).without(solution[cell.index()]).first()?));
    let (cell, digit) = Cell::all().find_map(wrong).unwrap();
    position.digits[cell.index()] = Some(digit);
    let saved = formats::write(&position, Format::Hodoku);

    let outcome = hence(&["hint", "--json"], &saved);
    assert_eq!((outcome.status, &outcome.json()[0]["kind"]), (1, &json!("mistake")));
    assert!(outcome.err.contains(&format!("the {digit} in {cell} is wrong")), "{}", outcome.err);
    assert_eq!(succeed(&["rate"], &saved).out, succeed(&["rate"], &position.start().line()).out);
}

#[test]
fn several_solutions_are_refused_unless_allowed() {
    let open = format!("{:.<81}", "12345678");
    for command in ["solve", "hint", "rate", "study", "verify"] {
        let outcome = hence(&[command], &open);
        assert_eq!(outcome.status, 1);
        assert!(outcome.err.contains("more than one solution"), "{command}: {}", outcome.err);
    }
    assert!(succeed(&["hint", "--allow-many-solutions"], &open).out.contains("r1c9"));
}

#[test]
fn rate_prints_columns() {
    let position: Position = puzzle(Level::Expert, 1).parse().unwrap();
    let (line, rating) = (position.line(), rate::rate(&position).unwrap());
    assert_eq!(
        succeed(&["rate"], &line).out,
        format!("{line}\t{}\texpert\t{}\n", rating.explainer, rating.score)
    );
    assert_eq!(succeed(&["rate", "--explainer"], &line).out, format!("{line}\t{}\n", rating.explainer));
}

#[test]
fn generate_takes_a_technique_or_a_band_of_ratings() {
    let winged = succeed(&["generate", "--technique", "swordfish", "--seed", "1", "--json"], "").json();
    assert_eq!(winged[0]["technique"], "swordfish");
    assert!(succeed(&["solve", winged[0]["puzzle"].as_str().unwrap()], "").out.contains("Swordfish"));
    let puzzles = succeed(&["generate", "--explainer", "7.4-8.2", "--count", "3"], "").out;
    let ratings = succeed(&["rate", "--explainer", "--json"], &puzzles).json();
    assert_eq!(ratings.len(), 3);
    assert!(ratings.iter().all(|rating| (7.4..=8.2).contains(&rating["explainer"].as_f64().unwrap())));
}

#[test]
fn generate_repeats_from_the_seeds_that_it_prints() {
    let made = succeed(&["generate", "--level", "hard", "--count", "3", "--json"], "").json();
    assert_eq!(made.len(), 3);
    assert_ne!(made[0]["puzzle"], made[1]["puzzle"]);
    for entry in made {
        let seed = entry["seed"].as_str().unwrap();
        assert_eq!(entry["puzzle"], generate(Level::Hard, seed).line());
        assert_eq!(entry["puzzle"], succeed(&["generate", "-l", "hard", "-s", seed], "").out.trim());
    }
}

#[test]
fn verify_counts_what_it_replays() {
    let file = puzzles(Level::Evil, 2);
    let paths = file.lines().map(|line| ladder::solve(&line.parse().unwrap(), &Options::default()));
    let deductions: usize = paths.flat_map(|path| path.steps).map(|step| step.conclusions().count()).sum();
    let counts = &succeed(&["verify", "--sample", "30", "--json"], &file).json()[0];
    assert_eq!((&counts["puzzles"], &counts["failed"]), (&json!(2), &json!(0)));
    assert_eq!(counts["path"]["deductions"], deductions);
    assert!(counts["available"]["steps"].as_u64() > counts["sampledPositions"].as_u64());
}

#[test]
fn a_bad_option_names_itself_and_runs_nothing() {
    let cases: [(&[&str], &str); 11] = [
        (&["solve", "-t", "singles,x-wong"], "x-wong"),
        (&["solve", "-t", "wing"], "wings"),
        (&["hint", "--notation", "morse"], "eureka"),
        (&["generate", "--level", "fiendish"], "fiendish"),
        (&["generate", "--explainer", "9-8"], "lowest rating"),
        (&["generate", "--explainer", "hard"], "7.4-8.2"),
        (&["generate", "--explainer", "20-"], "wider"),
        (&["generate", "--level", "easy", "--technique", "aic"], "cannot be used with"),
        (&["rate", "--jobs", "0"], "--jobs"),
        (&["study", "--move", "w-wing"], "two techniques"),
        (&["study", "-t", "singles", "--without", "w-wing"], "w-wing is not in the ladder"),
    ];
    for (arguments, cause) in cases {
        let outcome = hence(arguments, &puzzle(Level::Easy, 1));
        assert_eq!((outcome.status, outcome.out.as_str()), (2, ""), "{arguments:?}");
        assert!(outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[test]
fn a_puzzle_may_start_with_the_blank_dash() {
    let line = (1..).map(|seed| puzzle(Level::Easy, seed)).find(|line| line.starts_with("..")).unwrap();
    let dashes = line.trim().replace('.', "-");
    assert_eq!(
        succeed(&["rate", &dashes, "--explainer"], "").out,
        succeed(&["rate", "--explainer"], &line).out
    );
}

#[test]
fn a_sukaku_is_printed_whole_beside_its_rating() {
    let solution = search::check(&generate(Level::Easy, "1")).solution.unwrap();
    // A spare mark in most squares leaves too few lone digits for them to settle it.
    let places = |(square, digit): (usize, &Digit)| {
        let is_marked = |mark: Digit| mark == *digit || (square % 10 != 0 && mark == Digit::at(0));
        Digit::all().map(|mark| if is_marked(mark) { mark.to_char() } else { '.' }).collect::<String>()
    };
    let sukaku: String = solution.iter().enumerate().map(places).collect();
    let rated = succeed(&["rate", "--explainer"], &sukaku).out;
    let printed = rated.split('\t').next().unwrap();
    assert_eq!(printed.len(), 729);
    assert_eq!(succeed(&["rate", "--explainer"], printed).out, rated);
}

#[test]
fn hints_are_in_the_language_asked_for_or_else_in_english() {
    use hence_core::message::Locale;

    let puzzle = puzzle(Level::Easy, 1);
    let english = succeed(&["solve"], &puzzle).out;
    let unknown = hence(&["solve", "--locale", "tlh"], &puzzle);
    assert_eq!((unknown.status, &unknown.out), (0, &english));
    assert!(unknown.err.contains("\"tlh\"") && unknown.err.contains("pt-BR"), "{}", unknown.err);
    assert_eq!(succeed(&["solve", "--locale", "C.UTF-8"], &puzzle).out, english);
    for locale in Locale::all() {
        let text = succeed(&["--locale", locale.tag(), "solve"], &puzzle).out;
        assert!(text.contains(&locale.render(&hence_core::message!("cli-solved"))), "{text}");
        assert_eq!(text == english, locale == Locale::english());
    }
}

#[test]
fn reports_and_errors_are_in_the_language_asked_for() {
    let file = puzzles(Level::Evil, 2);
    let study = succeed(&["study", "--locale", "de", "--without", "wings"], &file).out;
    assert!(study.starts_with("Übersicht\n") && !study.contains("cli-"), "{study}");
    assert!(succeed(&["verify", "--locale", "de"], &file).out.starts_with("Rätsel: 2 fehlerfrei"));
    let missing = hence(&["hint", "--locale", "de", "missing.txt"], "").err;
    assert_eq!(missing, "hence: missing.txt: nicht lesbar: die Datei gibt es nicht\n");
    assert!(hence(&["hint", "--locale", "es"], &file[..80]).err.starts_with("hence: línea 1: "));
}
