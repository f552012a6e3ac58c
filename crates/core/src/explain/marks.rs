//! Questions about sets of candidates that names, notation and tellings all ask.

use crate::grid::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Grid, House, HouseSet, Truth};
use crate::proof::{Node, Step};

pub(super) fn set_of(candidates: &[Candidate]) -> CandidateSet {
    candidates.iter().copied().collect()
}

pub(super) fn ruled_out_by(node: Node) -> CandidateSet {
    node.members().common_rivals()
}

/// The live candidates of some squares.
pub(super) fn held_by(grid: &Grid, cells: CellSet) -> CandidateSet {
    CandidateSet::of_digits(DigitSet::ALL, cells) & *grid.candidates()
}

/// A set as a few blocks, each of some digits in some squares.
pub(super) fn blocks(set: &CandidateSet) -> Vec<(DigitSet, CellSet)> {
    if set.cells().len() < set.digits().len() { by_square(set) } else { by_digit(set) }
}

/// A set's squares, gathered by the digits that they have.
pub(super) fn by_square(set: &CandidateSet) -> Vec<(DigitSet, CellSet)> {
    let (mut blocks, mut left) = (Vec::new(), set.cells());
    while let Some(first) = left.first() {
        let digits = set.digits_in(first);
        let cells = left.iter().filter(|&cell| set.digits_in(cell) == digits).collect();
        blocks.push((digits, cells));
        left -= cells;
    }
    blocks
}

/// A set's digits, gathered by the squares that they have.
pub(super) fn by_digit(set: &CandidateSet) -> Vec<(DigitSet, CellSet)> {
    let (mut blocks, mut left) = (Vec::new(), set.digits());
    while let Some(first) = left.first() {
        let digits = left.iter().filter(|&digit| set[digit] == set[first]).collect();
        blocks.push((digits, set[first]));
        left -= digits;
    }
    blocks
}

/// Whether the squares have one digit more than they need, and can use none twice. They may bend round a corner.
pub(super) fn is_almost_locked(grid: &Grid, set: CellSet) -> bool {
    let once =
        |mark: Candidate| (set & grid.places(mark.digit)).without(mark.cell).is_subset(mark.cell.peers());
    grid.marks_in(set).len() == set.len() + 1
        && set.is_subset(grid.open())
        && held_by(grid, set).iter().all(once)
}

pub(super) fn deadly_cells(step: &Step) -> CellSet {
    step.deadly.iter().map(|square| square.cell).collect()
}

pub(super) fn deadly_digits(step: &Step) -> DigitSet {
    step.deadly.iter().fold(DigitSet::EMPTY, |all, square| all | square.digits)
}

/// The marks that lie outside the deadly pattern, one of which must be true.
pub(super) fn guardians(grid: &Grid, step: &Step) -> CandidateSet {
    let mut guardians = CandidateSet::EMPTY;
    for square in &step.deadly {
        guardians |=
            CandidateSet::of_digits(grid.marks(square.cell) - square.digits, CellSet::of(square.cell));
    }
    guardians
}

/// The digits that `truths` name in one house.
pub(super) fn digits_for(truths: &[Truth], house: House) -> DigitSet {
    Digit::all().filter(|&digit| truths.contains(&Truth::House(house, digit))).collect()
}

/// The houses that `truths` name for one digit.
pub(super) fn houses_for(truths: &[Truth], digit: Digit) -> HouseSet {
    HouseSet::ALL.iter().filter(|&house| truths.contains(&Truth::House(house, digit))).collect()
}

/// The squares, houses and digits that some truths name.
#[derive(Clone, Copy, Default)]
pub(super) struct Named {
    pub(super) cells: CellSet,
    pub(super) houses: HouseSet,
    pub(super) digits: DigitSet,
}

impl Named {
    pub(super) fn by(truths: &[Truth]) -> Self {
        let mut named = Self::default();
        for &truth in truths {
            match truth {
                Truth::Cell(cell) => named.cells.insert(cell),
                Truth::House(house, digit) => {
                    named.houses.insert(house);
                    named.digits.insert(digit);
                }
            }
        }
        named
    }
}

/// The places of a fish that its cover does not account for: those outside it, and those in two base houses.
pub(super) fn fins(places: CellSet, base: HouseSet, cover: HouseSet) -> CellSet {
    let twice =
        base.iter().fold(CellSet::EMPTY, |twice, house| twice | house.cells() & base.after(house).cells());
    places & base.cells() & (twice | !cover.cells())
}
