//! A digit in a square, and what it is at odds with.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{CandidateSet, Cell, Digit, Truth};

/// A digit in a square.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// The candidate at an index below 729.
    #[inline]
    pub const fn at(index: usize) -> Self {
        Self::new(Cell::at(index / 9), Digit::at(index % 9))
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.cell.index() * 9 + self.digit.index()
    }

    /// The four truths that it belongs to: its square, row, column and box.
    #[inline]
    pub fn truths(self) -> [Truth; 4] {
        let [row, column, block] = self.cell.houses();
        let digit = self.digit;
        [
            Truth::Cell(self.cell),
            Truth::House(row, digit),
            Truth::House(column, digit),
            Truth::House(block, digit),
        ]
    }

    /// Whether the two cannot both hold.
    #[inline]
    pub fn is_rival(self, other: Self) -> bool {
        if self.digit == other.digit { self.cell.sees(other.cell) } else { self.cell == other.cell }
    }

    /// Every candidate that cannot hold beside it.
    pub fn rivals(self) -> CandidateSet {
        let mut rivals = CandidateSet::of_cell(self.cell);
        rivals[self.digit] = self.cell.peers();
        rivals
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.digit, self.cell)
    }
}
