//! A puzzle as a player has it, mistakes included.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Digit, DigitSet, Grid};

/// Digits, which of them are givens, and pencil marks. It is well formed but may break the rules.
///
/// ```
/// use hence_core::grid::{Cell, Position};
///
/// let position: Position = format!("{:.<81}", "12").parse()?;
/// assert!(position.givens.contains(Cell::at(1)));
/// # Ok::<(), hence_core::grid::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "PositionFields", into = "PositionFields")]
pub struct Position {
    pub digits: [Option<Digit>; 81],
    /// The filled squares that the puzzle came with.
    pub givens: CellSet,
    /// Each open square's marks, or `None` for all that the digits allow.
    pub candidates: Option<[DigitSet; 81]>,
}

/// Why data is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("{field} has {found} entries, not 81")]
    Length { field: &'static str, found: usize },
    #[error("{field} has '{symbol}' at {cell}: write 1 to 9, or '.' for an open square")]
    Symbol { field: &'static str, cell: Cell, symbol: char },
    #[error("the given at {0} is not the digit there")]
    Given(Cell),
    #[error("the candidates at {0} are not a mask from 0 to 511")]
    Mask(Cell),
}

impl Position {
    /// A puzzle whose every digit is a given.
    pub fn from_digits(digits: [Option<Digit>; 81]) -> Self {
        let mut position = Self { digits, givens: CellSet::EMPTY, candidates: None };
        position.givens = position.filled();
        position
    }

    #[inline]
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell.index()]
    }

    pub fn filled(&self) -> CellSet {
        Cell::all().filter(|&cell| self.digit(cell).is_some()).collect()
    }

    /// The puzzle before any move.
    pub fn start(&self) -> Self {
        let mut digits = self.digits;
        (!self.givens).iter().for_each(|cell| digits[cell.index()] = None);
        Self::from_digits(digits)
    }

    /// The filled squares that see their own digit.
    pub fn clashes(&self) -> CellSet {
        let mut holders = [CellSet::EMPTY; 9];
        let mut clashes = CellSet::EMPTY;
        for cell in Cell::all() {
            let Some(digit) = self.digit(cell) else { continue };
            let seen = holders[digit.index()] & cell.peers();
            if !seen.is_empty() {
                clashes |= seen.with(cell);
            }
            holders[digit.index()].insert(cell);
        }
        clashes
    }

    /// The first two squares that see each other and hold the same digit.
    pub(crate) fn first_clash(&self) -> Option<[Cell; 2]> {
        let first = self.clashes().first()?;
        Some([first, first.peers().iter().find(|&peer| self.digit(peer) == self.digit(first))?])
    }

    /// The marks that the digits alone allow.
    pub(crate) fn legal_marks(&self) -> [DigitSet; 81] {
        let grid = Grid::new(&Self::from_digits(self.digits));
        std::array::from_fn(|index| grid.marks(Cell::at(index)))
    }

    /// Its digits as 81 characters, `.` for an open square.
    pub fn line(&self) -> String {
        self.digits.iter().map(|digit| digit.map_or('.', Digit::to_char)).collect()
    }
}

/// Reads exactly 81 characters, with `.` or `0` for an open square. `formats` reads everything else.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(line: &str) -> Result<Self, PositionError> {
        read_line("digits", line).map(Self::from_digits)
    }
}

fn read_line(field: &'static str, line: &str) -> Result<[Option<Digit>; 81], PositionError> {
    require_81(field, line.chars().count())?;
    let mut digits = [None; 81];
    for (cell, symbol) in Cell::all().zip(line.chars()).filter(|(_, symbol)| !matches!(symbol, '.' | '0')) {
        digits[cell.index()] =
            Some(Digit::from_char(symbol).ok_or(PositionError::Symbol { field, cell, symbol })?);
    }
    Ok(digits)
}

/// Each square's digits, from the 81 masks of a field in JSON.
pub(crate) fn read_masks(field: &'static str, masks: &[u16]) -> Result<[DigitSet; 81], PositionError> {
    require_81(field, masks.len())?;
    match masks.iter().position(|&mask| mask > DigitSet::ALL.bits()) {
        Some(index) => Err(PositionError::Mask(Cell::at(index))),
        None => Ok(std::array::from_fn(|index| DigitSet::from_bits(masks[index]))),
    }
}

fn require_81(field: &'static str, found: usize) -> Result<(), PositionError> {
    if found == 81 { Ok(()) } else { Err(PositionError::Length { field, found }) }
}

#[derive(Serialize, Deserialize)]
struct PositionFields {
    digits: String,
    givens: Option<String>,
    candidates: Option<Vec<u16>>,
}

impl TryFrom<PositionFields> for Position {
    type Error = PositionError;

    fn try_from(fields: PositionFields) -> Result<Self, PositionError> {
        let mut position: Self = fields.digits.parse()?;
        if let Some(givens) = fields.givens {
            let start = Self::from_digits(read_line("givens", &givens)?);
            if let Some(cell) = start.givens.iter().find(|&cell| start.digit(cell) != position.digit(cell)) {
                return Err(PositionError::Given(cell));
            }
            position.givens = start.givens;
        }
        if let Some(masks) = fields.candidates {
            let mut candidates = read_masks("candidates", &masks)?;
            position.filled().iter().for_each(|cell| candidates[cell.index()] = DigitSet::EMPTY);
            position.candidates = Some(candidates);
        }
        Ok(position)
    }
}

impl From<Position> for PositionFields {
    fn from(position: Position) -> Self {
        Self {
            digits: position.line(),
            givens: Some(position.start().line()),
            candidates: position.candidates.map(|marks| marks.iter().map(|digits| digits.bits()).collect()),
        }
    }
}
