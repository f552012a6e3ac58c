//! Finds nine rows among titles, column numbers, rules and further grids.

use std::ops::Range;

use super::layout::{LOOKAHEAD, Layout};
use super::line::{BLANK_LINE, Line, RULE};
use super::rows;
use super::tables::{self, BY_COLUMN};
use crate::formats::budget::{Budget, Work};
use crate::formats::bytes::count;
use crate::formats::squares::{self, Square};

/// Titles that look like rows: a date above column numbers, say.
const MOST_TITLES: usize = 2;
/// With more guesses than this, the lines say too little to be a puzzle.
const MOST_LAYOUTS: usize = 64;

/// So many rows in a run are no miscounted grid, but several.
const SEVERAL_GRIDS: usize = 14;

/// Every reading of a grid that starts at the first line, or under titles there.
pub(super) fn read(lines: &[Line], budget: &mut Budget) -> Vec<Layout> {
    let run = lines[..lines.len() - 1].iter().take(LOOKAHEAD).take_while(|line| line.may_be_row()).count();
    let mut layouts = Vec::new();
    budget.spend(Work::Search { lines: run.min(9) });
    for start in 0..run.min(MOST_TITLES + 1) {
        for end in start + 1..=run.min(start + 9) {
            if stands_alone(lines, start..end, run) {
                read_rows(lines, start..end, &mut layouts, budget);
            }
        }
    }
    if layouts.is_empty() && run >= SEVERAL_GRIDS {
        (1..=9).for_each(|end| read_rows(lines, 0..end, &mut layouts, budget));
        layouts.iter_mut().for_each(|layout| layout.is_sure = false);
    }
    // Column numbers make up for a lost row no better than a title does.
    layouts.retain(|Layout { lines: taken, position, .. }| {
        let is_header = lines[taken.start].counts_columns && !lines[taken.start + 1].counts_columns;
        !is_header || position.clashes().is_empty()
    });
    layouts.truncate(if layouts.len() > MOST_LAYOUTS { 0 } else { MOST_LAYOUTS });
    layouts
}

/// Whether the lines above and below are something other than more rows of the same grid.
fn stands_alone(lines: &[Line], Range { start, end }: Range<usize>, run: usize) -> bool {
    let rows = &lines[start..end];
    let widest_inside = rows[1..].iter().map(Line::distance).max().unwrap_or(0);
    let blanks = rows.iter().fold(0, |all, row| all | row.blanks) & !BLANK_LINE;
    let is_title = |line: &Line| {
        let own = line.blanks & !BLANK_LINE;
        let is_number =
            line.row.is_one_word && own <= squares::blank_bit(b'0') && repeats_a_digit(&line.row.squares);
        let has_other_blanks = (own == 0 && blanks != 0) || own & !blanks != 0;
        is_number || has_other_blanks || !line.matches(&rows[rows.len() / 2]) || line.counts_columns
    };
    let is_break = |line: &Line| line.distance() >= widest_inside.max(1);
    let is_back_to_back =
        end == 9 && lines[end].distance() >= widest_inside && (run.is_multiple_of(9) || run == LOOKAHEAD);
    (start == 0 || is_break(&lines[start]) || lines[..start].iter().all(is_title))
        && (end == run || is_break(&lines[end]) || is_title(&lines[end]) || is_back_to_back)
}

fn repeats_a_digit(row: &[Square]) -> bool {
    row.iter().enumerate().any(|(index, square)| *square != Square::Blank && row[..index].contains(square))
}

fn read_rows(lines: &[Line], range: Range<usize>, layouts: &mut Vec<Layout>, budget: &mut Budget) {
    let rows = &lines[range.clone()];
    let fillers: usize = lines[range.start..=range.end].iter().map(|line| line.gap.len()).sum();
    if rows.len() + fillers < 9 {
        return;
    }
    let middle = &rows[rows.len() / 2];
    // An end row unlike the rest may be a title standing in for a lost row.
    let ends_are_rows = [&rows[0], &rows[rows.len() - 1]]
        .iter()
        .all(|end| end.resembles(middle) || !end.is_spelt_out() || !middle.is_spelt_out());
    let blanks = rows.iter().fold(0, |all, row| all | row.blanks);
    let mut offer = |squares: &[Square], empty_rows: u8, is_sure: bool| {
        if !squares::has_stray_marks(squares) {
            with_empty_rows(lines, &range, squares, empty_rows, is_sure && ends_are_rows, layouts);
        }
    };
    if let Some(squares) = rows::join(rows.iter().map(|line| &line.row)) {
        return offer(&squares, blanks & !BLANK_LINE, true);
    }
    let is_table = rows.iter().all(|row| row.delimiter.is_some());
    if !is_table && rows.iter().any(|line| line.row.squares.len() < 7) {
        return;
    }
    budget.spend(Work::Rows { bytes: rows.iter().map(|row| row.text.bytes.len()).sum() });
    let texts: Vec<_> = rows.iter().map(|row| row.text.bytes.clone()).collect();
    let left = rows::without_numbers(&texts, false);
    let right = rows::without_numbers(left.as_ref().unwrap_or(&texts), true);
    let versions = [Some(texts), left, right];
    if let Some((squares, is_bare)) = versions.iter().flatten().find_map(|texts| rows::read(texts)) {
        return offer(&squares, if is_bare { blanks & !BLANK_LINE } else { 0 }, true);
    }
    let delimiter =
        rows.iter().find(|row| row.has_fields()).and_then(|row| row.delimiter).unwrap_or(BY_COLUMN);
    if is_table {
        for texts in versions.iter().flatten() {
            let table = tables::read(texts, delimiter);
            for (squares, is_sure) in table.choices {
                offer(&squares, if table.is_trimmed { blanks } else { blanks & !BLANK_LINE }, is_sure);
            }
        }
    }
}

/// Makes up nine rows from the fillers of the kinds `empty_rows`, in every way that they allow.
fn with_empty_rows(
    lines: &[Line],
    range: &Range<usize>,
    squares: &[Square],
    empty_rows: u8,
    is_sure: bool,
    layouts: &mut Vec<Layout>,
) {
    let above =
        |line: &Line| line.gap.iter().filter(|&&filler| filler & empty_rows != 0 && range.len() < 9).count();
    let (mut inner, mut is_filler) = (Vec::new(), Vec::new());
    for (index, row) in squares.chunks(9).enumerate() {
        let empty = if index == 0 { 0 } else { above(&lines[range.start + index]) };
        inner.resize(inner.len() + 9 * empty, Square::Blank);
        inner.extend(row);
        is_filler.extend(std::iter::repeat_n(true, empty).chain([false]));
    }
    let (first, next) = (&lines[range.start], &lines[range.end]);
    // Blank lines stand round any text, and a Markdown table has an empty header above a rule.
    let margins_are_rows = |lacking: usize| {
        above(first) + above(next) == lacking
            && empty_rows & BLANK_LINE == 0
            && (above(first) == 0 || first.gap.last() != Some(&RULE))
    };
    let padded = |top: usize, rows: usize| {
        let mut all = [&[Square::Blank; 81][..top * 9], &inner].concat();
        all.resize(rows * 9, Square::Blank);
        all
    };
    let mut offer = |all: &[Square], is_sure: bool| layouts.extend(Layout::of(all, range.clone(), is_sure));
    // A sheet may have a spacer row between its bands, so eleven in all. Its margins may have been trimmed.
    let mut may_be_spaced = false;
    let written_above =
        |line: &Line| line.gap.iter().filter(|&&filler| filler & empty_rows & !BLANK_LINE != 0).count();
    let is_wide = count(&first.text.bytes, tables::is_separator) >= 10;
    if let Some(lacking) = 11usize.checked_sub(is_filler.len()).filter(|&lacking| lacking < 5) {
        let is_spacer =
            |row: usize, top: usize| row.checked_sub(top).and_then(|row| is_filler.get(row)) == Some(&true);
        for top in (0..=lacking).filter(|&top| is_spacer(3, top) && is_spacer(7, top)) {
            let all = padded(top, 11);
            let fits = top <= written_above(first) && lacking - top <= written_above(next);
            // Either reading has the same bands, so the count of solutions cannot choose between them.
            may_be_spaced |= fits || is_wide || written_above(first) + written_above(next) > 0;
            offer(&[&all[..27], &all[36..63], &all[72..]].concat(), is_sure && fits);
        }
    }
    let Some(lacking) = 9usize.checked_sub(is_filler.len()) else { return };
    for top in lacking.saturating_sub(above(next))..=lacking.min(above(first)) {
        offer(&padded(top, 9), is_sure && !may_be_spaced && (lacking == 0 || margins_are_rows(lacking)));
    }
}
