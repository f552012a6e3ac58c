//! Forcing by hand: the player follows each case through singles, and Hence checks every move.

mod agreement;
mod case;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, CandidateSet, Grid, Position, Truth};
use crate::ladder::choice::easiest;
use crate::ladder::climber::Climber;
use crate::ladder::{Obstacle, Options};
use crate::message;
use crate::message::{Coordinates, Message};
use crate::proof::{Assumption, Step, Technique};
use crate::techniques::{Finds, Keep, Survey, find, forcing};
use crate::tutor::Attempt;
pub(crate) use agreement::proof;
pub use case::{Case, CaseMove, CaseState};

/// What the cases are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Split {
    /// One for each candidate of a square, or each place of a digit in a house.
    Options(Truth),
    /// Just one, to be followed until it breaks.
    Assume(Assumption),
}

/// How far the cases have come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Cases {
    pub title: Message,
    /// In the order of the digits or of the squares.
    pub cases: Vec<Case>,
    /// What they agree on. It is empty for a lone assumption, whose case says it all.
    pub summary: Message,
    /// The proof of all that they agree on, less its idle moves.
    #[cfg_attr(feature = "typescript", tsify(type = "Step | null"))]
    pub step: Option<Step>,
}

/// Why there are no cases to follow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum CasesError {
    /// The split is on something that is already settled.
    Settled(Message),
    Position(Obstacle),
}

impl CasesError {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Settled(_) => "argument",
            Self::Position(obstacle) => obstacle.code(),
        }
    }

    pub fn message(&self) -> Message {
        match self {
            Self::Settled(message) => message.clone(),
            Self::Position(obstacle) => obstacle.message(),
        }
    }
}

/// Plays each case's `moves` on a grid of its own, for as long as each is a single.
pub fn follow_cases(
    position: &Position,
    split: Split,
    moves: &[Vec<Candidate>],
    coordinates: Coordinates,
) -> Result<Cases, CasesError> {
    let options = Options { allow_many_solutions: true, ..Options::default() };
    let solution = Climber::silent(position, &options).map_err(CasesError::Position)?.solution;
    let grid = Grid::new(position);
    let assumptions =
        assumptions(&grid, split).map_err(|cause| CasesError::Settled(cause.in_coordinates(coordinates)))?;
    let follow = |(index, &assume): (usize, &Assumption)| {
        let is_right = solution.map(|digits| (digits[assume.cell.index()] == assume.digit) == assume.on);
        let setting = case::Setting { is_alone: assumptions.len() == 1, is_right, coordinates };
        Case::follow(&grid, assume, moves.get(index).map_or(&[], Vec::as_slice), setting)
    };
    let cases: Vec<_> = assumptions.iter().enumerate().map(follow).collect();
    let attempts: Vec<Attempt> = cases.iter().map(Case::attempt).collect();
    let (title, summary, step) = match split {
        Split::Assume(assume) => {
            let step = cases[0]
                .breaks
                .and_then(|truth| forcing::refutation(&grid, assume, &attempts[0].moves, truth));
            let id = if assume.on { "cases-what-if" } else { "cases-what-if-not" };
            (message!(id, cell = assume.cell, digit = assume.digit), Message::default(), step)
        }
        Split::Options(source) => {
            let agreed = agreement::agreed(&grid, &cases);
            let summary = agreement::summary(&agreed, &cases);
            (source_title(&grid, source), summary, proof(position, Some(source), &attempts, agreed))
        }
    };
    Ok(Cases {
        title: title.in_coordinates(coordinates),
        cases,
        summary: summary.in_coordinates(coordinates),
        step,
    })
}

fn assumptions(grid: &Grid, split: Split) -> Result<Vec<Assumption>, Message> {
    let source = match split {
        Split::Assume(assume) => {
            return case::absence(grid, assume.candidate()).map_or(Ok(vec![assume]), Err);
        }
        Split::Options(source) => source,
    };
    match (&grid.options(source).to_vec()[..], source) {
        ([], Truth::Cell(cell)) => {
            Err(message!("cases-filled", cell, digit = Vec::from_iter(grid.digit(cell))))
        }
        ([], Truth::House(house, digit)) => Err(message!("cases-house-has", house, digit)),
        ([only], _) => Err(message!("cases-one-option", cell = only.cell, digit = only.digit)),
        (options, _) => Ok(options.iter().map(|&option| Assumption::new(option, true)).collect()),
    }
}

fn source_title(grid: &Grid, source: Truth) -> Message {
    match source {
        Truth::Cell(cell) => message!("cases-on-square", cell, digits = grid.marks(cell)),
        Truth::House(house, digit) => {
            message!("cases-on-house", house, digit, cells = grid.places_in(house, digit))
        }
    }
}

/// A contradiction's form by cases, or the contradiction behind a proof by cases: the smallest proof of the
/// other kind that removes one of the same candidates. One of over twice the size is another argument, and
/// is not given.
pub fn other_form(position: &Position, step: &Step) -> Option<Step> {
    use Technique::*;
    let techniques: &[_] = match step.technique {
        Contradiction => &[CellForcing, DigitForcing],
        CellForcing | DigitForcing | OnOffForcing => &[Contradiction],
        _ => return None,
    };
    crate::proof::verify(position, step).ok()?;
    let grid = Grid::new(position);
    let removed: CandidateSet = step.eliminations.iter().copied().collect();
    let targets = step.placements.iter().fold(removed, |all, placed| all | placed.rivals());
    let mut finds = Finds::new(Keep::Smallest, targets);
    finds.limit_size(2 * step.size());
    techniques.iter().for_each(|&technique| find(technique, &Survey::new(&grid), &mut finds));
    easiest(finds.into_steps(), &grid)
}
