//! Reads a branch as a net: which earlier moves force each move.

use crate::grid::{Candidate, CandidateSet, Grid, Truth};
use crate::proof::{Assumption, Branch, Family, Step};

/// The truth and the placement of a step that is a single.
pub(super) fn single(step: &Step) -> Option<(Truth, Candidate)> {
    match (&step.basis[..], &step.placements[..]) {
        (&[truth], &[placed]) if step.technique.family() == Family::Singles && truth.contains(placed) => {
            Some((truth, placed))
        }
        _ => None,
    }
}

/// How some candidates came to be false.
#[derive(Clone, Copy)]
pub(super) struct Loss {
    /// The fact that it follows on from, unless nothing was lost.
    pub(super) from: Option<usize>,
    /// What that fact rules out.
    pub(super) direct: CandidateSet,
    /// What other facts rule out.
    pub(super) recalled: CandidateSet,
}

/// The facts of a branch, from its assumption on.
pub(super) struct Net {
    pub(super) facts: Vec<Assumption>,
    /// For each fact, what forced it. The assumption and the results of inner proofs have nothing.
    pub(super) losses: Vec<Option<Loss>>,
}

impl Net {
    pub(super) fn read(grid: &Grid, branch: &Branch) -> Self {
        let mut net = Self { facts: vec![branch.assume], losses: vec![None] };
        for inner in &branch.steps {
            let loss = single(inner)
                .map(|(truth, placed)| net.loss(&(grid.options(truth) - CandidateSet::of(placed))));
            for fact in inner.conclusions() {
                net.facts.push(fact);
                net.losses.push(loss);
            }
        }
        net
    }

    /// Follows on from the latest fact that rules out all of `lost`, or else from the latest that rules out any.
    pub(super) fn loss(&self, lost: &CandidateSet) -> Loss {
        let takes_all = |&fact: &Assumption| !lost.is_empty() && (*lost - fact.strikes()).is_empty();
        let from =
            self.facts.iter().rposition(takes_all).or_else(|| self.latest_against(lost, self.facts.len()));
        let direct = from.map_or(CandidateSet::EMPTY, |from| *lost & self.facts[from].strikes());
        Loss { from, direct, recalled: *lost - direct }
    }

    /// The latest of the first `count` facts that rules out any of `lost`.
    pub(super) fn latest_against(&self, lost: &CandidateSet, count: usize) -> Option<usize> {
        self.facts[..count].iter().rposition(|&fact| lost.intersects(&fact.strikes()))
    }

    /// Whether each move is a single that one earlier placement forces.
    pub(super) fn is_tree(&self) -> bool {
        let is_simple = |loss: &Loss| loss.from.is_some() && loss.recalled.is_empty();
        self.facts[0].on && self.losses[1..].iter().all(|loss| loss.as_ref().is_some_and(is_simple))
    }

    /// Whether each move follows from the one before.
    pub(super) fn is_line(&self) -> bool {
        self.is_tree()
            && self.losses.iter().flatten().enumerate().all(|(index, loss)| loss.from == Some(index))
    }

    /// The candidates of `lost`, gathered by the earliest fact that rules them out.
    pub(super) fn by_cause(&self, mut lost: CandidateSet) -> Vec<(usize, CandidateSet)> {
        let mut groups = Vec::new();
        for (index, &fact) in self.facts.iter().enumerate() {
            let struck = lost & fact.strikes();
            if !struck.is_empty() {
                groups.push((index, struck));
                lost -= struck;
            }
        }
        groups
    }
}

/// The truth whose options are the arms of a kraken: three or more chains that all give the step's conclusions.
/// A contradiction may be one when it is read backwards from where it breaks.
pub(super) fn kraken(grid: &Grid, step: &Step) -> Option<Truth> {
    match (&step.basis[..], &step.branches[..]) {
        (&[source], arms @ [_, _, _, ..]) => {
            arms.iter().all(|arm| arm.breaks.is_none() && Net::read(grid, arm).is_line()).then_some(source)
        }
        ([], [only]) => only.breaks.filter(|&broken| {
            let net = Net::read(grid, only);
            net.is_tree() && net.by_cause(grid.options(broken)).len() > 2
        }),
        _ => None,
    }
}
