//! Which step to offer, and the path of steps that solves a puzzle.
//!
//! ```
//! use hence_core::ladder::{Hint, Options, hint, solve};
//! use hence_core::proof::verify;
//!
//! let puzzle = hence_core::generate::generate(hence_core::generate::Level::Medium, "example");
//! let Hint::Step { step, .. } = hint(&puzzle, &Options::default()) else { panic!("a new puzzle has a step") };
//! assert_eq!(verify(&puzzle, &step), Ok(()));
//! assert!(solve(&puzzle, &Options::default()).solved);
//! ```

pub(crate) mod choice;
pub(crate) mod climber;
mod guess;
mod options;
pub(crate) mod run;
#[cfg(test)]
mod tests;

use serde::Serialize;

use climber::Climber;
pub use options::{Options, Progress};

use crate::grid::{Grid, Position};
use crate::message::Message;
use crate::proof::{Step, Technique, Tier};
use crate::search::Mistake;

/// The answer to a player who asks what to do next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Hint {
    Step {
        step: Step,
        /// The techniques that ran out of budget, and so may have missed an easier step.
        #[serde(rename = "gaveUp", default, skip_serializing_if = "Vec::is_empty")]
        gave_up: Vec<Technique>,
    },
    Solved,
    /// The list is empty where moves that are each possible fail together.
    Mistake {
        mistakes: Vec<Mistake>,
    },
    NoSolution,
    ManySolutions,
    /// Nothing that is switched on applies.
    Stuck {
        #[serde(rename = "gaveUp")]
        gave_up: Vec<Technique>,
    },
}

/// Why nothing can be built on a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Obstacle {
    Solved,
    Mistake(Vec<Mistake>),
    NoSolution,
    ManySolutions,
}

impl Obstacle {
    /// What to tell a person, in any language.
    pub fn message(&self) -> Message {
        Message::new(match self {
            Self::Solved => "error-solved",
            Self::Mistake(_) => "error-mistake",
            Self::NoSolution => "error-no-solution",
            Self::ManySolutions => "error-many-solutions",
        })
    }

    /// The same word as the [`Hint`]'s `kind`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Mistake(_) => "mistake",
            Self::NoSolution => "no-solution",
            Self::ManySolutions => "many-solutions",
        }
    }
}

impl From<Obstacle> for Hint {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::Solved => Self::Solved,
            Obstacle::Mistake(mistakes) => Self::Mistake { mistakes },
            Obstacle::NoSolution => Self::NoSolution,
            Obstacle::ManySolutions => Self::ManySolutions,
        }
    }
}

/// The steps that a position offers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Available {
    pub steps: Vec<Step>,
    /// The techniques that ran out of budget, and so may have more.
    pub gave_up: Vec<Technique>,
}

/// The hints from a position on, as far as they go.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Path {
    pub solved: bool,
    pub steps: Vec<Step>,
}

/// The easiest step to follow, or why there is none.
pub fn hint(position: &Position, options: &Options) -> Hint {
    hint_with_progress(position, options, &mut drop)
}

/// [`hint`], with a report before each costly search.
pub fn hint_with_progress(position: &Position, options: &Options, report: &mut dyn FnMut(Progress)) -> Hint {
    match Climber::new(position, options, report) {
        Ok(mut climber) => match (climber.next(&Grid::new(position)), climber.gave_up) {
            (Some(step), gave_up) => Hint::Step { step, gave_up },
            (None, gave_up) => Hint::Stuck { gave_up },
        },
        Err(obstacle) => obstacle.into(),
    }
}

/// For each technique and each conclusion that it can reach, the smallest step found.
///
/// Costly techniques run only when named. A position that no solution fits has no steps.
pub fn steps(position: &Position, options: &Options) -> Available {
    steps_with_progress(position, options, &mut drop)
}

/// [`steps`], with a report before each technique.
pub fn steps_with_progress(
    position: &Position,
    options: &Options,
    report: &mut dyn FnMut(Progress),
) -> Available {
    let named = options.techniques.is_some();
    let options = Options { allow_many_solutions: true, ..options.clone() };
    let Ok(mut climber) = Climber::new(position, &options, report) else { return Available::default() };
    let mut techniques = climber.techniques.clone();
    techniques.retain(|technique| named || technique.tier() < Tier::Costly);
    let steps = climber.all(&techniques, &Grid::new(position));
    Available { steps, gave_up: climber.gave_up }
}

/// Takes hint after hint.
pub fn solve(position: &Position, options: &Options) -> Path {
    solve_with_progress(position, options, &mut drop)
}

/// [`solve`], with a report of the squares filled before each costly search.
pub fn solve_with_progress(position: &Position, options: &Options, report: &mut dyn FnMut(Progress)) -> Path {
    solve_within(usize::MAX, position, options, report)
}

/// The path as far as a `budget` of work for all its hints takes it.
pub(crate) fn solve_within(
    budget: usize,
    position: &Position,
    options: &Options,
    report: &mut dyn FnMut(Progress),
) -> Path {
    let mut grid = Grid::new(position);
    let total = grid.open().len();
    let done = std::cell::Cell::new(0);
    let mut report = |progress| report(Progress { done: done.get(), total, ..progress });
    let mut climber = match Climber::new(position, options, &mut report) {
        Ok(climber) => climber,
        Err(obstacle) => return Path { solved: obstacle == Obstacle::Solved, steps: Vec::new() },
    };
    let mut steps = Vec::with_capacity(2 * total);
    while climber.spent <= budget
        && let Some(step) = climber.next(&grid)
    {
        step.play(&mut grid);
        steps.push(step);
        done.set(total - grid.open().len());
    }
    Path { solved: grid.is_solved(), steps }
}

/// One square from backtracking: the one that opens the most singles. It comes with no proof.
pub fn trial_and_error(position: &Position) -> Result<Step, Obstacle> {
    trial_and_error_with(position, &Options::default())
}

/// [`trial_and_error`], which with `allow_many_solutions` also serves a puzzle that has several. It then
/// places a digit that they all share or, if none is left, makes a [choice](Step::is_choice) among them.
pub fn trial_and_error_with(position: &Position, options: &Options) -> Result<Step, Obstacle> {
    let guess = Climber::silent(position, options)?.guess(&Grid::new(position));
    guess.or_else(|| guess::among_many(position)).ok_or(Obstacle::Solved)
}
