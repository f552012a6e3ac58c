//! Colouring: two-way links split candidates into two colours, one all true and the other all false.
//!
//! `basis` holds only the links that the conclusion needs, and `chains` only the candidates on the way. Along a
//! chain the colours alternate.
//!
//! - `Trap`: `chains[0]` runs from one colour to the other, and what goes sees both ends. In multi-colouring
//!   the chain crosses from one cluster to another, which begins at a square of `groups[1]`; `groups` holds
//!   the chain's squares in each.
//! - `Wrap`: the colour at the even places of every chain is false. Either the ends of `chains[0]` are rivals,
//!   or in a Medusa `cover[0]` is a truth that the colour would empty. Chains of three carry the result to the
//!   rest of the colour.

mod tree;

use self::tree::{Cluster, Twig, TwoWayLinks, path};
use super::one_digit::open_digits;
use super::{Finds, Survey};
use crate::grid::{Candidate, CandidateSet, Truth};
use crate::proof::{Step, Technique, Variant};

pub(super) fn find(technique: Technique, survey: &Survey, finds: &mut Finds) {
    let links = TwoWayLinks { grid: survey.grid, within_squares: technique == Technique::Medusa };
    let mut painter = Painter { technique, links, finds };
    if links.within_squares {
        return painter.paint(survey.grid.candidates());
    }
    for digit in open_digits(survey, painter.finds) {
        painter.paint(&CandidateSet::of_digit(digit, survey.grid.places(digit)));
    }
}

struct Painter<'a> {
    technique: Technique,
    links: TwoWayLinks<'a>,
    finds: &'a mut Finds,
}

impl Painter<'_> {
    fn paint(&mut self, pool: &CandidateSet) {
        let clusters = Cluster::all(self.links, pool);
        for (index, cluster) in clusters.iter().enumerate() {
            if self.technique == Technique::MultiColouring {
                clusters[index + 1..].iter().for_each(|other| self.bridges([cluster, other]));
            } else if cluster.colours[0].len() > 1 || cluster.colours[1].len() > 1 {
                self.traps(cluster);
                self.wrap(cluster, 0);
                self.wrap(cluster, 1);
            }
        }
    }

    fn traps(&mut self, cluster: &Cluster) {
        for target in (cluster.strikes[0] & cluster.strikes[1] & *self.finds.targets()).iter() {
            let rivals = target.rivals();
            let tree = self.links.tree(&(rivals & cluster.colours[0]));
            let end = tree.iter().find(|twig| twig.depth % 2 == 1 && rivals.contains(twig.candidate));
            // Both ends of one link are locked candidates.
            if let Some(&end) = end.filter(|end| end.depth > 1) {
                self.offer_trap(&[path(&tree, end)]);
            }
        }
    }

    /// Where a colour of one cluster sees a colour of the other, one of their opposites is true.
    fn bridges(&mut self, [near, far]: [&Cluster; 2]) {
        for (a, b) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            if !near.strikes[1 - a].intersects(&far.colours[1 - b]) {
                continue;
            }
            for target in (near.strikes[a] & far.strikes[b] & *self.finds.targets()).iter() {
                let trees = [near.colours[a], far.colours[b]]
                    .map(|colour| self.links.tree(&(target.rivals() & colour)));
                let may_bridge = |twig: &&Twig| twig.depth % 2 == 1 && twig.candidate != target;
                let mut best: Option<[Twig; 2]> = None;
                for &from in trees[0].iter().filter(may_bridge) {
                    for &to in trees[1].iter().filter(may_bridge) {
                        let is_shorter =
                            best.is_none_or(|[one, other]| from.depth + to.depth < one.depth + other.depth);
                        if is_shorter && from.candidate.is_rival(to.candidate) {
                            best = Some([from, to]);
                        }
                    }
                }
                if let Some([from, to]) = best {
                    self.offer_trap(&[path(&trees[0], from), path(&trees[1], to)]);
                }
            }
        }
    }

    /// Offers the chain that runs out along one path and back along the other, if there are two.
    fn offer_trap(&mut self, paths: &[Vec<Twig>]) {
        let mut step = Step::new(self.technique, Vec::new());
        let mut chain = Vec::new();
        for (index, path) in paths.iter().enumerate() {
            let (chain_end, basis_end) = (chain.len(), step.basis.len());
            for twig in path {
                chain.insert(if index == 0 { chain.len() } else { chain_end }, twig.candidate);
                if let Some((_, link)) = twig.parent.filter(|_| twig.depth % 2 == 1) {
                    step.basis.insert(if index == 0 { step.basis.len() } else { basis_end }, link);
                }
            }
            if paths.len() > 1 {
                step.groups.push(path.iter().map(|twig| twig.candidate.cell).collect());
            }
        }
        let struck = chain[0].rivals() & chain[chain.len() - 1].rivals() & *self.links.grid.candidates();
        step.chains.push(chain.iter().map(|&candidate| candidate.into()).collect());
        self.finds.offer(Step { eliminations: struck.to_vec(), variant: Some(Variant::Trap), ..step });
    }

    /// Offers the removal of a colour that sees itself or would empty a truth.
    fn wrap(&mut self, cluster: &Cluster, colour: usize) {
        let (members, strikes) = (&cluster.colours[colour], &cluster.strikes[colour]);
        if !members.intersects(self.finds.targets()) {
            return;
        }
        for root in (*members & *strikes).iter() {
            self.offer_wrap(root, &[root], None);
        }
        if self.technique != Technique::Medusa {
            return;
        }
        let grid = self.links.grid;
        let uncoloured = *strikes - cluster.colours[0] - cluster.colours[1];
        for first in uncoloured.iter() {
            for truth in first.truths() {
                let is_emptied = match truth {
                    Truth::Cell(cell) => {
                        grid.marks(cell).first() == Some(first.digit)
                            && grid.marks(cell).iter().all(|digit| uncoloured[digit].contains(cell))
                    }
                    Truth::House(house, digit) => {
                        let places = grid.places_in(house, digit);
                        places.first() == Some(first.cell) && places.is_subset(uncoloured[digit])
                    }
                };
                if is_emptied && let Some(root) = (first.rivals() & *members).iter().next() {
                    self.offer_wrap(root, &(grid.options(truth) - root.rivals()).to_vec(), Some(truth));
                }
            }
        }
    }

    /// The colour of `root` is false, since it would rule out all the `victims`.
    fn offer_wrap(&mut self, root: Candidate, victims: &[Candidate], emptied: Option<Truth>) {
        let tree = self.links.tree(&CandidateSet::of(root));
        let mut step = Step { variant: Some(Variant::Wrap), ..Step::new(self.technique, Vec::new()) };
        let mut struck = CandidateSet::of(root);
        for &victim in victims {
            let strikes = |twig: &&Twig| twig.depth.is_multiple_of(2) && twig.candidate.is_rival(victim);
            let Some(&witness) = tree.iter().find(strikes) else { return };
            if !struck.contains(witness.candidate) {
                carry(&mut step, &mut struck, &path(&tree, witness), true);
            }
        }
        if step.chains.is_empty() {
            return;
        }
        step.basis.extend(emptied);
        step.cover.extend(emptied);
        step.eliminations = struck.to_vec();
        self.finds.offer(step.clone());

        // The rest of the colour goes too, by a longer proof.
        for &twig in tree.iter().filter(|twig| twig.depth % 2 == 0) {
            if !struck.contains(twig.candidate) {
                carry(&mut step, &mut struck, &path(&tree, twig)[twig.depth - 2..], false);
            }
        }
        self.finds.offer(Step { eliminations: struck.to_vec(), ..step });
    }
}

/// Carries the falsehood of the first twig along `path`, and with `both_ways` its truth too.
fn carry(step: &mut Step, struck: &mut CandidateSet, path: &[Twig], both_ways: bool) {
    for twig in &path[1..] {
        if twig.depth % 2 == 0 {
            struck.insert(twig.candidate);
        }
        if let Some((_, link)) = twig.parent
            && (both_ways || twig.depth % 2 == 1)
            && !step.basis.contains(&link)
        {
            step.basis.push(link);
        }
    }
    step.chains.push(path.iter().map(|twig| twig.candidate.into()).collect());
}
