//! How hard a puzzle is: its level, a score summed over its path, and Sudoku Explainer's rating.

mod explainer;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use explainer::Explainer;

use crate::generate::Level;
use crate::grid::{Cell, Grid, Position};
use crate::ladder::{self, Options, Path};
use crate::message;
use crate::message::Message;
use crate::proof::Technique;
use crate::search::{Solutions, solutions};

/// The work allowed for the path: a few times what the hardest classic puzzles take. Some sukaku need far more.
const PATH_BUDGET: usize = 150_000_000;

/// Three measures of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Rating {
    /// The hardest step, on Sudoku Explainer's scale.
    #[cfg_attr(feature = "typescript", tsify(type = "number"))]
    pub explainer: Explainer,
    /// Whether a search ran out of budget, so that `explainer` and `score` are only lower bounds, and `path` may
    /// stop short.
    pub gave_up: bool,
    pub level: Level,
    /// The sum of the scores on `path`.
    pub score: u32,
    /// One entry for each step of the default solution, from the puzzle's start.
    pub path: Vec<Effort>,
}

/// What one step of a solution costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Effort {
    pub technique: Technique,
    pub score: u32,
}

/// Why a puzzle has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum RateError {
    Conflict(Cell, Cell),
    NoSolution,
    ManySolutions,
}

impl RateError {
    /// What to tell a person, in any language.
    pub fn message(&self) -> Message {
        match *self {
            Self::Conflict(one, other) => message!("error-rate-conflict", one, other),
            Self::NoSolution => message!("error-rate-no-solution"),
            Self::ManySolutions => message!("error-rate-many-solutions"),
        }
    }

    /// A name for programs to test.
    pub fn code(self) -> &'static str {
        match self {
            Self::Conflict(..) => "conflict",
            Self::NoSolution => "no-solution",
            Self::ManySolutions => "many-solutions",
        }
    }
}

/// Rates the puzzle behind a position. Moves made so far do not count.
pub fn rate(position: &Position) -> Result<Rating, RateError> {
    rate_within(PATH_BUDGET, &puzzle(position)?)
}

fn rate_within(path_budget: usize, puzzle: &Position) -> Result<Rating, RateError> {
    let explainer = explainer::rate(Grid::new(puzzle));
    let Path { solved, steps } = ladder::solve_within(path_budget, puzzle, &Options::default(), &mut drop);
    let path: Vec<_> =
        steps.iter().map(|step| Effort { technique: step.technique, score: step.score() }).collect();
    let gave_up = explainer.gave_up || !solved;
    Ok(Rating {
        explainer: Explainer { gave_up, ..explainer },
        gave_up,
        level: Level::from_here(puzzle).ok_or(RateError::ManySolutions)?,
        score: path.iter().map(|effort| effort.score).sum(),
        path,
    })
}

/// Rates the puzzle behind a position on Sudoku Explainer's scale alone. Moves made so far do not count.
///
/// ```
/// use hence_core::generate::{Level, generate};
///
/// let rating = hence_core::rate::explainer_rating(&generate(Level::Easy, "1"))?;
/// assert!(rating.tenths <= 15);
/// # Ok::<(), hence_core::rate::RateError>(())
/// ```
pub fn explainer_rating(position: &Position) -> Result<Explainer, RateError> {
    puzzle(position).map(|puzzle| explainer::rate(Grid::new(&puzzle)))
}

/// The givens, or the whole position where only its marks make the solution unique, as in a sukaku.
fn puzzle(position: &Position) -> Result<Position, RateError> {
    let start = position.start();
    if let Some([first, second]) = start.first_clash() {
        return Err(RateError::Conflict(first, second));
    }
    match solutions(&start) {
        Solutions::None => Err(RateError::NoSolution),
        Solutions::One(_) => Ok(start),
        _ if position.filled() == position.givens && solutions(position).count() == 1 => Ok(position.clone()),
        _ => Err(RateError::ManySolutions),
    }
}
