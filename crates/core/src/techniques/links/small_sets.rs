//! The sets of squares in a house that have few digits between them.

use crate::grid::{Cell, CellSet, DigitSet, Grid};

/// Reports each subset of one house's `squares` with at most `max_digits`: its squares, their count, its digits.
pub(crate) fn each_small_set(
    grid: &Grid,
    squares: CellSet,
    max_digits: usize,
    report: &mut dyn FnMut(CellSet, usize, DigitSet),
) {
    let mut marked = [(CellSet::EMPTY, DigitSet::EMPTY); 9];
    let read = |cell: Cell| (CellSet::of(cell), grid.marks(cell));
    marked.iter_mut().zip(squares).for_each(|(slot, cell)| *slot = read(cell));
    extend(&marked[..squares.len()], (CellSet::EMPTY, 0, DigitSet::EMPTY), max_digits, report);
}

fn extend(
    mut rest: &[(CellSet, DigitSet)],
    (squares, count, digits): (CellSet, usize, DigitSet),
    max_digits: usize,
    report: &mut dyn FnMut(CellSet, usize, DigitSet),
) {
    while let [(square, marks), later @ ..] = rest {
        rest = later;
        let (squares, digits) = (squares | *square, digits | *marks);
        if digits.len() <= max_digits {
            report(squares, count + 1, digits);
            extend(later, (squares, count + 1, digits), max_digits, report);
        }
    }
}
