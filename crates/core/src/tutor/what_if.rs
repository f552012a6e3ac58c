//! "What if?": checks a player's own argument, move by move. [`crate::cases`] does so in words, and for several cases.

use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, Grid, Position, Truth};
use crate::ladder::climber::Climber;
use crate::ladder::{Obstacle, Options};
use crate::message::Message;
use crate::proof::{Assumption, Flaw, Step};
use crate::techniques::{forcing, singles};

/// An assumption, and the digits that the player says follow from it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Attempt {
    pub assume: Assumption,
    pub moves: Vec<Candidate>,
}

/// How far an attempt holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outcome {
    /// The scratch grid after the assumption and the forced moves.
    pub position: Position,
    /// The single behind each forced move.
    pub forced: Vec<Step>,
    /// The index of the first move that is not forced. Later ones are not looked at.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub unforced: Option<usize>,
    /// A truth left with no candidate, which finishes the argument.
    #[cfg_attr(feature = "typescript", tsify(type = "Truth | null"))]
    pub breaks: Option<Truth>,
    /// The finished argument as a step on the real position, less its idle moves.
    #[cfg_attr(feature = "typescript", tsify(type = "Step | null"))]
    pub step: Option<Step>,
}

/// Why an attempt cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WhatIfError {
    #[error("{}", self.message())]
    NotACandidate(Candidate),
    #[error(transparent)]
    Position(#[from] Obstacle),
}

impl WhatIfError {
    /// What to tell a person, in any language.
    pub fn message(&self) -> Message {
        match self {
            Self::NotACandidate(candidate) => Flaw::NotACandidate(*candidate).message(),
            Self::Position(obstacle) => obstacle.message(),
        }
    }

    pub fn code(&self) -> &'static str {
        match self {
            Self::NotACandidate(_) => "argument",
            Self::Position(obstacle) => obstacle.code(),
        }
    }
}

/// Plays an attempt on a scratch copy of the position, for as long as each move is a single.
pub fn what_if(position: &Position, attempt: &Attempt) -> Result<Outcome, WhatIfError> {
    Climber::silent(position, &Options { allow_many_solutions: true, ..Options::default() })?;
    let start = Grid::new(position);
    if !start.has(attempt.assume.candidate()) {
        return Err(WhatIfError::NotACandidate(attempt.assume.candidate()));
    }
    let mut grid = start.clone();
    attempt.assume.play(&mut grid);
    let mut forced = Vec::new();
    for &placed in &attempt.moves {
        let is_last = |&truth: &Truth| grid.has(placed) && grid.options(truth).len() == 1;
        let reason = placed.truths().into_iter().find(is_last);
        let Some(reason) = reason.filter(|_| forcing::broken(&grid).is_none()) else { break };
        forced.push(singles::step(reason, placed));
        grid.place(placed);
    }
    let (played, breaks) = (forced.len(), forcing::broken(&grid));
    Ok(Outcome {
        position: grid.position(),
        forced,
        unforced: (breaks.is_none() && played < attempt.moves.len()).then_some(played),
        breaks,
        step: breaks
            .and_then(|truth| forcing::refutation(&start, attempt.assume, &attempt.moves[..played], truth)),
    })
}
