//! Levels. Each is defined by the techniques that finish a puzzle, in whatever order they are used.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::grid::{CandidateSet, Grid, Position};
use crate::proof::Technique::{self, *};
use crate::search::{Solutions, solutions, true_in};
use crate::techniques::{Finds, Keep, Survey, find};

/// How much a puzzle asks of its solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// Hidden singles finish it.
    Easy,
    /// It needs a naked single.
    Medium,
    /// It needs locked candidates.
    Hard,
    /// It needs subsets.
    Expert,
    /// It needs more: fish, wings or chains.
    Evil,
    /// It needs chains inside chains: singles and forcing by singles stall.
    Extreme,
}

/// Each level up to Evil adds techniques at the end of this list.
const LADDER: [Technique; 17] = [
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    NakedQuad,
    HiddenQuad,
    XWing,
    XyWing,
    XyzWing,
    WWing,
    Swordfish,
    Jellyfish,
    Aic,
];

const FORCING: [Technique; 6] =
    [HiddenSingle, NakedSingle, Contradiction, CellForcing, DigitForcing, OnOffForcing];

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 6] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Evil, Self::Extreme];

    /// Its name in JSON and on the command line.
    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "evil", "extreme"][self as usize]
    }

    /// The level of a puzzle's givens, if they have exactly one solution.
    pub fn of(position: &Position) -> Option<Self> {
        Self::from_here(&position.start())
    }

    /// The level of what is left to do, marks included.
    pub(crate) fn from_here(position: &Position) -> Option<Self> {
        let mut attempt = Attempt::new(position)?;
        let plain = Self::ALL[..4].iter().copied().find(|level| attempt.finishes(level.techniques()));
        Some(plain.unwrap_or_else(|| if attempt.finishes(&FORCING) { Self::Evil } else { Self::Extreme }))
    }

    /// Whether this level's techniques finish the puzzle and those of the level below do not.
    pub(super) fn suits(self, puzzle: &Position) -> bool {
        let below = (self as usize).checked_sub(1).map_or(&[][..], |below| Self::ALL[below].techniques());
        Attempt::new(puzzle)
            .is_some_and(|mut attempt| !attempt.finishes(below) && attempt.finishes(self.techniques()))
    }

    fn techniques(self) -> &'static [Technique] {
        &LADDER[..[1, 2, 4, 10, 17, 17][self as usize]]
    }
}

/// A puzzle on its way to being solved.
struct Attempt {
    grid: Grid,
    /// The candidates outside the solution.
    wrong: CandidateSet,
}

impl Attempt {
    fn new(puzzle: &Position) -> Option<Self> {
        let Solutions::One(solution) = solutions(puzzle) else { return None };
        Some(Self { grid: Grid::new(puzzle), wrong: CandidateSet::ALL - true_in(&solution) })
    }

    /// Goes as far as `techniques` can.
    fn finishes(&mut self, techniques: &[Technique]) -> bool {
        while !self.grid.is_solved() {
            let mut finds = Finds::new(Keep::Smallest, self.wrong);
            let survey = Survey::new(&self.grid);
            for &technique in techniques {
                find(technique, &survey, &mut finds);
                if !finds.is_empty() {
                    break;
                }
            }
            drop(survey);
            if finds.is_empty() {
                return false;
            }
            finds.into_steps().iter().for_each(|step| step.play(&mut self.grid));
        }
        true
    }
}

/// A name that is no level's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown level \"{0}\": choose easy, medium, hard, expert, evil or extreme")]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(id: &str) -> Result<Self, UnknownLevel> {
        Self::ALL.into_iter().find(|level| level.id() == id).ok_or_else(|| UnknownLevel(id.to_owned()))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.id())
    }
}
