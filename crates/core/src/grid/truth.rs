//! Truths: the sets of candidates of which one must hold.

use serde::{Deserialize, Serialize};

use super::{Candidate, CandidateSet, Cell, Digit, House};

/// Nine candidates of which exactly one holds. In JSON, `{ cell }` or `{ house, digit }`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "TruthFields", into = "TruthFields")]
pub enum Truth {
    /// This square holds a digit.
    Cell(Cell),
    /// This house has this digit somewhere.
    House(House, Digit),
}

impl Truth {
    /// The truth at an index below 324.
    #[inline]
    pub const fn at(index: usize) -> Self {
        match index.checked_sub(81) {
            None => Self::Cell(Cell::at(index)),
            Some(rest) => Self::House(House::at(rest / 9), Digit::at(rest % 9)),
        }
    }

    #[inline]
    pub const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::House(house, digit) => 81 + house.index() * 9 + digit.index(),
        }
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..324).map(Self::at)
    }

    /// Its nine candidates.
    pub fn members(self) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::of_cell(cell),
            Self::House(house, digit) => CandidateSet::of_digit(digit, house.cells()),
        }
    }

    #[inline]
    pub fn contains(self, candidate: Candidate) -> bool {
        match self {
            Self::Cell(cell) => cell == candidate.cell,
            Self::House(house, digit) => digit == candidate.digit && house.cells().contains(candidate.cell),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct TruthFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    house: Option<House>,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<Digit>,
}

impl TryFrom<TruthFields> for Truth {
    type Error = &'static str;

    fn try_from(fields: TruthFields) -> Result<Self, Self::Error> {
        match fields {
            TruthFields { cell: Some(cell), house: None, digit: None } => Ok(Self::Cell(cell)),
            TruthFields { cell: None, house: Some(house), digit: Some(digit) } => {
                Ok(Self::House(house, digit))
            }
            _ => Err("a truth is { cell } or { house, digit }"),
        }
    }
}

impl From<Truth> for TruthFields {
    fn from(truth: Truth) -> Self {
        match truth {
            Truth::Cell(cell) => Self { cell: Some(cell), house: None, digit: None },
            Truth::House(house, digit) => Self { cell: None, house: Some(house), digit: Some(digit) },
        }
    }
}
