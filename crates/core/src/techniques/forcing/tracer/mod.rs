//! The implication engine: all that follows from one assumption, and by how few moves.
//!
//! Each fact keeps its *supports*: the sets of moves that suffice for it. They are worked through from
//! small to large, so a fact's first support is its shortest proof, with shared moves counted once. A
//! later support may still give a shorter proof of something else, so an exact search keeps every one
//! that holds no other.

mod scope;
mod spread;

pub(super) use scope::{EXACT_MOVES, Scope};

use super::board::Board;
use super::geometry::{CANDIDATES, Claim, FILLED, GEOMETRY, Geometry, MOVES, Move, TRUTHS};
use super::support::{MOST_MOVES, Support, moves_in};
use crate::proof::Assumption;

/// A search that has kept this many supports stops being exact: in a wide open grid they have no end.
const MOST_SUPPORTS: usize = 12_000;
const END: u32 = u32::MAX;

/// A truth left with no option.
#[derive(Clone, Copy)]
pub(super) struct Break {
    pub(super) truth: usize,
    pub(super) support: Support,
    pub(super) moves: usize,
}

/// A member of a list of supports.
#[derive(Clone, Copy)]
struct ListItem {
    support: Support,
    next: u32,
    /// In the queue, the move that the support forces.
    forced: Move,
}

/// Each candidate struck, with the fewest moves that it takes, in order.
struct Struck {
    list: [(u16, u8); CANDIDATES],
    count: usize,
}

impl Struck {
    #[inline(always)]
    fn note(&mut self, candidate: usize, moves: usize) {
        self.list[self.count] = (candidate as u16, moves as u8);
        self.count += 1;
    }
}

pub(super) struct Tracer {
    geometry: &'static Geometry,
    /// For a square, a row, a column and a box: the tightness at which it may force a move.
    forcing: [u8; 4],
    base: Board,
    /// The truths that force a move before anything is assumed.
    pending: Vec<usize>,
    scope: Scope,
    /// Supports must be shorter than this.
    bound: usize,
    /// The options left by the assumption alone.
    open: Board,
    /// The options that nothing has struck yet.
    alive: [u16; TRUTHS],
    /// The first `used` are in lists. In a build for size, `Vec::push` would be a call.
    entries: Vec<ListItem>,
    used: usize,
    /// Lists of supports: for a struck candidate, for a move, and those waiting, by size.
    strikes: [u32; CANDIDATES],
    plays: [u32; MOVES],
    queue: [u32; MOST_MOVES + 1],
    waiting: usize,
    /// For each move met, its number in a support.
    numbers: [u8; MOVES],
    moves: Vec<Move>,
    struck: Struck,
    shortest: Option<Break>,
    work: usize,
    fell_short: bool,
}

impl Tracer {
    pub(super) fn new(base: &Board) -> Self {
        let mut tracer = Self {
            geometry: &GEOMETRY,
            forcing: base.forcing(),
            base: base.clone(),
            pending: Vec::new(),
            scope: Scope::quick(0),
            bound: 0,
            open: base.clone(),
            alive: base.options,
            entries: Vec::new(),
            used: 0,
            strikes: [END; CANDIDATES],
            plays: [END; MOVES],
            queue: [END; MOST_MOVES + 1],
            waiting: 0,
            numbers: [0; MOVES],
            moves: Vec::with_capacity(MOST_MOVES),
            struck: Struck { list: [(0, 0); CANDIDATES], count: 0 },
            shortest: None,
            work: 0,
            fell_short: false,
        };
        tracer.load(base);
        tracer
    }

    /// Makes later searches start from another board.
    pub(super) fn load(&mut self, base: &Board) {
        self.base = base.clone();
        self.pending.clear();
        for (truth, &options) in base.options.iter().enumerate() {
            let locks = |&(keep, _, other): &(u16, Move, Claim)| {
                options & !keep == 0 && base.options[other.truth()] & !other.keep != 0
            };
            if options != FILLED
                && self.may_force(truth / 81, options)
                && (at_most_one(options) || self.geometry.locks[truth].iter().any(locks))
            {
                self.pending.push(truth);
            }
        }
    }

    /// Follows an assumption, or with none the board as it stands, and returns the shortest break.
    pub(super) fn run(&mut self, assumption: Option<Assumption>, scope: Scope) -> Option<Break> {
        self.start(assumption, scope);
        let mut size = 1;
        while self.waiting > 0 {
            let Some(&entry) = self.entries.get(self.queue[size] as usize) else {
                size += 1;
                continue;
            };
            self.queue[size] = entry.next;
            self.waiting -= 1;
            if self.used > MOST_SUPPORTS && size <= self.scope.exact_moves {
                self.scope.exact_moves = 0;
                self.fell_short = true;
            }
            if size < self.bound {
                self.play(entry.forced, entry.support, size);
            }
        }
        self.work += 16 + self.used * 4;
        self.shortest
    }

    /// The work done since the last call.
    pub(super) fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    /// Whether a search since the last call was less exact than it was asked to be.
    pub(super) fn take_fell_short(&mut self) -> bool {
        std::mem::take(&mut self.fell_short)
    }

    /// Each candidate that the last search struck, with the fewest moves that it takes.
    pub(super) fn struck(&self) -> impl ExactSizeIterator<Item = (usize, usize)> {
        self.struck.list[..self.struck.count]
            .iter()
            .map(|&(candidate, moves)| (candidate.into(), moves.into()))
    }

    /// The moves that the last search met, shortest first.
    pub(super) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The shortest support that the last search found for a candidate being on or off.
    pub(super) fn support(&self, fact: Assumption) -> Option<Support> {
        let index = fact.candidate().index();
        if fact.on {
            return self.supports(self.plays[index]).last();
        }
        self.struck().any(|(struck, _)| struck == index).then(|| self.first_strike(index))
    }

    /// The shortest support against a candidate that the last search struck.
    #[inline]
    pub(super) fn first_strike(&self, struck: usize) -> Support {
        self.supports(self.strikes[struck]).last().unwrap_or(0)
    }

    pub(super) fn moves_of(&self, support: Support) -> Vec<Move> {
        moves_in(support, &self.moves)
    }

    #[inline(always)]
    fn supports(&self, mut next: u32) -> impl Iterator<Item = Support> {
        std::iter::from_fn(move || {
            let entry = self.entries.get(next as usize)?;
            next = entry.next;
            Some(entry.support)
        })
    }

    #[inline(always)]
    fn may_force(&self, kind: usize, options: u16) -> bool {
        self.geometry.tightness[usize::from(options) % 512] & self.forcing[kind] != 0
    }
}

#[inline(always)]
fn at_most_one(mask: u16) -> bool {
    mask & mask.wrapping_sub(1) == 0
}
