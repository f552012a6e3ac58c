//! Checks a player's own chain, written in Eureka or drawn link by link, and turns it into a step.
//!
//! ```
//! use hence_core::chain::check_chain;
//! use hence_core::grid::Position;
//! use hence_core::message::Coordinates;
//!
//! let empty = Position::from_digits([None; 81]);
//! let verdict = check_chain(&empty, "(4)r2c1 = (4)r2c5", Coordinates::Rc);
//! assert!(!verdict.valid && verdict.flaw.is_some_and(|flaw| flaw.to_string().contains("Row 2")));
//! ```

mod argument;
mod choose;
mod conclude;
mod deadly;
mod drawn;
mod links;
mod read;
mod strand;
#[cfg(test)]
mod tests;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::explain;
use crate::grid::{CandidateSet, CellSet, Grid, Position};
use crate::message::{Coordinates, Message};
use crate::proof::{Node, Step};
use argument::{Argument, Fault};
use links::Judge;

/// The most characters in the text of a chain.
const MAX_TEXT: usize = 4000;
/// The most links in a chain, all its branches together.
const MAX_LINKS: usize = 200;

/// A link as the player draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ChainLink {
    pub from: Node,
    pub to: Node,
    /// Strong: at least one end is true. Weak: at most one is.
    pub strong: bool,
}

impl ChainLink {
    pub const fn new(from: Node, to: Node, strong: bool) -> Self {
        Self { from, to, strong }
    }
}

/// A link, and why it holds or does not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CheckedLink {
    #[serde(flatten)]
    pub link: ChainLink,
    pub holds: bool,
    pub reason: Message,
}

/// What a chain comes to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ChainVerdict {
    /// Whether every link holds, the chain settles something, and so does each result that its text claims.
    pub valid: bool,
    /// The first thing wrong.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub flaw: Option<Message>,
    /// Where the flaw is in the text, in characters from 0.
    #[cfg_attr(feature = "typescript", tsify(type = "{ start: number; end: number } | null"))]
    pub at: Option<Range<usize>>,
    /// The chain as a verified step, with all that it removes.
    #[cfg_attr(feature = "typescript", tsify(type = "Step | null"))]
    pub step: Option<Step>,
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub name: Option<Message>,
    /// The step as Hence writes it.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub eureka: Option<String>,
    pub links: Vec<CheckedLink>,
    /// The almost locked sets and deadly patterns that its links rest on.
    pub sets: Vec<CellSet>,
}

impl ChainVerdict {
    fn ending(mut self, position: &Position, end: Result<Step, Fault>, coordinates: Coordinates) -> Self {
        match end {
            Ok(step) => {
                self.valid = true;
                self.name.get_or_insert_with(|| explain::name(position, &step));
                self.eureka = explain::eureka(position, &step, coordinates);
                self.step = Some(step);
            }
            Err(Fault { cause, at }) => (self.flaw, self.at) = (Some(cause.in_coordinates(coordinates)), at),
        }
        for link in &mut self.links {
            link.reason = std::mem::take(&mut link.reason).in_coordinates(coordinates);
        }
        self
    }
}

/// Checks a chain in Eureka against the position's candidates. `coordinates` is for the messages.
pub fn check_chain(position: &Position, text: &str, coordinates: Coordinates) -> ChainVerdict {
    let (grid, mut verdict) = (Grid::new(position), ChainVerdict::default());
    let end = read::read(text).and_then(|argument| judge_text(position, &grid, &argument, &mut verdict));
    verdict.ending(position, end.map_err(|fault| fault.placed_in(text)), coordinates)
}

fn judge_text(
    position: &Position,
    grid: &Grid,
    argument: &Argument,
    verdict: &mut ChainVerdict,
) -> Result<Step, Fault> {
    let judge = Judge::new(grid, argument.allows, &[]);
    let first = conclude::conclude(position, &judge, argument, verdict);
    let removals = argument.claims.iter().filter(|claim| !claim.fact.on);
    let removals: CandidateSet = removals.map(|claim| claim.fact.candidate()).collect();
    if first.is_ok() || removals.is_empty() {
        return first;
    }
    // Signs do not name a set's squares, so a loop's results may be all that says which set is meant.
    let mut again = ChainVerdict::default();
    let second = conclude::conclude(position, &judge.locking(removals), argument, &mut again);
    second.inspect(|_| *verdict = again).or(first)
}

/// Checks each drawn link, and then the chain that holds the last one. Links may come in any order and
/// direction. `sets` are the squares that the player has outlined, which a strong link may rest on.
pub fn check_links(
    position: &Position,
    links: &[ChainLink],
    sets: &[CellSet],
    coordinates: Coordinates,
) -> ChainVerdict {
    let (grid, mut verdict) = (Grid::new(position), ChainVerdict::default());
    let judge = Judge::new(&grid, argument::Allows::default(), &sets[..sets.len().min(MAX_LINKS)]);
    let end = drawn::join(&grid, links)
        .and_then(|argument| conclude::conclude(position, &judge, &argument, &mut verdict));
    verdict.links = links.iter().take(MAX_LINKS).map(|&link| drawn::check(&judge, link)).collect();
    verdict.ending(position, end, coordinates)
}
