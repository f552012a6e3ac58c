//! A sudoku solver whose every step is a proof.
//!
//! Read a puzzle, ask for a hint, check the hint's proof and play it:
//!
//! ```
//! use hence_core::grid::Position;
//! use hence_core::ladder::{Hint, Options, hint, solve};
//! use hence_core::proof::{apply, verify};
//!
//! let puzzle: Position =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let Hint::Step { step, .. } = hint(&puzzle, &Options::default()) else { panic!("it has a hint") };
//! assert_eq!(step.technique.id(), "hidden-single");
//!
//! verify(&puzzle, &step)?;
//! let next = apply(&puzzle, &step)?;
//! assert_eq!(next.filled().len(), puzzle.filled().len() + 1);
//! assert!(solve(&next, &Options::default()).solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Read and write puzzles | [`formats`], and [`link`] for a proof in a URL |
//! | Count solutions and find mistakes | [`search`] |
//! | Get a hint, every step or a whole solution | [`ladder`] |
//! | Check a step and play it | [`proof`] |
//! | Put a step into words and shapes | [`explain`], and [`message`](mod@message) for other languages |
//! | Ask why, what if, or how to reach a digit | [`tutor`] |
//! | Check a player's own chain or cases | [`chain`], [`cases`] |
//! | Find a path with few hard steps | [`shortcut`] |
//! | Rate a puzzle | [`rate`] |
//! | Make puzzles and drills | [`generate`], [`practice`], [`drill`] |
//!
//! The crate does no I/O, and its searches count work, not time, so a call gives the same answer on every
//! machine. Results serialize with serde to the JSON of the JavaScript engine.

#![warn(unnameable_types)]

mod bank;
pub mod cases;
pub mod chain;
pub mod drill;
pub mod explain;
pub mod formats;
pub mod generate;
pub mod grid;
pub mod ladder;
pub mod link;
pub mod message;
pub mod practice;
pub mod proof;
#[cfg(any(test, feature = "prospect"))]
#[doc(hidden)]
pub mod prospect;
pub mod rate;
#[cfg(test)]
mod samples;
pub mod search;
pub mod shortcut;
mod techniques;
pub mod tutor;
