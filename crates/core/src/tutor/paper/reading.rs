//! A step as it reads on paper: on the digits, with no more ruled out than it rests on.

use crate::grid::{CandidateSet, Grid, Truth};
use crate::proof::Step;

#[derive(Clone)]
pub(super) struct Reading {
    pub(super) step: Step,
    /// The candidates that the digits allow, and that must be out for the step to hold.
    pub(super) gone: CandidateSet,
}

impl Reading {
    /// `step` was found on `grid`, which has the digits of `bare` and fewer candidates.
    pub(super) fn new(bare: &Grid, grid: &Grid, step: Step) -> Self {
        Self { gone: options(bare, &step) - *grid.candidates(), step }
    }

    pub(super) fn grid(&self, bare: &Grid) -> Grid {
        let mut grid = bare.clone();
        grid.eliminate_all(&self.gone);
        grid
    }

    pub(super) fn removes(&self) -> CandidateSet {
        self.step.eliminations.iter().copied().collect()
    }

    /// The marks that have to be pencilled in to see the pattern.
    pub(super) fn marks(&self, bare: &Grid) -> CandidateSet {
        options(bare, &self.step) - self.gone
    }
}

/// Each square, and each digit in a house, whose options a step reads.
pub(super) fn truths(step: &Step) -> Vec<Truth> {
    let mut all: Vec<_> = step.deadly.iter().map(|square| Truth::Cell(square.cell)).collect();
    let inner =
        step.branches.iter().flat_map(|branch| branch.steps.iter().flat_map(truths).chain(branch.breaks));
    for truth in step.basis.iter().copied().chain(inner) {
        if !all.contains(&truth) {
            all.push(truth);
        }
    }
    all
}

fn options(grid: &Grid, step: &Step) -> CandidateSet {
    truths(step).into_iter().fold(CandidateSet::EMPTY, |all, truth| all | grid.options(truth))
}
