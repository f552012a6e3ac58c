//! Tries one assumption after another on a board that already forces much by itself.
//!
//! What the board forces is worked out once, each fact with one support. A probe then follows only the facts
//! that its assumption makes new or shorter, where the tracer would work through them all again.

use super::board::Board;
use super::geometry::{CANDIDATES, FILLED, GEOMETRY, Geometry, MOVES, Move, SINGLE, TRUTHS};
use super::support::{MOST_MOVES, Support};
use crate::grid::{Candidate, wide_bit};

/// The size of a fact that has not been reached, and the number of a move that has not been met.
const NEVER: u8 = u8::MAX;
const END: u16 = u16::MAX;

/// All that a probe changes, to be copied back before the next.
#[derive(Clone)]
struct Facts {
    /// The options left by the assumption alone.
    open: Board,
    /// The options that nothing strikes.
    alive: [u16; TRUTHS],
    /// For each candidate, the fewest moves that strike it, and which of the supports they are.
    strikes: [(u8, u8); CANDIDATES],
    struck: usize,
    /// For each move, the fewest moves that force it, itself included, and its number in a support.
    plays: [(u8, u8); MOVES],
    met: usize,
    supports: usize,
}

#[derive(Clone, Copy)]
struct Waiting {
    causes: Support,
    forced: Move,
    next: u16,
}

pub(super) struct Prober {
    geometry: &'static Geometry,
    forcing: [u8; 4],
    base: Facts,
    facts: Facts,
    /// The first is the assumption's, and is empty.
    supports: [Support; 256],
    moves: [Move; MOST_MOVES],
    waiting: Vec<Waiting>,
    /// The lists of waiting moves, by size.
    queue: [u16; MOST_MOVES + 1],
    /// Supports must be shorter than this.
    bound: usize,
    shortest: Option<Support>,
    work: usize,
}

impl Facts {
    fn new(board: &Board) -> Self {
        Self {
            open: board.clone(),
            alive: board.options,
            strikes: [(NEVER, 0); CANDIDATES],
            struck: 0,
            plays: [(NEVER, NEVER); MOVES],
            met: 0,
            supports: 1,
        }
    }
}

impl Prober {
    pub(super) fn new(board: &Board) -> Self {
        Self {
            geometry: &GEOMETRY,
            forcing: board.forcing(),
            base: Facts::new(board),
            facts: Facts::new(board),
            supports: [0; 256],
            moves: [Move(0); MOST_MOVES],
            waiting: Vec::with_capacity(256),
            queue: [END; MOST_MOVES + 1],
            bound: 0,
            shortest: None,
            work: 0,
        }
    }

    /// Follows a board as it stands, for later probes to start from. Returns the moves of a break.
    pub(super) fn load(&mut self, board: &Board, max_moves: usize) -> Option<Support> {
        self.facts = Facts::new(board);
        self.start(max_moves);
        for (truth, &options) in board.options.iter().enumerate() {
            if options != FILLED && self.may_force(truth / 81, options) {
                self.examine(truth, 0, 0);
            }
        }
        self.spread();
        self.base.clone_from(&self.facts);
        self.work += 64;
        self.shortest
    }

    /// Follows an assumption on the loaded board. Returns the moves of a break.
    pub(super) fn probe(&mut self, assumed: Candidate, max_moves: usize) -> Option<Support> {
        self.facts.clone_from(&self.base);
        self.start(max_moves);
        let (mut rivals, mut count) = ([0; 32], 0);
        self.facts.open.play(Move::placing(assumed), |rival| {
            rivals[count % 32] = rival;
            count += 1;
        });
        let claims = &self.geometry.claims;
        for &rival in &rivals[..count] {
            self.note(rival, 0, 0);
            claims[rival].iter().for_each(|claim| self.facts.alive[claim.truth()] &= !claim.keep);
        }
        for &rival in &rivals[..count] {
            let mut tight = 0;
            for (kind, claim) in claims[rival].iter().enumerate() {
                let is_open = self.facts.open.options[claim.truth()] != FILLED;
                tight |= u32::from(is_open & self.may_force(kind, self.facts.alive[claim.truth()])) << kind;
            }
            while tight != 0 {
                self.examine(claims[rival][tight.trailing_zeros() as usize % 4].truth(), 0, 0);
                tight &= tight - 1;
            }
        }
        self.spread();
        self.shortest
    }

    /// The work done since the last call.
    pub(super) fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    /// How many candidates the last search struck, with those that the board strikes by itself.
    pub(super) fn struck(&self) -> usize {
        self.facts.struck
    }

    /// The moves that the last search met, after those of the board.
    pub(super) fn moves(&self) -> &[Move] {
        &self.moves[..self.facts.met]
    }

    /// The moves that the board forces within `horizon`.
    pub(super) fn own_moves(&self, horizon: usize) -> Support {
        let is_near = |met: &&Move| usize::from(self.base.plays[met.index()].0) <= horizon;
        let count = self.moves[..self.base.met].iter().take_while(is_near).count();
        Support::MAX.checked_shr((MOST_MOVES - count) as u32).unwrap_or(0)
    }

    /// The moves by which the board strikes a candidate, if they are within `horizon`.
    pub(super) fn own_strike(&self, candidate: Candidate, horizon: usize) -> Option<Support> {
        let (size, support) = self.base.strikes[candidate.index()];
        (size != NEVER && usize::from(size) <= horizon).then(|| self.supports[usize::from(support)])
    }

    fn start(&mut self, max_moves: usize) {
        self.bound = max_moves.min(MOST_MOVES) + 1;
        self.shortest = None;
        self.waiting.clear();
        self.queue = [END; MOST_MOVES + 1];
        self.work += 16;
    }

    fn spread(&mut self) {
        let (mut size, mut taken) = (1, 0);
        while size < self.bound && taken < self.waiting.len() {
            match self.waiting.get(usize::from(self.queue[size])) {
                Some(&Waiting { causes, forced, next }) => {
                    self.queue[size] = next;
                    taken += 1;
                    self.play(forced, causes, size);
                }
                None => size += 1,
            }
        }
    }

    #[inline(always)]
    fn play(&mut self, forced: Move, causes: Support, size: usize) {
        let (least, number) = &mut self.facts.plays[forced.index()];
        let is_full =
            self.facts.supports == self.supports.len() || *number == NEVER && self.facts.met == MOST_MOVES;
        if usize::from(*least) < size || is_full {
            return;
        }
        if *number == NEVER {
            *number = self.facts.met as u8;
            self.moves[self.facts.met] = forced;
            self.facts.met += 1;
        }
        let support = self.facts.supports;
        self.supports[support] = causes | wide_bit(usize::from(*number));
        self.facts.supports += 1;
        self.work += 8;

        let geometry = self.geometry;
        let claims = &geometry.claims[forced.index()];
        let mut rivals = 0;
        for (kind, claim) in claims.iter().enumerate() {
            rivals |= u64::from(self.facts.open.options[claim.truth()] & claim.rivals) << (16 * kind);
        }
        while rivals != 0 {
            let bit = rivals.trailing_zeros() as usize;
            rivals &= rivals - 1;
            let rival = usize::from(geometry.members[claims[bit / 16].truth()][bit % 16]);
            if usize::from(self.facts.strikes[rival].0) <= size {
                continue;
            }
            self.note(rival, size, support);
            let (lost, mut tight) = (&geometry.claims[rival], 0);
            for (kind, claim) in lost.iter().enumerate() {
                let alive = self.facts.alive[claim.truth()] & !claim.keep;
                self.facts.alive[claim.truth()] = alive;
                tight |=
                    u32::from((claim.truth() != claims[kind].truth()) & self.may_force(kind, alive)) << kind;
            }
            while tight != 0 {
                let claim = lost[tight.trailing_zeros() as usize % 4];
                self.examine(claim.truth(), claim.keep, size);
                tight &= tight - 1;
            }
        }
    }

    #[inline(always)]
    fn note(&mut self, struck: usize, size: usize, support: usize) {
        self.facts.struck += usize::from(self.facts.strikes[struck].0 == NEVER);
        self.facts.strikes[struck] = (size as u8, support as u8);
        self.work += 4;
    }

    #[inline(always)]
    fn may_force(&self, kind: usize, options: u16) -> bool {
        self.geometry.tightness[usize::from(options) % 512] & self.forcing[kind] != 0
    }

    /// Looks at a truth whose option at `lost` has just been struck in `size` moves.
    #[inline(always)]
    fn examine(&mut self, truth: usize, lost: u16, size: usize) {
        let (options, alive) = (self.facts.open.options[truth], self.facts.alive[truth]);
        // The options that are struck only by more moves than this, if at all, may yet be forced.
        let (mut late, mut last) = (alive, alive);
        if alive == 0 {
            let (mut all, mut latest) = (0, size);
            let mut rest = options;
            while rest != 0 {
                let (place, (moves, support)) = (rest & rest.wrapping_neg(), self.strike_at(truth, rest));
                rest &= rest - 1;
                all |= support;
                late |= if moves > size { place } else { 0 };
                if moves > latest {
                    (latest, last) = (moves, place);
                }
            }
            if (all.count_ones() as usize) < self.bound {
                (self.shortest, self.bound) = (Some(all), all.count_ones() as usize);
            }
        }
        if size + 1 >= self.bound {
            return;
        }
        if last.is_power_of_two() {
            let forced = Move(self.geometry.members[truth][last.trailing_zeros() as usize]);
            self.force(forced, truth, options & !last, size);
        }
        if late & late.wrapping_sub(1) != 0 && self.forcing[truth / 81] != SINGLE {
            for &(keep, lock, other) in &self.geometry.locks[truth] {
                if (late & !keep) | (lost & keep) == 0
                    && self.facts.open.options[other.truth()] & !other.keep & !FILLED != 0
                {
                    self.force(lock, truth, options & !keep, size);
                }
            }
        }
    }

    /// The size and the support of the strike on the first of a truth's options at `places`.
    #[inline(always)]
    fn strike_at(&self, truth: usize, places: u16) -> (usize, Support) {
        let option = self.geometry.members[truth][places.trailing_zeros() as usize];
        let (size, support) = self.facts.strikes[usize::from(option)];
        (size.into(), self.supports[usize::from(support)])
    }

    /// Queues a move that is forced once the options at `needs` are struck, unless it is known in as few.
    #[inline(always)]
    fn force(&mut self, forced: Move, truth: usize, mut needs: u16, size: usize) {
        let least = usize::from(self.facts.plays[forced.index()].0).min(self.bound);
        if least <= size + 1 {
            return;
        }
        let mut causes = 0;
        while needs != 0 {
            causes |= self.strike_at(truth, needs).1;
            needs &= needs - 1;
        }
        let size = causes.count_ones().max(size as u32) as usize + 1;
        if size < least {
            self.facts.plays[forced.index()].0 = size as u8;
            self.waiting.push(Waiting { causes, forced, next: self.queue[size] });
            self.queue[size] = self.waiting.len() as u16 - 1;
        }
    }
}
