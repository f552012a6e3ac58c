//! Names the cause when lines look like a puzzle and no layout fits.

use super::layout::LOOKAHEAD;
use super::line::Line;
use super::rows;
use super::tables::{self, Field};
use crate::formats::apps::plain;
use crate::formats::bytes::{count, has};
use crate::formats::error::{Refusal, Unreadable};
use crate::formats::limits::LONGEST_PART;
use crate::formats::squares::{OTHER_SIDES, Square, digit, is_symbol};
use crate::message;

/// The error and the count of lines that it covers, unless the first line is just a note.
pub(super) fn explain(lines: &[Line], is_ambiguous: bool) -> Option<(Unreadable, usize)> {
    let first = &lines[0];
    let side = side(first);
    if OTHER_SIDES.contains(&side) {
        let rows = lines.iter().take(side + 1).take_while(|line| self::side(line) == side).count();
        // An empty row is a filler.
        let fillers: usize = lines[..=rows].iter().map(|line| line.gap.len()).sum();
        if (side / 2..=side).contains(&rows) && rows + fillers >= side {
            return Some((Unreadable::size(side).at(first.text.line), rows));
        }
    }
    bad_grid(lines, is_ambiguous).or_else(|| Some((bad_line(first)?.at(first.text.line), 1)))
}

/// What is wrong with a note, should it have been meant as a puzzle.
pub(super) fn doubt(line: &Line) -> Option<Unreadable> {
    if line.run.is_alone && !line.run.symbols.is_empty() {
        Some(wrong_length(&line.run.symbols))
    } else {
        has(&line.text.bytes, b"://").then(|| Refusal::NotAPuzzle.because(message!("read-link-empty")))
    }
}

/// The count of squares in a row of any size, where digits go on as letters or past 9.
fn side(line: &Line) -> usize {
    let text = &line.text.bytes;
    if text.len() > LONGEST_PART || count(text, |byte| matches!(byte, b'h'..=b'w')) > 0 {
        return 0;
    }
    let words: Vec<_> = rows::words(text).collect();
    let fields = text.trim_ascii_end().strip_suffix(b",").filter(|_| line.text.is_code).unwrap_or(text);
    match count(fields, tables::is_separator) {
        separators @ 3.. => separators + 1,
        _ if line.delimiter == Some(b'|') => tables::fields(text, b'|').len(),
        _ if words.len() >= 4 && words.iter().any(|word| word.text.len() == 1) => words.len(),
        _ => words.iter().map(|word| word.text.len()).sum(),
    }
}

fn bad_line(line: &Line) -> Option<Unreadable> {
    let words = line.text.bytes.split(|&byte| !byte.is_ascii_alphanumeric() && !is_symbol(byte));
    let word = words.fold(&[][..], |longest, word| if word.len() > longest.len() { word } else { longest });
    let symbols = count(word, is_symbol);
    let squares = if word.len() > 100 && symbols * 2 > word.len() { word.len() } else { side(line) };
    if count(&line.text.bytes, |byte| digit(byte).is_some()) == 0 {
        None
    } else if let Some(side) = OTHER_SIDES[3..].iter().find(|&side| side * side == squares) {
        Some(Unreadable::size(*side))
    } else if plain::is_meant(word) {
        Some(if symbols == word.len() { wrong_length(word) } else { plain::misspelt(word) })
    } else {
        let least = if line.run.is_alone { 20 } else { 40 };
        (line.run.symbols.len() >= least && !line.is_spelt_out()).then(|| wrong_length(&line.run.symbols))
    }
}

fn wrong_length(symbols: &[u8]) -> Unreadable {
    let highest =
        symbols.iter().filter(|symbol| symbol.is_ascii_digit()).max().map_or(0, |digit| digit - b'0');
    match OTHER_SIDES.into_iter().find(|&side| side * side == symbols.len() && usize::from(highest) <= side) {
        Some(side) => Unreadable::size(side),
        None => Unreadable::line_length(symbols.len()),
    }
}

fn bad_grid(lines: &[Line], is_ambiguous: bool) -> Option<(Unreadable, usize)> {
    let is_row = |line: &Line| line.is_spelt_out() || (line.has_fields() && side(line) < 40);
    // One damaged line between rows belongs to their grid.
    let belongs =
        |pair: &[Line]| is_row(&pair[0]) || (is_row(&pair[1]) && matches!(pair[0].row.squares.len(), 3..20));
    let run = lines.windows(2).take(LOOKAHEAD).take_while(|pair| belongs(pair)).count();
    // Where several grids follow each other, the widest gap near the ninth row ends the first.
    let fitness = |&end: &usize| (lines[end].distance() * 16).saturating_sub(end.abs_diff(9));
    let end = if run < 12 {
        run
    } else if run % 9 == 0 {
        9
    } else {
        (1..12).max_by_key(fitness).filter(|end| fitness(end) > 0).unwrap_or(run)
    };
    let rows = &lines[..end];
    if end < 3 || !is_row(&rows[0]) {
        return None;
    }
    // Titles and column numbers are not at fault.
    if !is_ambiguous && (rows[0].counts_columns || (end != 9 && !rows[0].matches(&rows[end / 2]))) {
        return None;
    }
    let texts: Vec<_> = rows.iter().map(|row| row.text.bytes.clone()).collect();
    let texts = rows::without_numbers(&texts, false).unwrap_or(texts);
    let squares = |index: usize| match rows[index].delimiter {
        Some(delimiter) if rows[index].has_fields() => {
            tables::fields(&texts[index], delimiter).iter().filter(|&&field| field != Field::Text).count()
        }
        _ => rows::Row::read(&texts[index], 0).squares.len(),
    };
    let uneven =
        (0..rows.len()).find(|&index| squares(index) != 9 && (rows.len() == 9 || !rows[index].has_fields()));
    let marked = rows.iter().position(|row| row.row.squares.iter().any(Square::is_marks));
    let (row, error) = match (uneven, marked) {
        _ if is_ambiguous => (0, Refusal::Length.because(message!("read-ambiguous"))),
        (Some(index), _) => (index, Unreadable::miscount("read-row-squares", squares(index))),
        _ if rows.len() != 9 => (0, Unreadable::miscount("read-grid-rows", rows.len())),
        (_, Some(index)) => (index, Refusal::Length.because(message!("read-row-marks"))),
        _ => (0, Refusal::Length.because(message!("read-odd-row"))),
    };
    Some((error.at(rows[row].text.line), end))
}
