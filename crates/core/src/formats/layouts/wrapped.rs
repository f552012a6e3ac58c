//! A puzzle's one line, broken by spaces, commas or line ends.

use super::layout::Layout;
use super::line::Line;
use super::rows;
use super::tables::{self, BY_COLUMN, Field};
use crate::formats::apps::plain;
use crate::formats::budget::{Budget, Work};
use crate::formats::bytes::{has, leading};
use crate::formats::limits::LONGEST_PART;
use crate::formats::squares::{self, Square, is_symbol, of_symbols};

/// This is tried before all else, since a ninth of a sukaku looks like a puzzle and an 81st like a row.
pub(super) fn sukaku(lines: &[Line], budget: &mut Budget) -> Vec<Layout> {
    if !plain::fits_sukaku(&lines[0].run.symbols) {
        return Vec::new();
    }
    let mut symbols = Vec::new();
    for (index, line) in lines.iter().take(81).enumerate() {
        budget.spend(Work::Glance { bytes: line.run.symbols.len() });
        symbols.extend(&line.run.symbols);
        let unchecked = (symbols.len() - line.run.symbols.len()) / 9 * 9;
        if line.run.symbols.is_empty() || !plain::fits_sukaku(&symbols[unchecked..]) {
            break;
        } else if index == 1 && lines[0].run.is_alone && lines[0].run.symbols.len() < line.run.symbols.len() {
            // No wrapping leaves the first line short: it is a title.
            break;
        } else if symbols.len() >= 729 {
            let layout = |position| Layout::new(position, 0..index + 1, true);
            return plain::sukaku(&symbols).map(layout).into_iter().collect();
        }
    }
    Vec::new()
}

pub(super) fn read(lines: &[Line], budget: &mut Budget) -> Vec<Layout> {
    let mut layouts = Vec::new();
    let mut offer = |squares: &[Square], taken: usize, is_sure: bool| {
        layouts.extend(squares::position(squares).map(|position| Layout::new(position, 0..taken, is_sure)));
    };
    let text = &lines[0].text.bytes;
    if let Some(squares) = listed(text) {
        offer(&squares, 1, true);
    } else if let Some((squares, taken, is_sure)) = joined(lines, budget) {
        offer(&squares, taken, is_sure);
    } else if matches!(text.len(), 60..=81)
        && has(text, b"  ")
        && let Some(squares) = squares_of(&tables::fields(text, BY_COLUMN))
    {
        // Spaces are the blanks, and those at the ends may have been trimmed.
        for lost in 0..=81 - text.len() {
            let mut all = [&[Square::Blank; 81][..lost], &squares].concat();
            all.resize(81, Square::Blank);
            budget.spend(Work::Rows { bytes: 0 });
            offer(&all, 1, text.len() == 81 && !lines[0].row.is_spaced);
        }
    }
    layouts
}

fn squares_of(fields: &[Field]) -> Option<Vec<Square>> {
    let square = |field: &Field| match *field {
        Field::Empty => Some(Square::Blank),
        Field::Text => None,
        Field::Square(square) => Some(square),
    };
    fields.iter().map(square).collect()
}

/// 81 fields or words on one line, where a square may be empty, `null` or marks.
fn listed(text: &[u8]) -> Option<Vec<Square>> {
    if !matches!(text.len(), 80..LONGEST_PART) {
        return None;
    }
    let mut squares = match tables::delimiter(text) {
        Some(delimiter) => squares_of(&tables::fields(text, delimiter))?,
        None => rows::words(text).map(|word| Square::of_word(word.text)).collect::<Option<_>>()?,
    };
    if squares.len() == 82 && text.trim_ascii().ends_with(b",") {
        squares.pop();
    }
    (squares.len() == 81 && !squares::has_stray_marks(&squares)).then_some(squares)
}

/// The squares of runs that add up to 81, the count of their lines, and whether they are broken evenly.
fn joined(lines: &[Line], budget: &mut Budget) -> Option<(Vec<Square>, usize, bool)> {
    let first = &lines[0].run;
    let mut symbols = Vec::new();
    let (mut is_wide, mut is_level, mut is_even) = (true, true, true);
    for (index, Line { text, run, whole, .. }) in lines.iter().take(81).enumerate() {
        // The last few squares may be shorter than a rating that follows them.
        let opening = leading(text.bytes.trim_ascii(), is_symbol);
        let part = if symbols.len() + opening.len() == 81 && !run.is_alone { opening } else { &run.symbols };
        let length = part.len();
        // Rows of nine are a grid's business, and one short with one long must not pass for two good ones.
        is_level &= length == first.symbols.len() && length != 9;
        if length == 0 || !whole.is_empty() || !(is_wide || is_level) {
            break;
        }
        budget.spend(Work::Glance { bytes: symbols.len() + length });
        is_even &= run.pitch != 0 && (run.pitch == first.pitch || (run.words == 1 && first.words == 1));
        is_even &= run.is_alone || index == 0;
        symbols.extend(part);
        if symbols.iter().filter(|&&symbol| symbol != b'+').count() >= 81 {
            let is_sure = is_even && is_wide && length > 1 && length <= first.symbols.len();
            return of_symbols(&symbols, 0)
                .filter(|all| all.len() == 81)
                .map(|all| (all, index + 1, is_sure));
        }
        is_wide &= length >= 10;
    }
    None
}
