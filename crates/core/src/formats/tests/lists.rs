//! Texts with many puzzles, or with much else.

use crate::explain::{Coordinates, Notation, Style, explain};
use crate::formats::{Collection, Format, read, write};
use crate::grid::{Digit, Position};
use crate::link::{from_link, to_link};
use crate::samples::{PATHS, stalls};
use crate::search::check;

fn puzzles() -> Vec<Position> {
    PATHS.iter().take(3).map(|stops| stops[0].0.start()).collect()
}

fn solution(puzzle: &Position) -> String {
    check(puzzle).solution.unwrap().map(Digit::to_char).iter().collect()
}

fn rows(line: &str, between: &str, blank: &str) -> Vec<String> {
    let squares: Vec<_> = line.chars().map(|symbol| symbol.to_string().replace('.', blank)).collect();
    squares.chunks(9).map(|row| row.join(between) + "\n").collect()
}

fn all(text: &str) -> Collection {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text:.2000}"))
}

#[test]
fn numbers_count_the_unreadable_puzzles_too() {
    let [first, second, third] = [0, 1, 2].map(|index| puzzles()[index].line());
    let found = all(&format!("{first}\n{}\n{:.<81}\n{second} # Two\n{third}", &second[1..], "11"));
    let entries: Vec<_> = found.entries.iter().map(|entry| (entry.number, entry.name.as_deref())).collect();
    assert_eq!(entries, [(1, None), (4, Some("Two")), (5, None)]);
    assert_eq!(found.skipped.iter().map(|error| error.number).collect::<Vec<_>>(), [2, 3]);

    let error = serde_json::to_value(&found.skipped[0]).unwrap();
    assert_eq!((&error["id"], &error["args"]["count"]), (&"read-puzzle-squares".into(), &80.into()));
}

#[test]
fn a_puzzle_in_json_keeps_its_line() {
    let lines: Vec<_> = puzzles().iter().map(Position::line).collect();
    let found = all(&serde_json::to_string_pretty(&lines).unwrap());
    assert_eq!(found.entries.iter().map(|entry| entry.line).collect::<Vec<_>>(), [2, 3, 4]);
}

#[test]
fn solutions_are_left_out_wherever_they_stand_unless_they_are_all_there_is() {
    let each = |write: fn(&Position) -> String| puzzles().iter().map(write).collect::<String>();
    let solutions = each(|puzzle| solution(puzzle) + "\n");
    let texts = [
        each(|puzzle| format!("{}\n{}\nNumber of Singles: 40\n", puzzle.line(), solution(puzzle))),
        each(|puzzle| format!("<i>A</i>,{},{}\n", solution(puzzle), puzzle.line())),
        each(|puzzle| format!("{{\"answer\": \"{}\", \"grid\": \"{}\"}}\n", solution(puzzle), puzzle.line())),
        each(|puzzle| puzzle.line() + "\n") + "\n" + &solutions,
    ];
    for text in texts {
        let found = all(&text);
        assert_eq!((found.positions, found.skipped), (puzzles(), Vec::new()), "{text}");
    }
    assert_eq!(all(&solutions).positions.len(), 3);
}

#[test]
fn a_list_keeps_a_repeated_line_and_a_post_does_not() {
    let line = puzzles()[0].line();
    assert_eq!(all(&format!("{line}\n{line}")).positions.len(), 2);
    assert_eq!(all(&format!("> {line}\n{line}")).positions.len(), 1);
    assert_eq!(all(&format!("{line}\nI tried it too.\n{line}")).positions.len(), 1);
}

#[test]
fn spacer_rows_are_told_from_empty_rows() {
    let full = solution(&puzzles()[0]);
    for empty_rows in [&[0][..], &[8], &[0, 8], &[2], &[3], &[2, 6], &[0, 4]] {
        let symbol = |(square, digit)| {
            if empty_rows.contains(&(square / 9)) || square % 10 == 0 { '.' } else { digit }
        };
        let line: String = full.chars().enumerate().map(symbol).collect();
        let bands: Vec<_> = rows(&line, "\t", "").chunks(3).map(<[String]>::concat).collect();
        let found = all(&bands.join("\t\t\t\t\t\t\t\t\n"));
        assert_eq!(found.positions, [line.parse().unwrap()], "{empty_rows:?}");
    }
}

#[test]
fn jottings_in_a_grid_are_no_candidates() {
    let puzzle = &puzzles()[0];
    let (answer, mut words) = (solution(puzzle), puzzle.line().chars().map(String::from).collect::<Vec<_>>());
    let legal = puzzle.legal_marks();
    let jotted: Vec<_> = (0..81).filter(|&square| legal[square].len() > 2).take(5).collect();
    for &square in &jotted {
        words[square] = legal[square]
            .iter()
            .map(Digit::to_char)
            .filter(|&digit| !answer[square..].starts_with(digit))
            .collect();
    }
    let found = all(&words.chunks(9).map(|row| row.join(" ") + "\n").collect::<String>());
    let marks = found.entries[0].marks.as_ref().unwrap();
    assert_eq!(found.positions[0], *puzzle);
    assert_eq!((0..81).filter(|&square| !marks[square].is_empty()).collect::<Vec<_>>(), jotted);
}

#[test]
fn a_link_opens_in_running_text() {
    let puzzle = &puzzles()[0];
    let link = format!("https://example.org/#{}", to_link(puzzle, None).unwrap());
    for end in [".", ")", ").", "]", ",", "...", "_", "**", "\u{3002}", ">. Thanks!"] {
        assert_eq!(from_link(&format!("{link}{end}")).unwrap().position, *puzzle, "{end}");
        assert_eq!(all(&format!("See ({link}{end}")).positions[0], *puzzle, "{end}");
    }
    assert_eq!(all(&format!("See https://example.org/#p={}.", puzzle.line())).positions[0], *puzzle);
}

#[test]
fn the_steps_under_a_posted_grid_are_no_rows() {
    let grid = write(&puzzles()[0], Format::Grid);
    for notation in [Notation::Eureka, Notation::Signs] {
        for coordinates in [Coordinates::Rc, Coordinates::A1] {
            let mut post = format!("[code]{grid}[/code]\n\n");
            for ((position, step), number) in stalls().take(150).zip(1..) {
                let told = explain(position, step, Style { notation, coordinates }).unwrap();
                post += &format!("{number}. {}: {}\n", told.title, told.conclusion.text);
            }
            let found = all(&post);
            assert_eq!((found.positions, found.skipped), (puzzles()[..1].to_vec(), Vec::new()), "{post}");
        }
    }
}

#[test]
fn a_long_file_is_read_to_its_end() {
    let line = puzzles()[0].line();
    let grids = [
        format!("Grid 1234\n{}", rows(&line, "", "0").concat()),
        rows(&line, ",", "").concat() + "\n",
        format!("{line}\n{}", "Number of Hidden Singles: 12\n".repeat(10)),
        write(&puzzles()[0], Format::Marks) + "\n\n",
    ];
    // The first dozen differ, or the text would be a post that repeats itself.
    let start: String =
        (0..13).map(|count| format!("{:.>81}\n\n", format!("1{}", ".".repeat(count)))).collect();
    for grid in grids {
        let found = all(&(start.clone() + &grid.repeat(2500)));
        assert_eq!((found.positions.len(), found.skipped), (2513, Vec::new()), "{grid}");
    }
}

#[test]
fn a_flood_of_other_lines_ends_the_search_for_grids_and_says_so() {
    let found = all(&format!("{}{}", "1 2\n".repeat(50_000), puzzles()[0].line()));
    assert_eq!(found.positions, puzzles()[..1]);
    assert_eq!(found.skipped.last().unwrap().message.id(), "read-gave-up");
}

#[test]
fn a_large_file_that_is_no_text_is_called_so() {
    let error = read(&b"\x01\n1 2\n".repeat(50_000)).unwrap_err();
    assert_eq!(error.message.id(), "read-binary");
}

#[test]
fn chance_digits_in_a_binary_file_are_no_misprinted_puzzle() {
    let (line, header) = (puzzles()[0].line(), "PK\x03\x04\x14\x06\n".repeat(3));
    let archive = format!("{header}{}\n", &line[..40]);
    assert_eq!(read(archive.as_bytes()).unwrap_err().message.id(), "read-binary");
    let document = all(&format!("{archive}\nMonday\n{line}\n"));
    assert_eq!((document.entries[0].number, document.skipped), (1, Vec::new()));
    assert_eq!(all(&format!("\x01\n{}\n{line}\n{line}", &line[1..])).skipped.len(), 1);
}
