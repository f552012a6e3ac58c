//! The last resort: a grid that has lost its line ends, or been wrapped in the middle of its rows.
//!
//! Nothing but the count of squares vouches for such a reading, so it is never sure.

use super::layout::Layout;
use super::line::Line;
use super::rows;
use crate::formats::budget::{Budget, Work};
use crate::formats::bytes::has;
use crate::formats::limits::LONGEST_PART;
use crate::formats::squares::{self, Square, digit, of_symbols};

pub(super) fn read(lines: &[Line], budget: &mut Budget) -> Vec<Layout> {
    let mut layouts = Vec::new();
    // Words and a small number are a caption.
    if lines[0].row.is_labelled && lines[0].row.squares.len() < 5 {
        return layouts;
    }
    layouts.extend(gather(lines, budget, &|word| Square::of_word(word).map(|square| vec![square])));
    for border in [0, b'-'] {
        layouts.extend(gather(lines, budget, &|word| of_symbols(word, border)));
    }
    layouts
}

fn gather(
    lines: &[Line],
    budget: &mut Budget,
    squares_of: &dyn Fn(&[u8]) -> Option<Vec<Square>>,
) -> Option<Layout> {
    let is_rule = |word: &[u8]| has(word, b"--") && word.iter().all(|&byte| digit(byte).is_none());
    let mut squares_in = |line: &Line| {
        budget.spend(Work::Gather { bytes: line.text.bytes.len().min(LONGEST_PART) });
        let mut squares = Vec::new();
        if line.whole.is_empty() && line.text.bytes.len() <= LONGEST_PART {
            for word in rows::words(&line.text.bytes).filter(|word| !is_rule(word.text)) {
                squares.extend(squares_of(word.text).unwrap_or_default());
            }
        }
        squares
    };
    let (mut all, mut taken, mut is_ragged) = (Vec::new(), 0, false);
    while all.len() < 81 {
        let squares = Some(squares_in(lines.get(taken)?)).filter(|squares| !squares.is_empty())?;
        is_ragged |= squares.len() != 9;
        all.extend(squares);
        taken += 1;
    }
    // Nine lines are a grid's rows, which must have nine squares each and no tenth below.
    if (taken == 9 && (is_ragged || squares_in(lines.get(9)?).len() == 9)) || squares::has_stray_marks(&all) {
        return None;
    }
    Some(Layout::new(squares::position(&all)?, 0..taken, false))
}
