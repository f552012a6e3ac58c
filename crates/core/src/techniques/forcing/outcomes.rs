//! What each assumption that has been traced leads to, and by which moves.

use std::ops::Range;

use super::geometry::{CANDIDATES, Move};
use super::support::{Support, moves_in};
use super::tracer::Tracer;
use crate::grid::{Candidate, CandidateSet};
use crate::proof::Assumption;

/// A fact is a candidate's index when it is off, and 729 more when it is on.
pub(super) const FACTS: usize = 2 * CANDIDATES;

pub(super) fn fact_index(fact: Assumption) -> usize {
    fact.candidate().index() + CANDIDATES * usize::from(fact.on)
}

pub(super) fn fact_at(index: usize) -> Assumption {
    Assumption::new(Candidate::at(index % CANDIDATES), index >= CANDIDATES)
}

/// One assumption's share of the lists.
#[derive(Clone, Default)]
struct Span {
    facts: Range<u32>,
    first_move: u32,
}

pub(super) struct Outcomes {
    is_target: [bool; CANDIDATES],
    with_placements: bool,
    spans: Vec<Span>,
    /// Each fact reached, with the fewest moves to it.
    facts: Vec<(u16, u8)>,
    /// Those moves, for each of `facts`.
    supports: Vec<Support>,
    moves: Vec<Move>,
}

impl Outcomes {
    /// Keeps the removal of `targets`, and perhaps every placement.
    pub(super) fn new(targets: &CandidateSet, with_placements: bool) -> Self {
        let mut is_target = [false; CANDIDATES];
        targets.iter().for_each(|target| is_target[target.index()] = true);
        Self {
            is_target,
            with_placements,
            spans: vec![Span::default(); FACTS],
            facts: Vec::with_capacity(4096),
            supports: Vec::with_capacity(4096),
            moves: Vec::with_capacity(1024),
        }
    }

    /// Notes what the tracer's last search reached.
    pub(super) fn record(&mut self, assumed: Assumption, tracer: &Tracer) {
        let start = self.facts.len() as u32;
        for (struck, moves) in tracer.struck() {
            if self.is_target[struck] {
                self.facts.push((struck as u16, moves as u8));
                self.supports.push(tracer.first_strike(struck));
            }
        }
        let placements = tracer.moves().iter().copied().filter_map(Move::placement);
        for placed in placements.take(if self.with_placements { usize::MAX } else { 0 }) {
            let fact = Assumption::new(placed, true);
            let support = tracer.support(fact).unwrap_or(0);
            self.facts.push((fact_index(fact) as u16, support.count_ones() as u8));
            self.supports.push(support);
        }
        self.spans[fact_index(assumed)] =
            Span { facts: start..self.facts.len() as u32, first_move: self.moves.len() as u32 };
        self.moves.extend_from_slice(tracer.moves());
    }

    /// The facts that an assumption reaches, with the fewest moves to each.
    pub(super) fn of(&self, assumed: Assumption) -> &[(u16, u8)] {
        let facts = &self.spans[fact_index(assumed)].facts;
        &self.facts[facts.start as usize..facts.end as usize]
    }

    /// The fewest moves from an assumption to a fact.
    pub(super) fn moves_to(&self, assumed: Assumption, goal: usize) -> Option<Vec<Move>> {
        let span = &self.spans[fact_index(assumed)];
        let place = self.of(assumed).iter().position(|&(fact, _)| usize::from(fact) == goal)?;
        Some(moves_in(
            self.supports[span.facts.start as usize + place],
            &self.moves[span.first_move as usize..],
        ))
    }
}
