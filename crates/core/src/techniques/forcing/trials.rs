//! What each further assumption does to the board of a plan.

use super::board::Board;
use super::geometry::CANDIDATES;
use super::prober::Prober;
use super::support::Support;
use crate::grid::Candidate;

/// What comes of assuming one candidate in a draft.
#[derive(Clone, Copy)]
pub(super) enum Trial {
    /// `outer` is the moves that need no assumption, and `own` the count of other truths.
    Breaks { own: usize, outer: Support },
    /// It leaves this many candidates.
    Stands { left: usize },
}

/// The trials of one draft, each made when first asked for.
pub(super) struct Trials {
    /// Each result, with the most truths that its search allowed.
    results: [Option<(Trial, usize)>; CANDIDATES],
    /// For each candidate that follows from an assumption that stands, the truths that that search allowed.
    implied: [u8; CANDIDATES],
    /// The draft's own moves are those that it forces within this many.
    horizon: usize,
    outer: Support,
    live: usize,
    /// The candidates that the draft leaves unaided.
    pub(super) left: usize,
    /// The most truths that a proof from the draft may have.
    pub(super) room: usize,
}

impl Trials {
    /// The prober must just have loaded the draft's board.
    pub(super) fn new(board: &Board, room: usize, horizon: usize, prober: &Prober) -> Self {
        let live = (0..81).map(|cell| board.width(cell)).sum();
        let (outer, left) = (prober.own_moves(horizon), live - prober.struck());
        Self { results: [None; CANDIDATES], implied: [0; CANDIDATES], horizon, outer, live, left, room }
    }

    /// The count of truths by which an option breaks, its outer moves aside, if it does so within `room`.
    pub(super) fn breaks(&mut self, option: Candidate, room: usize, prober: &mut Prober) -> Option<usize> {
        let is_implied = usize::from(self.implied[option.index()]) >= room.min(u8::MAX.into());
        if is_implied
            && self.results[option.index()].is_none()
            && prober.own_strike(option, self.horizon).is_none()
        {
            return None;
        }
        match self.within(option, room, prober) {
            Trial::Breaks { own, .. } => Some(own),
            Trial::Stands { .. } => None,
        }
    }

    pub(super) fn get(&mut self, option: Candidate, prober: &mut Prober) -> Trial {
        self.within(option, self.room, prober)
    }

    fn within(&mut self, option: Candidate, room: usize, prober: &mut Prober) -> Trial {
        if let Some(outer) = prober.own_strike(option, self.horizon) {
            return Trial::Breaks { own: 0, outer };
        }
        match self.results[option.index()] {
            Some((known, tried)) if tried >= room || matches!(known, Trial::Breaks { .. }) => return known,
            _ => {}
        }
        let trial = match prober.probe(option, room - 1) {
            Some(moves) => Trial::Breaks {
                own: (moves & !self.outer).count_ones() as usize + 1,
                outer: moves & self.outer,
            },
            None => {
                for forced in prober.moves() {
                    if let Some(implied) = self.implied.get_mut(forced.index()) {
                        *implied = (*implied).max(room.min(u8::MAX.into()) as u8);
                    }
                }
                Trial::Stands { left: self.live - prober.struck() }
            }
        };
        self.results[option.index()] = Some((trial, room));
        trial
    }
}
