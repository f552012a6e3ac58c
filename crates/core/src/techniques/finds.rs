//! Collects what finders offer, and tells them what is still worth looking for.

use super::limits::Limits;
use crate::grid::{Candidate, CandidateSet};
use crate::proof::Step;

/// Enough for every ordinary position. A unit is about one pass of an inner loop.
const WORK_BUDGET: usize = 40_000_000;

/// Which steps a search is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    /// Every instance, even one that adds no conclusion. For plain patterns, which are few.
    Every,
    /// For each conclusion, its smallest proof.
    EachConclusion,
    /// Only the smallest proofs of all, one for each conclusion that they reach.
    Smallest,
}

pub(crate) struct Finds {
    keep: Keep,
    targets: CandidateSet,
    /// The targets whose removal leads to a digit, which is worth a slightly larger proof.
    favoured: CandidateSet,
    max_size: usize,
    /// The largest proof wanted for a target that is not favoured.
    max_other_size: usize,
    limits: Limits,
    work_left: Option<usize>,
    fell_short: bool,
    is_hurried: bool,
    /// The candidates that the steps so far settle, by the size of the smallest step that does.
    settled: Vec<(usize, CandidateSet)>,
    steps: Vec<Step>,
}

impl Finds {
    /// Looks for steps that remove one of `targets` or place a rival of one.
    pub(crate) fn new(keep: Keep, targets: CandidateSet) -> Self {
        Self {
            keep,
            targets,
            favoured: CandidateSet::EMPTY,
            max_size: usize::MAX,
            max_other_size: usize::MAX,
            limits: Limits::NONE,
            work_left: Some(WORK_BUDGET),
            fell_short: false,
            is_hurried: false,
            settled: Vec::new(),
            steps: Vec::new(),
        }
    }

    pub(crate) fn favouring(self, favoured: CandidateSet) -> Self {
        Self { favoured: favoured & self.targets, ..self }
    }

    pub(crate) fn within(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Settles for the first good proof, where a search would go on to shorten it.
    pub(crate) fn hurried(self, is_hurried: bool) -> Self {
        Self { is_hurried, ..self }
    }

    pub(crate) fn is_hurried(&self) -> bool {
        self.is_hurried
    }

    pub(crate) fn favoured(&self) -> &CandidateSet {
        &self.favoured
    }

    pub(crate) fn limits(&self) -> Limits {
        self.limits
    }

    /// The candidates worth trying to remove. Where the solution is known, its digits are left out;
    /// candidates that are already gone may be in.
    pub(crate) fn targets(&self) -> &CandidateSet {
        &self.targets
    }

    pub(crate) fn narrow_targets(&mut self, kept: CandidateSet) {
        self.targets &= kept;
        self.favoured &= kept;
    }

    pub(crate) fn keep(&self) -> Keep {
        self.keep
    }

    /// The largest proof still wanted. It shrinks as a search for the smallest goes on.
    pub(crate) fn max_size(&self) -> usize {
        self.max_size
    }

    pub(crate) fn max_size_for(&self, target: Candidate) -> usize {
        if self.favoured.contains(target) { self.max_size } else { self.max_other_size }
    }

    pub(crate) fn limit_size(&mut self, max_size: usize) {
        self.max_size = self.max_size.min(max_size);
        self.max_other_size = self.max_other_size.min(max_size);
    }

    /// Tightens the limits for a proof that is yet to be built and offered.
    pub(crate) fn expect(&mut self, target: Candidate, size: usize) {
        self.tighten(self.favoured.contains(target), size);
    }

    /// Hands over the steps so far, and from now on wants only those that would beat them.
    pub(crate) fn demand_better(&mut self) -> Vec<Step> {
        let steps = self.take_steps();
        for step in &steps {
            let size = step.size();
            if self.favoured.is_empty() || self.favours(step) {
                self.limit_size(size.saturating_sub(1));
            }
            self.max_other_size = self.max_other_size.min(size.saturating_sub(1));
        }
        steps
    }

    /// The targets that no step of at most `size` removes yet.
    pub(crate) fn open_targets(&self, size: usize) -> CandidateSet {
        if size > self.max_size {
            return CandidateSet::EMPTY;
        }
        self.unsettled(if size > self.max_other_size { self.favoured } else { self.targets }, size)
    }

    /// Whether a proof of this size for these eliminations would be kept: ask before building one.
    pub(crate) fn wants(&self, eliminations: &CandidateSet, size: usize) -> bool {
        eliminations.intersects(&self.targets) && eliminations.intersects(&self.open_targets(size))
    }

    /// The largest proof still wanted for one elimination.
    pub(crate) fn largest_wanted(&self, target: Candidate) -> usize {
        let known = self.settled.iter().filter(|(_, settled)| settled.contains(target));
        known.fold(self.max_size, |largest, (size, _)| largest.min(size.saturating_sub(1)))
    }

    pub(crate) fn wants_placement(&self, placement: Candidate, size: usize) -> bool {
        let new = self.unsettled(CandidateSet::of(placement), size);
        size <= self.max_size && !new.is_empty() && self.serves_a_target(placement)
    }

    pub(crate) fn offer(&mut self, step: Step) {
        let size = step.size();
        let mut settled: CandidateSet = step.eliminations.iter().copied().collect();
        if !self.wants(&settled, size)
            && !step.placements.iter().any(|&placed| self.wants_placement(placed, size))
        {
            return;
        }
        if self.keep == Keep::Every {
            return self.steps.push(step);
        }
        self.tighten(self.favours(&step), size);
        step.placements.iter().for_each(|&placed| settled.insert(placed));
        match self.settled.iter_mut().find(|(known, _)| *known == size) {
            Some((_, known)) => *known |= settled,
            None => self.settled.push((size, settled)),
        }
        self.steps.push(step);
    }

    /// Charges work to the budget. Once it returns false the finder must stop, and has given up.
    #[inline]
    pub(crate) fn spend(&mut self, work: usize) -> bool {
        self.work_left = self.work_left.and_then(|left| left.checked_sub(work));
        self.work_left.is_some()
    }

    /// The work charged to the present budget.
    pub(crate) fn spent(&self) -> usize {
        WORK_BUDGET - self.work_left.unwrap_or(0)
    }

    /// Notes that a search cut a corner to save work, and so may have missed a step.
    pub(crate) fn fall_short(&mut self) {
        self.fell_short = true;
    }

    /// Whether the budget ran out since the last call. The next finder gets a fresh one.
    pub(crate) fn take_gave_up(&mut self) -> bool {
        self.work_left.replace(WORK_BUDGET).is_none() | std::mem::take(&mut self.fell_short)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// The steps in the order found, less those whose every conclusion has a smaller proof.
    pub(crate) fn into_steps(mut self) -> Vec<Step> {
        self.take_steps()
    }

    fn take_steps(&mut self) -> Vec<Step> {
        let mut steps = std::mem::take(&mut self.steps);
        steps.retain(|step| {
            step.size() <= if self.favours(step) { self.max_size } else { self.max_other_size }
        });
        if self.keep == Keep::EachConclusion && self.settled.len() > 1 {
            steps.retain(|step| {
                let conclusions = step.conclusions().map(|conclusion| conclusion.candidate()).collect();
                step.size()
                    .checked_sub(1)
                    .is_none_or(|smaller| !self.unsettled(conclusions, smaller).is_empty())
            });
        }
        steps
    }

    fn favours(&self, step: &Step) -> bool {
        !step.placements.is_empty()
            || step.eliminations.iter().any(|&removed| self.favoured.contains(removed))
    }

    fn tighten(&mut self, is_favoured: bool, size: usize) {
        if self.keep == Keep::EachConclusion {
            return;
        }
        if self.favoured.is_empty() {
            self.limit_size(size);
        } else if is_favoured {
            self.limit_size(size);
            while self.max_other_size > 0 && with_allowance(self.max_other_size) >= size {
                self.max_other_size -= 1;
            }
        } else {
            self.limit_size(with_allowance(size));
            self.max_other_size = self.max_other_size.min(size);
        }
    }

    fn unsettled(&self, mut candidates: CandidateSet, size: usize) -> CandidateSet {
        for (_, settled) in self.settled.iter().filter(|(known, _)| *known <= size) {
            candidates -= *settled;
        }
        candidates
    }

    fn serves_a_target(&self, placement: Candidate) -> bool {
        placement.rivals().intersects(&self.targets)
    }
}

/// The largest proof that is about as easy to follow as one of this size.
fn with_allowance(size: usize) -> usize {
    size + 1 + size / 8
}
