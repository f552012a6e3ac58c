//! Trees of two-way links, along which candidates are true and false in turn.

use crate::grid::{Candidate, CandidateSet, Grid, Truth};

/// A candidate of a tree.
#[derive(Clone, Copy)]
pub(super) struct Twig {
    pub(super) candidate: Candidate,
    /// The count of links from a root. Its parity is the colour.
    pub(super) depth: usize,
    /// The index of the twig before it, and the truth that holds just the two.
    pub(super) parent: Option<(usize, Truth)>,
}

/// The two-way links of a grid: houses with two places for a digit, and perhaps squares with two digits.
#[derive(Clone, Copy)]
pub(super) struct TwoWayLinks<'a> {
    pub(super) grid: &'a Grid,
    pub(super) within_squares: bool,
}

impl TwoWayLinks<'_> {
    /// Every candidate linked to `roots`, nearest first.
    pub(super) fn tree(self, roots: &CandidateSet) -> Vec<Twig> {
        let mut tree: Vec<_> =
            roots.iter().map(|candidate| Twig { candidate, depth: 0, parent: None }).collect();
        let mut reached = *roots;
        let mut index = 0;
        while let Some(&Twig { candidate, depth, .. }) = tree.get(index) {
            for truth in candidate.truths() {
                if let Some(other) = self.partner(candidate, truth)
                    && !reached.contains(other)
                {
                    reached.insert(other);
                    tree.push(Twig { candidate: other, depth: depth + 1, parent: Some((index, truth)) });
                }
            }
            index += 1;
        }
        tree
    }

    #[inline]
    fn partner(self, Candidate { cell, digit }: Candidate, truth: Truth) -> Option<Candidate> {
        match truth {
            Truth::House(house, _) => {
                Some(Candidate::new(self.grid.places_in(house, digit).without(cell).single()?, digit))
            }
            Truth::Cell(_) if self.within_squares => {
                Some(Candidate::new(cell, self.grid.marks(cell).without(digit).single()?))
            }
            Truth::Cell(_) => None,
        }
    }
}

/// The twigs from a root to `end`.
pub(super) fn path(tree: &[Twig], end: Twig) -> Vec<Twig> {
    let mut path = vec![end];
    while let Some((parent, _)) = path[0].parent {
        path.insert(0, tree[parent]);
    }
    path
}

/// Linked candidates in two colours, one of which is all true and the other all false.
pub(super) struct Cluster {
    pub(super) colours: [CandidateSet; 2],
    /// The candidates that each colour would rule out.
    pub(super) strikes: [CandidateSet; 2],
}

impl Cluster {
    /// The clusters among `pool`.
    pub(super) fn all(links: TwoWayLinks, pool: &CandidateSet) -> Vec<Self> {
        let mut clusters = Vec::new();
        let mut seen = CandidateSet::EMPTY;
        for root in pool.iter() {
            if seen.contains(root) || root.truths().iter().all(|&truth| links.partner(root, truth).is_none())
            {
                continue;
            }
            let mut cluster = Self { colours: [CandidateSet::EMPTY; 2], strikes: [CandidateSet::EMPTY; 2] };
            for Twig { candidate, depth, .. } in links.tree(&CandidateSet::of(root)) {
                seen.insert(candidate);
                cluster.colours[depth % 2].insert(candidate);
                let strikes = &mut cluster.strikes[depth % 2];
                strikes[candidate.digit] |= candidate.cell.peers() & links.grid.places(candidate.digit);
                if links.within_squares {
                    for other in links.grid.marks(candidate.cell).without(candidate.digit) {
                        strikes[other].insert(candidate.cell);
                    }
                }
            }
            clusters.push(cluster);
        }
        clusters
    }
}
