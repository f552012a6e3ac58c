//! Almost locked sets in the patterns that have words of their own.

use super::counting::count_room;
use super::phrases::all_of;
use crate::explain::chain::{LinkChain, StrongLink};
use crate::explain::marks::{Named, is_almost_locked, ruled_out_by};
use crate::explain::pen::Pen;
use crate::explain::types::Role;
use crate::grid::{Candidate, CandidateSet, CellSet, DigitSet, Grid, HouseSet, Truth};
use crate::message;
use crate::proof::Node;

/// ALS-XZ: two sets that compete for one digit, or for two.
pub(super) fn two_sets(pen: &mut Pen) -> Option<()> {
    let (grid, chain) = (pen.grid, LinkChain::of(pen.grid, pen.step)?);
    let &[first, second] = &chain.links[..] else { return None };
    let (one, other) = (first.squares(), second.squares());
    let compete = |pen: &mut Pen, from: Node, to: Node| {
        pen.line().say(message!("tell-compete", digit = from.digit, one, other));
        pen.node(from, Role::Key).node(to, Role::Key).arrow(from, to, false);
    };
    pen.begin(message!("summary-two-sets", count = 1 + u8::from(chain.is_ring)));
    pen.introduce_set(one).introduce_set(other);
    compete(pen, first.on, second.off);
    let (digit, cells) = (first.off.digit, first.off.cells | second.on.cells);
    if !chain.is_ring {
        pen.removes_only(&(ruled_out_by(first.off) & ruled_out_by(second.on)))?;
        pen.line().say(message!("tell-goes-without", lost = first.on.digit, digit, one, other));
        pen.node(first.off, Role::On).node(second.on, Role::On);
        pen.arrow(first.on, first.off, true).arrow(second.off, second.on, true);
        return pen.conclusion().aim(first.off).aim(second.on).conclude_one_of(digit, cells);
    }
    compete(pen, second.on, first.off);
    let shared = DigitSet::of(digit).with(first.on.digit);
    pen.line().say(message!("tell-one-each", digits = shared, one, other));
    let mut held =
        vec![Node::new(digit, cells), Node::new(first.on.digit, first.on.cells | second.off.cells)];
    held.extend([first, second].iter().flat_map(|&link| spare_nodes(grid, link)));
    pen.line();
    strike_by(pen, &held)?;
    pen.conclude("so")
}

/// The digits of a set that are not the ends of its link. Once it loses an end, it holds them all.
pub(super) fn spare_nodes(grid: &Grid, link: StrongLink) -> Vec<Node> {
    let others = grid.marks_in(link.squares()).without(link.off.digit).without(link.on.digit);
    others.iter().map(|digit| Node::new(digit, link.squares() & grid.places(digit))).collect()
}

/// Says which of some true nodes rules out each target.
pub(super) fn strike_by(pen: &mut Pen, nodes: &[Node]) -> Option<()> {
    let mut left = pen.targets();
    for &node in nodes {
        let struck = left & ruled_out_by(node);
        if !struck.is_empty() {
            let candidates = all_of(&struck);
            pen.say(message!("tell-rules-out", digit = node.digit, cells = node.cells, candidates));
            pen.node(node, Role::On).marks(&struck, Role::Struck).aim(node);
            left -= struck;
        }
    }
    (left.is_empty() && pen.step.placements.is_empty()).then_some(())
}

pub(super) fn blossom(pen: &mut Pen) -> Option<()> {
    let grid = pen.grid;
    let (stem, petals) = pen.step.groups.split_first()?;
    let (stem, digit) = (stem.single()?, pen.targets().digits().single()?);
    let targets = pen.targets()[digit];
    petals.iter().all(|&petal| is_almost_locked(grid, petal)).then_some(())?;
    pen.begin(message!("summary-blossom", count = petals.len(), digit));
    pen.say(message!("tell-stem", cell = stem, digits = grid.marks(stem))).point_at(Truth::Cell(stem));

    let (mut holders, mut introduced) = (CellSet::EMPTY, Vec::new());
    for option in grid.marks(stem) {
        let case = Candidate::new(stem, option);
        if option == digit {
            pen.line().say(message!("tell-stem-itself", pivot = stem, digit)).mark(case, Role::On);
            holders.insert(stem);
            continue;
        }
        let ends = |petal: CellSet| [option, digit].map(|digit| Node::new(digit, petal & grid.places(digit)));
        let petal = *petals.iter().find(|&&petal| {
            let [lost, forced] = ends(petal).map(|end| end.cells);
            let is_linked = lost.is_subset(stem.peers()) && forced.is_subset(targets.common_peers());
            is_linked && !lost.is_empty() && !forced.is_empty()
        })?;
        let [lost, forced] = ends(petal);
        pen.line();
        if !introduced.contains(&petal) {
            pen.introduce_set(petal);
        }
        introduced.push(petal);
        pen.say(message!("tell-petal-case", pivot = stem, option, petal, digit, cells = forced.cells));
        pen.mark(case, Role::Key).node(lost, Role::Off).node(forced, Role::On);
        pen.arrow(case.into(), lost, false).arrow(lost, forced, true);
        holders |= forced.cells;
    }
    pen.removes_only(&CandidateSet::of_digit(digit, holders.common_peers()))?;
    pen.conclude_one_of(digit, holders)
}

pub(super) fn sue_de_coq(pen: &mut Pen) -> Option<()> {
    let grid = pen.grid;
    let &[core, in_line, in_box] = &pen.step.groups[..] else { return None };
    let line = ((core | in_line).common_houses() & HouseSet::LINES).first()?;
    let block = ((core | in_box).common_houses() & HouseSet::BOXES).first()?;
    let all = core | in_line | in_box;
    (all == Named::by(&pen.step.basis).cells).then_some(())?;
    pen.begin(message!("summary-locked-set", count = all.len()));
    pen.say(message!("tell-core", line, block, cells = core, digits = grid.marks_in(core)))
        .shade(core, Role::Focus);
    for (house, cells) in [(line, in_line), (block, in_box)] {
        pen.line()
            .say(message!("tell-arm", house, cells, digits = grid.marks_in(cells)))
            .shade(cells, Role::Set);
    }
    count_room(pen)
}
