//! A chain as it was written or drawn, before anything is checked.

use std::ops::Range;

use crate::grid::{CandidateSet, CellSet, Digit};
use crate::message;
use crate::message::Message;
use crate::proof::{Assumption, Node};

/// Says that each of these sets holds a true candidate. A mark or a group is one set; a locked set has
/// one for each digit, and a fish one for each line.
pub(super) type Statement = Vec<CandidateSet>;

/// What stands between two links.
#[derive(Clone, Debug)]
pub(super) struct Term {
    /// What it may mean, likeliest first: `(12)r1c12` is "1 and 2", but some write it for "1 or 2".
    pub(super) readings: Vec<Statement>,
    pub(super) at: Option<Range<usize>>,
}

impl Term {
    pub(super) fn any(members: CandidateSet, at: Option<Range<usize>>) -> Self {
        Self { readings: vec![vec![members]], at }
    }
}

/// Terms in a row: a whole chain, a branch of a kraken, or a line of a net.
#[derive(Clone, Debug, Default)]
pub(super) struct Strand {
    pub(super) terms: Vec<Term>,
    /// For each pair of neighbours, whether their link was given as strong.
    pub(super) strong: Vec<bool>,
    /// Whether it goes on from the strand before, after a semicolon, as the lines of a net do.
    pub(super) continues: bool,
}

/// The further kinds of reason that the text asks for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Allows {
    /// A link may lean on terms that were true earlier.
    pub(super) memory: bool,
    pub(super) uniqueness: bool,
}

/// A result that the text states.
#[derive(Clone, Debug)]
pub(super) struct Claim {
    pub(super) fact: Assumption,
    pub(super) at: Range<usize>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Argument {
    pub(super) strands: Vec<Strand>,
    pub(super) claims: Vec<Claim>,
    pub(super) allows: Allows,
}

/// Why a chain is refused, and where in its text.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub(super) cause: Message,
    pub(super) at: Option<Range<usize>>,
}

impl Fault {
    pub(super) fn new(cause: Message, at: impl Into<Option<Range<usize>>>) -> Self {
        Self { cause, at: at.into() }
    }

    /// Adds the place to the message.
    pub(super) fn placed_in(self, text: &str) -> Self {
        const LONGEST_QUOTE: usize = 40;
        let Some(at) = self.at else { return self };
        let quote: String = text.chars().skip(at.start).take(at.len().min(LONGEST_QUOTE)).collect();
        let cause = match quote.split_whitespace().collect::<Vec<_>>().join(" ") {
            quote if quote.is_empty() => message!("chain-at-end", cause = self.cause),
            quote => message!("chain-at", place = at.start + 1, quote, cause = self.cause),
        };
        Self::new(cause, at)
    }
}

impl From<Message> for Fault {
    fn from(cause: Message) -> Self {
        Self::new(cause, None)
    }
}

pub(super) fn union(sets: &[CandidateSet]) -> CandidateSet {
    sets.iter().fold(CandidateSet::EMPTY, |all, &set| all | set)
}

/// The set, digit by digit.
pub(super) fn nodes(set: &CandidateSet) -> Vec<Node> {
    Digit::all()
        .filter(|&digit| set[digit] != CellSet::EMPTY)
        .map(|digit| Node::new(digit, set[digit]))
        .collect()
}
