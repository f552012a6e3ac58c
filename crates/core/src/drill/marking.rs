//! Marks an answer against every instance of the technique, not just the one that the drill was made for.

use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, CandidateSet, Grid, Position};
use crate::ladder::Options;
use crate::ladder::climber::Climber;
use crate::proof::{Family, Step, Technique, Tier};
use crate::techniques::{Finds, Keep, Survey, find};

/// What a player says that the technique places and removes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "DrillAnswer"))]
#[serde(default)]
pub struct Answer {
    pub placements: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The technique gives all that was marked, and that is all of some instance.
    Right,
    /// The technique gives all that was marked, but each instance gives more.
    Partial,
    /// Nothing was marked, or something that the technique does not give.
    Wrong,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Marking {
    pub verdict: Verdict,
    /// The instance nearest to an answer that is not wrong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step: Option<Step>,
}

/// Marks an answer. Any instance of the technique counts, and so do several at once.
pub fn check_drill(position: &Position, technique: Technique, answer: &Answer) -> Marking {
    let Review { unexplained, nearest } = review(position, technique, answer);
    let Some((missed, step)) = nearest.filter(|_| unexplained.len() == 0) else {
        return Marking { verdict: Verdict::Wrong, step: None };
    };
    // Chains are too many to list, and the player's own may give less than the smallest does.
    let is_whole = missed == 0 || !is_listable(technique);
    Marking { verdict: if is_whole { Verdict::Right } else { Verdict::Partial }, step: Some(step) }
}

pub(super) struct Review {
    /// What was marked, and no instance gives.
    pub(super) unexplained: Effect,
    /// The nearest instance that gives some of the answer, and how many of its conclusions were missed.
    pub(super) nearest: Option<(usize, Step)>,
}

pub(super) fn review(position: &Position, technique: Technique, answer: &Answer) -> Review {
    let grid = &Grid::new(position);
    let marked = Effect::of(grid, &answer.placements, &answer.eliminations);
    let (mut unexplained, mut nearest) = (marked, None);
    for step in instances(position, technique, &marked.removed) {
        let effect = Effect::of(grid, &step.placements, &step.eliminations);
        // A player may go on to fill a square that the step settles, but a single has to be found.
        let follow_ups = if step.placements.is_empty() { &answer.placements[..] } else { &[] };
        let allowed = effect.followed_by(grid, follow_ups);
        let [missed, extra] = [effect.without(&marked).len(), marked.without(&allowed).len()];
        unexplained = unexplained.without(&allowed);
        let distance = (missed, extra, step.size());
        if extra < marked.len() && nearest.as_ref().is_none_or(|(least, _)| distance < *least) {
            nearest = Some((distance, step));
        }
    }
    Review { unexplained, nearest: nearest.map(|((missed, ..), step)| (missed, step)) }
}

pub(super) fn is_listable(technique: Technique) -> bool {
    technique.tier() == Tier::Plain || technique.family() == Family::Exotic
}

/// The steps that remove one of `targets`.
pub(super) fn instances(position: &Position, technique: Technique, targets: &CandidateSet) -> Vec<Step> {
    let options = Options::only(&[technique]);
    let Ok(climber) = Climber::silent(position, &options) else { return Vec::new() };
    let keep = if is_listable(technique) { Keep::Every } else { Keep::EachConclusion };
    // A single that no mark opposes removes nothing.
    let targets =
        if technique.family() == Family::Singles { climber.targets } else { climber.targets & *targets };
    let mut finds = Finds::new(keep, targets);
    for &technique in &climber.techniques {
        find(technique, &Survey::new(&Grid::new(position)), &mut finds);
    }
    finds.into_steps()
}

/// What conclusions do to a grid: a placement also removes its rivals.
#[derive(Clone, Copy)]
pub(super) struct Effect {
    pub(super) placed: CandidateSet,
    pub(super) removed: CandidateSet,
}

impl Effect {
    fn of(grid: &Grid, placements: &[Candidate], eliminations: &[Candidate]) -> Self {
        let mut removed: CandidateSet = eliminations.iter().copied().collect();
        for placement in placements {
            removed |= placement.rivals() & *grid.candidates();
        }
        Self { placed: placements.iter().copied().collect(), removed }
    }

    /// Adds those of `placements` that are all that the removals leave in their squares.
    fn followed_by(mut self, grid: &Grid, placements: &[Candidate]) -> Self {
        let struck = self.removed;
        for &placement in placements {
            let lost = struck.digits_in(placement.cell);
            if !lost.is_empty() && (grid.marks(placement.cell) - lost).single() == Some(placement.digit) {
                self.placed.insert(placement);
                self.removed |= placement.rivals();
            }
        }
        self
    }

    fn without(&self, other: &Self) -> Self {
        Self { placed: self.placed - other.placed, removed: self.removed - other.removed }
    }

    fn len(&self) -> usize {
        self.placed.len() + self.removed.len()
    }
}
