mod eureka;
mod names;
mod predicates;
mod reader;

use std::sync::LazyLock;

use super::*;
use crate::drill::drill;
use crate::generate::Random;
use crate::grid::{Candidate, Cell};
use crate::ladder::{Options, steps};
use crate::message::Locale;
use crate::proof::{Family, Technique};
use crate::samples::{PATHS, stalls};
use crate::search::{Solutions, solutions};
use crate::techniques::testing::{self, sketch};
use reader::{Reader, sentences};

/// A step of each technique.
static EXAMPLES: LazyLock<Vec<(Position, Step)>> = LazyLock::new(|| {
    let drills = Technique::ALL.iter().map(|&technique| drill(technique, "lesson").unwrap());
    drills.map(|example| (example.position, example.step)).collect()
});

fn lines(told: &Explanation) -> impl Iterator<Item = &Line> {
    let moves = told.views.iter().flat_map(|view| &view.lines);
    [&told.opening].into_iter().chain(moves).chain([&told.conclusion])
}

fn words(technique: Technique, pattern: &str, style: Style) -> Vec<String> {
    let position = sketch(pattern);
    let told = explain(&position, &testing::steps(technique, &position)[0], style).unwrap();
    lines(&told).map(|line| line.text.clone()).collect()
}

/// Every line is finished text that draws only what is on the grid.
fn assert_finished(grid: &Grid, step: &Step, style: Style) {
    let told = tell_on(grid, step, style).in_words(&ToString::to_string);
    for text in lines(&told).map(|line| &line.text).chain([&told.summary, &told.nudge.text]) {
        let is_clean = !text.contains(['{', '}']) && !text.contains("  ") && !text.contains(" .");
        assert!(!text.is_empty() && is_clean, "{}: {text:?}", step.technique);
        assert!(style.notation != Notation::Words || text.ends_with('.'), "{}: {text:?}", step.technique);
        assert!(
            style.coordinates == Coordinates::Rc || !text.contains("r1c"),
            "{}: {text:?}",
            step.technique
        );
    }
    for shape in lines(&told).flat_map(|line| &line.shapes) {
        if let Shape::Arrow { from, to, .. } = *shape {
            assert!([from, to].iter().all(|end| end.cells.is_subset(grid.places(end.digit))), "{step:?}");
        }
    }
    for &Candidate { cell, digit } in &step.eliminations {
        assert!(told.conclusion.shapes.contains(&Shape::Mark { cell, digit, role: Role::Remove }));
    }
}

/// The step has a telling of its own, which is short and true, and so has each proof inside it.
fn assert_well_told(position: &Position, step: &Step) {
    let grid = Grid::new(position);
    let told = tell_on(&grid, step, Style::default());
    let moves: Vec<_> = told.views.iter().flat_map(|view| &view.lines).collect();
    let case = || serde_json::json!({ "position": position, "step": step });
    assert!(moves.iter().all(|line| line.text.id() != "tell-list-end"), "only listed: {}", case());
    assert!(!step.branches.is_empty() || moves.len() <= 2 * step.size() + 6, "long-winded: {}", case());
    assert_finished(&grid, step, Style::default());
    Reader::check(&grid, step, &told);

    let has_inner = moves.iter().any(|line| line.inner.is_some());
    assert_eq!(told.eureka.is_none(), has_inner || step.technique == Technique::TrialAndError, "{}", case());
    if let Some(eureka) = told.eureka.as_ref().filter(|_| step.technique.family() != Family::Fish) {
        eureka::check_links(&grid, eureka);
    }
    for line in moves {
        if let (Some([branch, nth]), Some(position)) = (line.inner, &line.position) {
            let inner = &step.branches[branch].steps[nth];
            assert_eq!(*sentences(&line.text)[0].inner("name").0, name(position, inner));
            assert_well_told(position, inner);
        }
    }
}

/// The position as a player might leave it: some false candidates struck, in no technique's order.
fn off_path(position: &Position, random: &mut Random) -> Position {
    let Solutions::One(solution) = solutions(&position.start()) else { unreachable!() };
    let mut grid = Grid::new(position);
    for mark in grid.candidates().to_vec() {
        if solution[mark.cell.index()] != mark.digit && random.below(8) == 0 {
            grid.eliminate(mark);
        }
    }
    grid.position()
}

#[test]
fn every_technique_is_told_in_every_style() {
    for (position, step) in EXAMPLES.iter() {
        let technique = step.technique;
        assert!(technique.lesson().ends_with('.') && !technique.name().starts_with("technique-"));
        assert_well_told(position, step);
        for notation in [Notation::Words, Notation::Eureka, Notation::Signs] {
            for coordinates in [Coordinates::Rc, Coordinates::A1] {
                assert_finished(&Grid::new(position), step, Style { notation, coordinates });
            }
        }
    }
}

#[test]
fn every_language_names_the_same_squares_and_leaves_nothing_unfilled() {
    let squares =
        |text: &str| Cell::all().filter(|cell| text.contains(&cell.to_string())).collect::<CellSet>();
    for (position, step) in EXAMPLES.iter() {
        let told = tell(position, step, Style::default()).unwrap();
        let in_words = |locale: Locale| {
            let told = told.clone().in_words(&|message| locale.render(message));
            let texts =
                lines(&told).map(|line| &line.text).chain([&told.title, &told.summary, &told.nudge.text]);
            texts.cloned().collect::<Vec<_>>()
        };
        for locale in Locale::all() {
            for (theirs, english) in in_words(locale).iter().zip(in_words(Locale::english())) {
                assert!(
                    squares(theirs) == squares(&english) && !theirs.contains('{'),
                    "{locale:?}: {theirs}"
                );
            }
        }
    }
}

#[test]
fn every_sentence_on_the_default_path_is_true() {
    for (position, step) in PATHS.iter().rev().take(100).flatten() {
        assert_well_told(position, step);
    }
}

#[test]
fn every_sentence_of_every_available_step_is_true_on_and_off_the_path() {
    let random = &mut Random::new("tellings");
    for (position, _) in stalls().step_by(40) {
        for position in [position, &off_path(position, random)] {
            steps(position, &Options::default())
                .steps
                .iter()
                .for_each(|step| assert_well_told(position, step));
        }
    }
}

#[test]
fn each_move_names_its_reason() {
    let expected = [
        "See what would happen if r5c1 were 1.",
        "Suppose r5c1 is 1.",
        "Then r5c5 is 3, the last place for it in row 5 (r5c1 is 1).",
        "Then r1c1 is 2, its last candidate (it sees the 1 in r5c1).",
        "But now column 5 has no place left for a 2 (r5c5 is 3; r1c5 sees the 2 in r1c1).",
        "That is impossible, so r5c1 cannot be 1.",
    ];
    assert_eq!(words(Technique::Contradiction, "12r1c1 2@r1c5,r5c5 3@r5c5,r5c1", Style::default()), expected);
}

#[test]
fn experts_can_have_symbols_and_lettered_rows() {
    let last = |notation, coordinates| {
        words(Technique::Aic, "12r1c1 2@r1c5,r5c5 3@r5c5,r5c1", Style { notation, coordinates })
            .pop()
            .unwrap()
    };
    assert_eq!(
        last(Notation::Eureka, Coordinates::Rc),
        "(1=2)r1c1 - (2)r1c5 = (2-3)r5c5 = (3)r5c1 => -1 r5c1"
    );
    assert_eq!(last(Notation::Signs, Coordinates::A1), "-1[A1]+2[A1]-2[A5]+2[E5]-3[E5]+3[E1] => -1[E1]");
}

#[test]
fn a_hidden_single_is_cross_hatched() {
    let position = sketch("=5r1c4 =5r2c7 =5r4c1 =5r7c2");
    let told =
        tell(&position, &testing::steps(Technique::HiddenSingle, &position)[0], Style::default()).unwrap();
    let rays = told.views[0].lines.iter().flat_map(|line| &line.rays);
    let mut rays: Vec<_> = rays.map(|ray| format!("{}-{}", ray.from, ray.to)).collect();
    rays.sort();
    assert_eq!(rays, ["r1c4-r1c3", "r2c7-r2c3", "r4c1-r1c1", "r7c2-r1c2"]);
}

#[test]
fn a_valid_step_in_no_known_form_is_listed() {
    let position = sketch("12r1c1 2@r1c5,r5c5 3@r5c5,r5c1");
    let step = Step { chains: Vec::new(), ..testing::steps(Technique::Aic, &position).remove(0) };
    let told = tell(&position, &step, Style::default()).unwrap();
    assert_eq!(told.views[0].lines.len(), step.size() + 1);
    Reader::check(&Grid::new(&position), &step, &told);
}

#[test]
fn a_proof_too_long_to_follow_says_so_with_its_size() {
    let (position, step) = stalls().max_by_key(|(_, step)| step.size()).unwrap();
    let long = steps(position, &Options::only(&[Technique::Contradiction])).steps;
    for step in long.iter().chain([step]) {
        let told = explain(position, step, Style::default()).unwrap();
        assert_eq!((told.size, told.too_long), (step.size(), step.size() > 30));
        assert_eq!(told.summary.contains("too long to follow"), told.too_long);
    }
}

#[test]
fn a_forged_step_is_not_told() {
    let (position, step) = stalls().next().unwrap();
    let forged = Step { basis: Vec::new(), branches: Vec::new(), ..step.clone() };
    assert!(explain(position, &forged, Style::default()).is_err());
}
