//! Every conclusion of forcing by singles, with its smallest proof. The four techniques share their traces.

use super::board::Board;
use super::cases::Cases;
use super::geometry::Move;
use super::outcomes::Outcomes;
use super::script::Script;
use super::tracer::{Scope, Tracer};
use crate::grid::{Candidate, CandidateSet, Grid, Truth};
use crate::proof::{Assumption, Technique};
use crate::techniques::Finds;

pub(crate) struct Listing<'a> {
    live: &'a CandidateSet,
    board: Board,
    tracer: Tracer,
    scope: Scope,
    /// The candidates traced off, and on.
    traced: [CandidateSet; 2],
    /// Those whose trace was less exact than it should be.
    inexact: [CandidateSet; 2],
    outcomes: Outcomes,
    contradictions: Vec<(Candidate, Truth, Vec<Move>)>,
}

impl<'a> Listing<'a> {
    /// Prepares for those of `techniques` that are forcing by singles.
    pub(crate) fn new(techniques: &[Technique], grid: &'a Grid, finds: &Finds) -> Self {
        let board = Board::new(grid);
        // A case goes on past a break, to whatever the other cases reach.
        let overrun = if techniques.iter().any(|id| Cases::TECHNIQUES.contains(id)) { usize::MAX } else { 0 };
        Self {
            live: grid.candidates(),
            tracer: Tracer::new(&board),
            board,
            scope: Scope { overrun, ..Scope::exact(finds.max_size().min(finds.limits().max_moves)) },
            traced: [CandidateSet::EMPTY; 2],
            inexact: [CandidateSet::EMPTY; 2],
            outcomes: Outcomes::new(&(*grid.candidates() & *finds.targets()), true),
            contradictions: Vec::new(),
        }
    }

    pub(crate) fn covers(technique: Technique) -> bool {
        technique == Technique::Contradiction || Cases::TECHNIQUES.contains(&technique)
    }

    pub(crate) fn offer(&mut self, technique: Technique, finds: &mut Finds) {
        if technique != Technique::Contradiction {
            let cases = Cases::new(&[technique], &self.board, self.live, finds);
            let (on, off) = cases.assumed(&self.board);
            self.trace(on, true, finds);
            self.trace(off, false, finds);
            cases.offer(&self.outcomes, &self.board, self.live, finds);
        } else if finds.limits().max_branches > 0 {
            self.trace(*self.live & *finds.targets(), true, finds);
            self.contradictions
                .sort_by_cached_key(|(target, ..)| (target.digit.index() * 81 + target.cell.index()) as u32);
            for (target, breaks, moves) in &self.contradictions {
                if finds.open_targets(moves.len() + 1).contains(*target)
                    && let Some(script) = Script::refuting(&self.board, *target, moves.clone(), *breaks)
                {
                    finds.offer(script.into_refutation(self.live));
                }
            }
        }
    }

    fn trace(&mut self, assumed: CandidateSet, on: bool, finds: &mut Finds) {
        let side = usize::from(on);
        for candidate in (assumed - self.traced[side]).iter() {
            let assumption = Assumption::new(candidate, on);
            // Once the budget is spent, a narrow search still finds nearly every conclusion.
            let is_exact = finds.spend(self.tracer.take_work());
            let scope = if is_exact { self.scope } else { Scope { exact_moves: 0, ..self.scope } };
            if let Some(found) = self.tracer.run(Some(assumption), scope).filter(|_| on) {
                self.contradictions.push((
                    candidate,
                    Truth::at(found.truth),
                    self.tracer.moves_of(found.support),
                ));
            }
            self.outcomes.record(assumption, &self.tracer);
            if self.tracer.take_fell_short() || !is_exact {
                self.inexact[side].insert(candidate);
            }
        }
        self.traced[side] |= assumed;
        if self.inexact[side].intersects(&assumed) {
            finds.fall_short();
        }
    }
}
