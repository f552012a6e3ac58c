//! Typed cells, digits and houses, their bit sets, and the state of a puzzle.

mod candidate;
mod candidate_set;
mod position;
mod sets;
mod state;
mod truth;
mod units;

pub use candidate::Candidate;
pub use candidate_set::{CandidateSet, Candidates};
pub(crate) use position::read_masks;
pub use position::{Position, PositionError};
pub(crate) use sets::wide_bit;
pub use sets::{CellSet, Cells, DigitSet, Digits, HouseSet, Houses};
pub use state::Grid;
pub use truth::Truth;
pub use units::{Cell, Digit, House, HouseKind, OutOfRange};
