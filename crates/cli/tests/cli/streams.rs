use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::thread;

use hence_core::generate::Level;

use crate::{hence, puzzle, puzzles, start, succeed};

#[test]
fn bad_lines_are_reported_by_number_while_the_rest_run() {
    let (good, clash) = (puzzle(Level::Easy, 1), format!("{:.<81}", "11"));
    let file = [&good, &good[..80], &good, &clash, &good].join("\r\n");
    let outcome = hence(&["rate", "--json"], &file);
    assert_eq!(outcome.status, 1);
    let lines = outcome.json();
    let kinds: Vec<_> =
        lines.iter().map(|line| (line["line"].as_u64().unwrap(), line["kind"].as_str())).collect();
    assert_eq!(kinds, [(1, None), (2, Some("length")), (3, None), (4, Some("conflict")), (5, None)]);
    let messages: Vec<_> = outcome.err.lines().collect();
    assert_eq!(messages.len(), 2, "{messages:?}");
    assert_eq!(messages[0], "hence: line 2: this puzzle has 80 squares, not 81.");
    assert!(messages[1].starts_with("hence: line 4: row 1"));
    assert_eq!(hence(&["rate"], &file).out.lines().count(), 3);
}

#[test]
fn a_missing_file_or_a_folder_does_not_stop_the_next_source() {
    let good = puzzle(Level::Easy, 2);
    fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join("two puzzles.txt"), format!("{good}\n{good}\n"))
        .unwrap();
    let outcome = hence(&["rate", "missing\x1b[31m.txt", ".", "two puzzles.txt", &good, "-"], &good);
    assert_eq!((outcome.status, outcome.out.lines().count(), outcome.err.lines().count()), (1, 4, 2));
    assert!(outcome.err.contains(".txt: cannot be read") && !outcome.err.contains('\x1b'), "{}", outcome.err);
}

#[test]
fn empty_input_is_an_error() {
    let outcome = hence(&["solve"], "");
    assert_eq!((outcome.status, outcome.out.as_str()), (1, ""));
    assert_eq!(outcome.err, "hence: There is no text to read.\n");
}

#[test]
fn results_keep_the_order_of_the_input_on_any_number_of_threads() {
    let file = (puzzles(Level::Evil, 2) + &puzzles(Level::Easy, 20)).repeat(30);
    for jobs in ["1", "3"] {
        let rated = succeed(&["rate", "--explainer", "--jobs", jobs], &file).out;
        assert!(rated.lines().map(|line| &line[..81]).eq(file.lines()));
    }
}

#[test]
fn endless_input_is_answered_as_it_comes_and_a_closed_pipe_ends_quietly() {
    for arguments in [&["rate"][..], &["generate", "-l", "easy", "-n", "1000000000"]] {
        let mut child = start(arguments);
        let (mut stdin, line) = (child.stdin.take().unwrap(), puzzle(Level::Easy, 1) + "\n");
        thread::spawn(move || while stdin.write_all(line.as_bytes()).is_ok() {});
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(3).flatten().count(), 3);
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}
