//! The working state that finders read.

use super::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, Position, Truth};

/// Digits and live candidates, indexed both by square and by digit.
///
/// A filled square has no candidates, and no candidate sees its own digit in a filled square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    candidates: CandidateSet,
    marks: [DigitSet; 81],
    digits: [Option<Digit>; 81],
    open: CellSet,
    givens: CellSet,
}

impl Grid {
    pub fn new(position: &Position) -> Self {
        let mut grid = Self {
            candidates: CandidateSet::ALL,
            marks: [DigitSet::ALL; 81],
            digits: [None; 81],
            open: CellSet::ALL,
            givens: position.givens,
        };
        for cell in Cell::all() {
            if let Some(digit) = position.digit(cell) {
                grid.place(Candidate::new(cell, digit));
            } else if let Some(marks) = &position.candidates {
                (!marks[cell.index()]).iter().for_each(|digit| grid.eliminate(Candidate::new(cell, digit)));
            }
        }
        grid
    }

    /// The position, with its candidates written out.
    pub fn position(&self) -> Position {
        Position { digits: self.digits, givens: self.givens, candidates: Some(self.marks) }
    }

    #[inline(always)]
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell.index()]
    }

    /// A square's candidates.
    #[inline(always)]
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.marks[cell.index()]
    }

    /// The open squares that may hold a digit.
    #[inline(always)]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.candidates[digit]
    }

    #[inline(always)]
    pub fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & house.cells()
    }

    /// Every live candidate.
    #[inline(always)]
    pub fn candidates(&self) -> &CandidateSet {
        &self.candidates
    }

    #[inline(always)]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.marks(candidate.cell).contains(candidate.digit)
    }

    #[inline(always)]
    pub fn open(&self) -> CellSet {
        self.open
    }

    #[inline(always)]
    pub fn givens(&self) -> CellSet {
        self.givens
    }

    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// The digits marked anywhere in `cells`.
    pub fn marks_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |all, cell| all | self.marks(cell))
    }

    /// The squares that may hold any of `digits`.
    pub fn places_of(&self, digits: DigitSet) -> CellSet {
        digits.iter().fold(CellSet::EMPTY, |all, digit| all | self.places(digit))
    }

    /// The squares with exactly `count` candidates.
    pub fn cells_with(&self, count: usize) -> CellSet {
        self.open.iter().filter(|&cell| self.marks(cell).len() == count).collect()
    }

    /// The live candidates of a truth: none once it is filled.
    pub fn options(&self, truth: Truth) -> CandidateSet {
        self.candidates & truth.members()
    }

    /// Fills a square and strikes the digit from its peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for other in self.marks(cell) {
            self.candidates[other].remove(cell);
        }
        for peer in self.places(digit) & cell.peers() {
            self.marks[peer.index()].remove(digit);
        }
        self.candidates[digit] -= cell.peers();
        self.marks[cell.index()] = DigitSet::EMPTY;
        self.digits[cell.index()] = Some(digit);
        self.open.remove(cell);
    }

    #[inline]
    pub fn eliminate(&mut self, candidate: Candidate) {
        self.candidates.remove(candidate);
        self.marks[candidate.cell.index()].remove(candidate.digit);
    }

    pub(crate) fn eliminate_all(&mut self, struck: &CandidateSet) {
        struck.iter().for_each(|candidate| self.eliminate(candidate));
    }
}
