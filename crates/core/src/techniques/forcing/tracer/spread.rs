//! The tracer's inner loop: a move strikes its rivals, and the truths that lose them force further moves or break.

use super::{Break, END, ListItem, Scope, Tracer, at_most_one};
use crate::grid::wide_bit;
use crate::proof::Assumption;
use crate::techniques::forcing::geometry::{Claim, FILLED, Move, NONE_LEFT};
use crate::techniques::forcing::support::{MOST_MOVES, Support};

impl Tracer {
    /// Clears the last search, makes the assumption, and queues what that forces.
    pub(super) fn start(&mut self, assumption: Option<Assumption>, scope: Scope) {
        self.moves.drain(..).for_each(|met| self.plays[met.index()] = END);
        for &(struck, _) in &self.struck.list[..std::mem::take(&mut self.struck.count)] {
            self.strikes[usize::from(struck)] = END;
        }
        self.used = 0;
        self.shortest = None;
        self.scope = scope;
        self.bound = scope.max_moves.min(MOST_MOVES) + 1;
        self.open.options = self.base.options;
        match assumption {
            Some(fact) if fact.on => {
                self.open.play(Move::placing(fact.candidate()), |rival| self.struck.note(rival, 0));
            }
            Some(fact) => {
                self.open.strike(fact.candidate());
                self.struck.note(fact.candidate().index(), 0);
            }
            None => {}
        }
        self.alive = self.open.options;
        for index in 0..self.struck.count {
            let claims = &self.geometry.claims[usize::from(self.struck.list[index].0)];
            let mut tight = 0;
            for (kind, claim) in claims.iter().enumerate() {
                let alive = self.alive[claim.truth()];
                tight |= u32::from((alive != FILLED) & self.may_force(kind, alive)) << kind;
            }
            while tight != 0 {
                self.examine(claims[tight.trailing_zeros() as usize % 4].truth(), 0, 0, 0);
                tight &= tight - 1;
            }
        }
        for index in 0..self.pending.len() {
            if self.alive[self.pending[index]] != FILLED {
                self.examine(self.pending[index], 0, 0, 0);
            }
        }
    }

    /// Whether a list has room for this support and holds no part of it.
    #[inline(always)]
    fn admits(&self, list: u32, support: Support, size: usize) -> bool {
        let mut room = if size <= self.scope.exact_moves { usize::MAX } else { self.scope.width };
        for known in self.supports(list) {
            room -= 1;
            if room == 0 || known & !support == 0 {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn link(&mut self, support: Support, next: u32, forced: Move) -> u32 {
        if self.used == self.entries.len() {
            self.grow();
        }
        self.entries[self.used] = ListItem { support, next, forced };
        self.used += 1;
        self.used as u32 - 1
    }

    #[cold]
    fn grow(&mut self) {
        self.entries.resize(2 * self.used + 256, ListItem { support: 0, next: END, forced: Move(0) });
    }

    pub(super) fn play(&mut self, forced: Move, causes: Support, size: usize) {
        let list = self.plays[forced.index()];
        let refutes_itself = || {
            let own_strikes = self.strikes.get(forced.index()).copied().unwrap_or(END);
            self.supports(own_strikes).any(|known| known & !causes == 0)
        };
        if !self.admits_move(forced, causes, size) || refutes_itself() {
            return;
        }
        if list == END {
            // So many moves cannot all stand together, so a break is at hand without this one.
            if self.moves.len() == MOST_MOVES {
                return;
            }
            self.numbers[forced.index()] = self.moves.len() as u8;
            self.moves.push(forced);
        }
        let support = causes | wide_bit(self.numbers[forced.index()].into());
        self.plays[forced.index()] = self.link(support, list, forced);

        let geometry = self.geometry;
        let claims = &geometry.claims[forced.index()];
        let keeps_one = self.scope.width == 1 && size > self.scope.exact_moves;
        let options = if keeps_one { &self.alive } else { &self.open.options };
        // What the last move allowed strikes can force nothing more, and can only break a truth.
        let forcing = if size + 1 < self.bound { self.forcing } else { [NONE_LEFT; 4] };
        // The rivals in all four truths go in one word, for one loop.
        let mut rivals = 0;
        for (kind, claim) in claims.iter().enumerate() {
            rivals |= u64::from(options[claim.truth()] & claim.rivals) << (16 * kind);
        }
        while rivals != 0 {
            let bit = rivals.trailing_zeros() as usize;
            let rival = geometry.members[claims[bit / 16].truth()][bit % 16];
            self.strike(rival.into(), support, size, claims, forcing);
            rivals &= rivals - 1;
        }
    }

    #[inline(always)]
    fn admits_move(&self, forced: Move, causes: Support, size: usize) -> bool {
        let list = self.plays[forced.index()];
        list == END || self.admits(list, causes | wide_bit(self.numbers[forced.index()].into()), size)
    }

    #[inline(always)]
    fn strike(&mut self, candidate: usize, support: Support, size: usize, by: &[Claim; 4], forcing: [u8; 4]) {
        let list = self.strikes[candidate];
        if list == END {
            self.struck.note(candidate, size);
        } else if !self.admits(list, support, size) {
            return;
        }
        self.strikes[candidate] = self.link(support, list, Move(0));
        let claims = &self.geometry.claims[candidate];
        // Most strikes force nothing. Finding that out without branches is much of the engine's speed.
        let mut tight = 0;
        for (kind, claim) in claims.iter().enumerate() {
            let alive = self.alive[claim.truth()] & !claim.keep;
            self.alive[claim.truth()] = alive;
            let is_tight = self.geometry.tightness[usize::from(alive) % 512] & forcing[kind] != 0;
            tight |= u32::from((claim.truth() != by[kind].truth()) & is_tight) << kind;
        }
        while tight != 0 {
            let claim = claims[tight.trailing_zeros() as usize % 4];
            self.examine(claim.truth(), claim.keep, support, size);
            tight &= tight - 1;
        }
    }

    /// Looks at a truth whose option at `lost` has just been struck by `support`.
    #[inline(always)]
    fn examine(&mut self, truth: usize, lost: u16, support: Support, size: usize) {
        let alive = self.alive[truth];
        if alive == 0 && size < self.bound {
            self.combine(None, truth, self.open.options[truth] & !lost, support, size);
        }
        match at_most_one(alive) {
            _ if size + 1 >= self.bound => {}
            true => self.force_single(truth, lost, support, size + 1),
            false => self.force_lock(truth, lost, support, size + 1),
        }
    }

    #[inline]
    fn force_single(&mut self, truth: usize, lost: u16, support: Support, size: usize) {
        let others = self.open.options[truth] & !lost;
        let mut survivors = self.alive[truth];
        if survivors == 0 {
            // Moves that are not in the support struck some of these, so each may still be forced.
            survivors = if self.scope.width > 1 || self.scope.exact_moves > 0 { others } else { 0 };
        }
        while survivors != 0 {
            let place = survivors.trailing_zeros();
            survivors &= survivors - 1;
            let forced = Move(self.geometry.members[truth][place as usize]);
            self.combine(Some(forced), truth, others & !(1 << place), support, size);
        }
    }

    fn force_lock(&mut self, truth: usize, lost: u16, support: Support, size: usize) {
        for &(keep, lock, other) in &self.geometry.locks[truth] {
            let is_locked = (self.alive[truth] | lost) & !keep == lost && lost & keep == 0;
            if is_locked && self.alive[other.truth()] & !other.keep != 0 {
                self.combine(Some(lock), truth, self.open.options[truth] & !keep & !lost, support, size);
            }
        }
    }

    /// Tries each way to strike the options at `needs` too, which forces a move or, with none, breaks the truth.
    fn combine(&mut self, forced: Option<Move>, truth: usize, mut needs: u16, support: Support, size: usize) {
        self.work += 1;
        while needs != 0 {
            let list =
                self.strikes[usize::from(self.geometry.members[truth][needs.trailing_zeros() as usize])];
            needs &= needs - 1;
            if self.supports(list).all(|known| known & !support != 0) {
                let (mut next, mut least) = (list, (self.bound, 0));
                while let Some(&entry) = self.entries.get(next as usize) {
                    let joined = size + (entry.support & !support).count_ones() as usize;
                    if joined < self.bound.min(self.scope.exact_moves + 1) {
                        self.combine(forced, truth, needs, support | entry.support, joined);
                    } else if joined <= least.0 {
                        least = (joined, entry.support);
                    }
                    next = entry.next;
                }
                // Past the exact limit, only the way that adds the fewest moves is followed.
                if least.0 < self.bound {
                    self.combine(forced, truth, needs, support | least.1, least.0);
                }
                return;
            }
        }
        match forced {
            Some(forced) if self.admits_move(forced, support, size) => {
                self.queue[size] = self.link(support, self.queue[size], forced);
                self.waiting += 1;
            }
            None if self.shortest.is_none_or(|known| size < known.moves) => {
                self.shortest = Some(Break { truth, support, moves: size });
                self.bound = self.bound.min(size.saturating_add(self.scope.overrun));
                // Past a break nearly everything follows, in countless ways.
                self.scope.exact_moves = self.scope.exact_moves.min(size.max(1));
            }
            _ => {}
        }
    }
}
