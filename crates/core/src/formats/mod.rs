//! Reads puzzles as people paste and save them, and writes them for other programs.
//!
//! `text` turns bytes into lines. `documents` takes those that have a grammar (JSON, XML, CSV records and a few
//! programs' own) and parses them into a `tree`. The rest is `loose` text, in which `layouts` finds the grids.
//! `apps` knows each program's files and links. `entries` joins the grids that describe one game, `outlet` leaves
//! out repeats and solutions, and `noise` numbers the rest.

mod apps;
mod budget;
mod bytes;
mod documents;
mod entries;
mod error;
mod game;
mod layouts;
mod limits;
mod loose;
mod noise;
mod outlet;
mod reader;
mod squares;
#[cfg(test)]
mod tests;
mod text;
mod tree;
mod variant;
mod write;

pub use error::{ReadError, Refusal, Unreadable};
pub use game::{Details, Game, are_finished};
pub use limits::MAX_BYTES;
pub use reader::{Collection, Entry, Parsed, Reader, Sink, parse, read};
pub use write::{Format, write};
