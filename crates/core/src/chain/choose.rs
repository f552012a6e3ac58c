//! Whether some statements can hold together. The verifier has its own search, and checks what this one finds.

use std::cell::Cell;

use super::argument::union;
use crate::grid::{Candidate, CandidateSet};

/// Far more than any real chain takes, and a fraction of a second.
const BUDGET: usize = 1_500_000;

pub(super) struct Chooser {
    work_left: Cell<usize>,
}

impl Chooser {
    pub(super) fn new() -> Self {
        Self { work_left: Cell::new(BUDGET) }
    }

    pub(super) fn gave_up(&self) -> bool {
        self.work_left.get() == 0
    }

    /// Charges work to the budget, and says whether any is left.
    pub(super) fn spend(&self, work: usize) -> bool {
        self.work_left.set(self.work_left.get().saturating_sub(work));
        !self.gave_up()
    }

    /// Whether no live candidate can be taken from each set without two being rivals.
    /// Once the budget is spent, nothing is shown to be impossible.
    pub(super) fn is_impossible(&self, live: CandidateSet, sets: &[CandidateSet]) -> bool {
        if !self.spend(sets.len() + 1) {
            return false;
        }
        let Some(tightest) = sets.iter().map(|&set| set & live).min_by_key(CandidateSet::len) else {
            return false;
        };
        tightest.iter().all(|option| self.refutes(live, sets, option))
    }

    /// Whether the sets leave no room for this candidate.
    pub(super) fn refutes(&self, live: CandidateSet, sets: &[CandidateSet], candidate: Candidate) -> bool {
        let unmet: Vec<_> = sets.iter().copied().filter(|set| !set.contains(candidate)).collect();
        self.is_impossible(live - candidate.rivals(), &unmet)
    }

    /// The live candidates that are false wherever each of the sets holds a true one.
    pub(super) fn excluded_by(&self, live: CandidateSet, sets: &[CandidateSet]) -> CandidateSet {
        if let [only] = sets {
            return (*only & live).common_rivals() & live;
        }
        let near = (union(sets) & live).iter().fold(CandidateSet::EMPTY, |all, member| all | member.rivals());
        (near & live).iter().filter(|&candidate| self.refutes(live, sets, candidate)).collect()
    }
}
