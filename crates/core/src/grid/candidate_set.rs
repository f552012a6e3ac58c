//! Sets of candidates.

use std::{fmt, ops};

use super::{Candidate, Cell, CellSet, Digit, DigitSet};

/// A set of candidates, indexed by digit to give that digit's cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub const EMPTY: Self = Self([CellSet::EMPTY; 9]);
    pub const ALL: Self = Self([CellSet::ALL; 9]);

    #[inline]
    pub(crate) fn of(candidate: Candidate) -> Self {
        let mut set = Self::EMPTY;
        set.insert(candidate);
        set
    }

    /// Every digit in one square.
    #[inline(always)]
    pub(super) fn of_cell(cell: Cell) -> Self {
        Self([CellSet::of(cell); 9])
    }

    /// One digit in each of `cells`.
    pub fn of_digit(digit: Digit, cells: CellSet) -> Self {
        Self::of_digits(DigitSet::of(digit), cells)
    }

    /// Each of `digits` in each of `cells`.
    pub fn of_digits(digits: DigitSet, cells: CellSet) -> Self {
        let mut set = Self::EMPTY;
        digits.iter().for_each(|digit| set[digit] = cells);
        set
    }

    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self[candidate.digit].remove(candidate.cell);
    }

    /// The cells that hold some member.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    /// The digits that some member has.
    pub(crate) fn digits(&self) -> DigitSet {
        Digit::all().filter(|&digit| !self[digit].is_empty()).collect()
    }

    /// What is false whichever member is true.
    pub(crate) fn common_rivals(&self) -> Self {
        self.iter().fold(Self::ALL, |common, member| common & member.rivals())
    }

    /// Each square's members as a mask, as JSON has them.
    pub(crate) fn masks(&self) -> Vec<u16> {
        Cell::all().map(|cell| self.digits_in(cell).bits()).collect()
    }

    /// The digits of its members in one cell.
    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|&digit| self[digit].contains(cell)).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        Digit::all().any(|digit| self[digit].intersects(other[digit]))
    }

    /// Its members, by digit and then by cell.
    pub fn iter(&self) -> Candidates<'_> {
        Candidates { set: self, digit: 0, cells: self.0[0] }
    }

    /// Its members, by cell and then by digit, as steps list them.
    pub fn to_vec(&self) -> Vec<Candidate> {
        let mut members = Vec::with_capacity(self.len());
        for cell in self.cells() {
            for digit in self.digits_in(cell) {
                members.push(Candidate::new(cell, digit));
            }
        }
        members
    }
}

/// The members of a [`CandidateSet`], by digit and then by cell.
#[derive(Clone)]
pub struct Candidates<'a> {
    set: &'a CandidateSet,
    digit: usize,
    cells: CellSet,
}

impl Iterator for Candidates<'_> {
    type Item = Candidate;

    #[inline]
    fn next(&mut self) -> Option<Candidate> {
        while self.cells.is_empty() {
            self.cells = *self.set.0.get(self.digit + 1)?;
            self.digit += 1;
        }
        let cell = self.cells.first()?;
        self.cells = self.cells.rest();
        Some(Candidate::new(cell, Digit::at(self.digit)))
    }
}

impl ops::Index<Digit> for CandidateSet {
    type Output = CellSet;

    #[inline(always)]
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl ops::IndexMut<Digit> for CandidateSet {
    #[inline(always)]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

macro_rules! operator {
    ($op:ident, $method:ident, $assign:ident, $assign_method:ident) => {
        impl ops::$assign for CandidateSet {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                self.0.iter_mut().zip(&other.0).for_each(|(mine, &theirs)| mine.$assign_method(theirs));
            }
        }

        impl ops::$op for CandidateSet {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                ops::$assign::$assign_method(&mut self, other);
                self
            }
        }
    };
}

operator!(BitAnd, bitand, BitAndAssign, bitand_assign);
operator!(BitOr, bitor, BitOrAssign, bitor_assign);
operator!(Sub, sub, SubAssign, sub_assign);

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

impl fmt::Debug for CandidateSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.to_vec()).finish()
    }
}
