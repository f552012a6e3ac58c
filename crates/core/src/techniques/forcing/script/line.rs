//! One line of a script: a forced move, a pattern or an inner contradiction.

use super::Script;
use crate::grid::{Candidate, CandidateSet, Grid, HouseKind, Truth};
use crate::proof::{Step, Technique};
use crate::techniques::exotic::Tridagon;
use crate::techniques::forcing::board::Board;
use crate::techniques::forcing::geometry::Move;
use crate::techniques::singles;

#[derive(Clone)]
pub(in crate::techniques::forcing) struct ScriptLine {
    pub reason: Reason,
    /// The candidates that must be gone before it.
    pub(super) needs: CandidateSet,
    pub(super) strikes: CandidateSet,
}

#[derive(Clone)]
pub(in crate::techniques::forcing) enum Reason {
    Forced(Move, Truth),
    /// A step without branches.
    Pattern(Box<Step>),
    /// An inner contradiction.
    Refuted(Script),
}

impl ScriptLine {
    pub(super) fn forced(forced: Move, by: Truth) -> Self {
        let strikes = forced.rivals();
        Self { reason: Reason::Forced(forced, by), needs: by.members() & strikes, strikes }
    }

    /// `live` holds the candidates among which the pattern was found.
    pub fn pattern(step: Step, live: &CandidateSet) -> Self {
        let members = step.basis.iter().fold(CandidateSet::EMPTY, |all, truth| all | truth.members());
        let strikes = step.eliminations.iter().copied().collect();
        Self { reason: Reason::Pattern(Box::new(step)), needs: members - *live, strikes }
    }

    /// Places a tridagon's guardian, if just one is left.
    pub fn guardian(tridagon: &Tridagon, live: &CandidateSet) -> Option<Self> {
        let left = tridagon.guardians & *live;
        let last = left.iter().next().filter(|_| left.len() == 1)?;
        let step = Step { placements: vec![last], ..tridagon.step(&left) };
        Some(Self {
            reason: Reason::Pattern(Box::new(step)),
            needs: tridagon.guardians - left,
            strikes: last.rivals(),
        })
    }

    pub fn refuted(mut script: Script, live: &CandidateSet) -> Self {
        let needs = script.trim(live);
        let strikes = CandidateSet::of(script.assume.candidate());
        Self { reason: Reason::Refuted(script), needs, strikes }
    }

    pub fn size(&self) -> usize {
        match &self.reason {
            Reason::Forced(..) => 1,
            Reason::Pattern(step) => step.size(),
            Reason::Refuted(script) => script.size(),
        }
    }

    pub fn placement(&self) -> Option<Candidate> {
        match &self.reason {
            Reason::Forced(forced, _) => forced.placement(),
            Reason::Pattern(step) => step.placements.first().copied(),
            Reason::Refuted(_) => None,
        }
    }

    pub fn play_on(&self, grid: &mut Grid) {
        match self.placement() {
            Some(placed) => grid.place(placed),
            None => grid.eliminate_all(&self.strikes),
        }
    }

    pub fn play(&self, board: &mut Board) {
        match (&self.reason, self.placement()) {
            (Reason::Forced(forced, _), _) => board.play(*forced, drop),
            (_, Some(placed)) => board.play(Move::placing(placed), drop),
            _ => self.strikes.iter().for_each(|struck| board.strike(struck)),
        }
    }

    pub(super) fn into_step(self, live: &CandidateSet) -> Step {
        let eliminations = self.strikes & *live;
        match self.reason {
            Reason::Forced(forced, by) => match (forced.placement(), by) {
                (Some(placement), _) => singles::step(by, placement),
                (None, Truth::House(house, _)) if house.kind() == HouseKind::Box => {
                    Step::eliminating(Technique::Pointing, vec![by], &eliminations)
                }
                (None, _) => Step::eliminating(Technique::Claiming, vec![by], &eliminations),
            },
            Reason::Pattern(step) if !step.placements.is_empty() => *step,
            Reason::Pattern(step) => Step { eliminations: eliminations.to_vec(), ..*step },
            Reason::Refuted(script) => script.into_refutation(live),
        }
    }
}
