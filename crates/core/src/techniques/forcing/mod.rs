//! Forcing: assume something, follow what it forces, and keep what every case agrees on.
//!
//! Each branch lists its moves in order, and each move's `basis` is its reason. `variant` says whether the
//! proof is a chain, where each move follows from the one before alone, or a net.
//!
//! - `cell-forcing` and `digit-forcing`: `basis` is the source, with a branch for each of its options.
//! - `on-off-forcing`: no basis, and two branches on one candidate.
//! - `contradiction`: one branch, which breaks.
//! - `nested-forcing`: the same, but its steps may be locked candidates, other patterns and inner
//!   `contradiction` or `nested-forcing` steps. An inner step lists only the eliminations that are used.
//!   An inner `tridagon` places its last guardian.
//! - `tridagon`: `basis` is its twelve squares, with a branch for each guardian.

mod board;
mod cases;
mod flat;
mod geometry;
mod guardians;
mod listing;
mod nested;
mod outcomes;
mod patterns;
mod plan;
mod planner;
mod prober;
mod script;
mod support;
mod tracer;
mod trials;

use board::Board;
pub(crate) use flat::Forcing;
use geometry::Move;
pub(crate) use listing::Listing;
use script::{End, Script};

use super::{Finds, Keep, Survey};
use crate::grid::{Candidate, Grid, Truth};
use crate::proof::{Assumption, Step, Technique};

pub(super) fn find(technique: Technique, survey: &Survey, finds: &mut Finds) {
    match technique {
        Technique::Tridagon => guardians::find(survey.grid, finds),
        Technique::NestedForcing => nested::find(survey.grid, finds),
        _ if finds.keep() == Keep::Smallest => {
            Forcing::begin(&[technique], survey.grid, finds).finish(None, finds)
        }
        _ => Listing::new(&[technique], survey.grid, finds).offer(technique, finds),
    }
}

/// A truth that has neither its digit nor a candidate.
pub(crate) fn broken(grid: &Grid) -> Option<Truth> {
    Board::new(grid).broken().map(Truth::at)
}

/// The step that denies an assumption, given the singles by which it breaks a truth.
pub(crate) fn refutation(
    grid: &Grid,
    assume: Assumption,
    singles: &[Candidate],
    breaks: Truth,
) -> Option<Step> {
    let moves = singles.iter().copied().map(Move::placing).collect();
    let script = Script::from_moves(&Board::new(grid), assume, moves, End::Breaks(breaks))?;
    Some(script.into_refutation(grid.candidates()))
}
