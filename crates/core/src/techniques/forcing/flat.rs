//! The smallest step of forcing by singles: contradictions and proofs by cases, from one pass over the
//! assumptions.

use super::board::Board;
use super::cases::Cases;
use super::geometry::Move;
use super::outcomes::Outcomes;
use super::script::Script;
use super::tracer::{Break, EXACT_MOVES, Scope, Tracer};
use crate::grid::{Candidate, CandidateSet, Grid, Truth};
use crate::proof::{Assumption, Technique};
use crate::techniques::Finds;

/// Once proofs are bounded by this size, the other finders are quick, and one of them is likely to do better.
const TIGHT: usize = 4;
/// Below this, a target that is not favoured is unlikely to tighten the bound.
const LOOSE: usize = 7;

/// A search for those of the four forcing techniques made of singles that the caller names.
pub(crate) struct Forcing<'a> {
    techniques: &'a [Technique],
    live: &'a CandidateSet,
    board: Board,
    tracer: Tracer,
    /// The targets to seek contradictions for.
    refutable: CandidateSet,
    /// Those that have not had a quick look.
    unseen: CandidateSet,
    contradictions: Vec<(Candidate, Break, Vec<Move>)>,
}

impl<'a> Forcing<'a> {
    /// Takes a quick look for contradictions, whose size then bounds the other finders as well.
    pub(crate) fn begin(techniques: &'a [Technique], grid: &'a Grid, finds: &mut Finds) -> Self {
        let board = Board::new(grid);
        let refutes = techniques.contains(&Technique::Contradiction) && finds.limits().max_branches > 0;
        let refutable = if refutes { *grid.candidates() & *finds.targets() } else { CandidateSet::EMPTY };
        let mut forcing = Self {
            techniques,
            live: grid.candidates(),
            tracer: Tracer::new(&board),
            board,
            refutable,
            unseen: refutable,
            contradictions: Vec::new(),
        };
        forcing.glance(forcing.likeliest(finds), TIGHT + 1, finds);
        forcing.glance(forcing.unseen, LOOSE, finds);
        forcing
    }

    fn likeliest(&self, finds: &Finds) -> CandidateSet {
        if finds.favoured().is_empty() { self.unseen } else { self.unseen & *finds.favoured() }
    }

    /// Takes a quick look at each of `targets`, for as long as a proof of `size` is still wanted.
    fn glance(&mut self, targets: CandidateSet, size: usize, finds: &mut Finds) {
        for target in targets.iter() {
            if finds.max_size() < size {
                return;
            }
            self.unseen.remove(target);
            if let Some(max_moves) = finds.max_size_for(target).checked_sub(1) {
                self.trace(Assumption::new(target, true), Scope::quick(max_moves), finds);
            }
        }
    }

    /// Searches exactly and offers the steps. `to_beat` is the size of a step that the caller already has.
    pub(crate) fn finish(mut self, to_beat: Option<usize>, finds: &mut Finds) {
        let cases = Cases::new(self.techniques, &self.board, self.live, finds);
        let goals = if cases.is_empty() { CandidateSet::EMPTY } else { *self.live & *finds.targets() };
        // A placement always takes more moves than removing one of its rivals.
        let outcomes = &mut Outcomes::new(&goals, false);
        if self.refutable.is_empty() {
            self.deepen(&cases, outcomes, finds);
        } else {
            self.seek_smaller(to_beat.unwrap_or(usize::MAX), &cases, outcomes, finds);
            // Cases go first, so that they keep out a contradiction of the same size.
            cases.offer(outcomes, &self.board, self.live, finds);
            for script in self.scripts(finds) {
                finds.offer(script.into_refutation(self.live));
            }
        }
        if self.tracer.take_fell_short() {
            finds.fall_short();
        }
    }

    /// With no contradiction to bound the search, short cases go first: each move more costs many times as much.
    fn deepen(&mut self, cases: &Cases, outcomes: &mut Outcomes, finds: &mut Finds) {
        // A source's own truth counts towards the size, but on and off has none.
        let source_size = usize::from(!self.techniques.contains(&Technique::OnOffForcing));
        let longest =
            |finds: &Finds| finds.max_size().saturating_sub(source_size).min(finds.limits().max_moves);
        let (on, off) = cases.assumed(&self.board);
        let mut traced = 0;
        while traced < longest(finds) {
            traced = if finds.is_empty() && traced < EXACT_MOVES { traced + 1 } else { longest(finds) };
            let scope = Scope { overrun: usize::MAX, ..Scope::exact(traced) };
            self.trace_all(&on, true, scope, outcomes, finds);
            self.trace_all(&off, false, scope, outcomes, finds);
            cases.offer(outcomes, &self.board, self.live, finds);
        }
    }

    fn seek_smaller(&mut self, to_beat: usize, cases: &Cases, outcomes: &mut Outcomes, finds: &mut Finds) {
        let (on, off) = cases.assumed(&self.board);
        let refutable = self.refutable;
        self.glance(self.likeliest(finds), 0, finds);
        let mut size = self.size(finds).min(to_beat).min(finds.max_size().saturating_add(1));
        // Cases can beat every contradiction only if two of them have moves, so none has them all.
        let for_cases = |size: usize| size.saturating_sub(3).min(EXACT_MOVES);
        for target in refutable.iter() {
            let wanted = finds.max_size_for(target).saturating_sub(1);
            let shorter =
                if self.unseen.contains(target) { wanted } else { wanted.min(size.saturating_sub(2)) };
            let scope = Scope::exact(shorter.min(EXACT_MOVES).max(for_cases(size)));
            if self.trace_one(Assumption::new(target, true), scope, outcomes, finds) {
                size = self.size(finds).min(size);
            }
        }
        let max_moves = for_cases(size);
        self.trace_all(&(on - refutable), true, Scope::exact(max_moves), outcomes, finds);
        self.trace_all(&off, false, Scope::exact(max_moves + 1), outcomes, finds);

        // A version by cases splits on one of the contradiction's own truths.
        let mut options = CandidateSet::EMPTY;
        for script in self.scripts(finds) {
            options.insert(script.assume.candidate());
            script.truths().for_each(|truth| options |= truth.members() & on);
        }
        self.trace_all(&options, true, Scope::exact(size.saturating_sub(1)), outcomes, finds);
    }

    /// The size of the contradiction that would be offered.
    fn size(&self, finds: &Finds) -> usize {
        let wanted =
            self.contradictions.iter().filter(|(target, found, _)| found.moves < finds.max_size_for(*target));
        wanted.map(|(_, found, _)| found.moves + 1).max().unwrap_or(usize::MAX)
    }

    fn trace_all(
        &mut self,
        assumed: &CandidateSet,
        on: bool,
        scope: Scope,
        outcomes: &mut Outcomes,
        finds: &mut Finds,
    ) {
        for assumption in assumed.iter().map(|candidate| Assumption::new(candidate, on)) {
            if !self.trace_one(assumption, scope, outcomes, finds) {
                return;
            }
        }
    }

    /// Returns false, with nothing done, once the budget is spent.
    fn trace_one(
        &mut self,
        assumption: Assumption,
        scope: Scope,
        outcomes: &mut Outcomes,
        finds: &mut Finds,
    ) -> bool {
        let may_work = finds.spend(self.tracer.take_work());
        if may_work {
            self.trace(assumption, scope, finds);
            outcomes.record(assumption, &self.tracer);
        }
        may_work
    }

    fn trace(&mut self, assumption: Assumption, scope: Scope, finds: &mut Finds) {
        let target = assumption.candidate();
        let max_moves = scope.max_moves.min(finds.limits().max_moves);
        let Some(found) = self.tracer.run(Some(assumption), Scope { max_moves, ..scope }) else { return };
        if assumption.on && self.refutable.contains(target) && found.moves < finds.max_size_for(target) {
            finds.expect(target, found.moves + 1);
            self.contradictions.retain(|(other, known, _)| {
                known.moves < if *other == target { found.moves } else { finds.max_size_for(*other) }
            });
            self.contradictions.push((target, found, self.tracer.moves_of(found.support)));
        }
    }

    fn scripts(&self, finds: &Finds) -> Vec<Script> {
        let mut scripts = Vec::new();
        for (target, found, moves) in &self.contradictions {
            if finds.open_targets(found.moves + 1).contains(*target) {
                scripts.extend(Script::refuting(&self.board, *target, moves.clone(), Truth::at(found.truth)));
            }
        }
        scripts
    }
}
