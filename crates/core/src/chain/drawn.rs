//! Puts drawn links end to end.

use super::argument::{Argument, Fault, Strand, Term};
use super::links::Judge;
use super::strand::first_strong;
use super::{ChainLink, CheckedLink, MAX_LINKS};
use crate::grid::Grid;
use crate::message;
use crate::proof::Node;

/// One link by itself.
pub(super) fn check(judge: &Judge, link: ChainLink) -> CheckedLink {
    let found = judge.link([&vec![link.from.members()], &vec![link.to.members()]], link.strong, judge.live());
    CheckedLink {
        link,
        holds: found.is_ok(),
        reason: found.map_or_else(|cause| cause, |support| support.reason),
    }
}

/// The chain that the last link belongs to.
pub(super) fn join(grid: &Grid, links: &[ChainLink]) -> Result<Argument, Fault> {
    if links.len() > MAX_LINKS {
        return Err(message!("chain-too-many-links", most = MAX_LINKS).into());
    } else if links.iter().any(|link| link.from.cells.is_empty() || link.to.cells.is_empty()) {
        return Err(message!("chain-no-squares").into());
    }
    // A group is the same node with or without the squares that have lost its digit.
    let live = |node: Node| match node.cells & grid.places(node.digit) {
        cells if cells.is_empty() => node,
        cells => Node::new(node.digit, cells),
    };
    let mut loose: Vec<_> =
        links.iter().map(|link| ChainLink::new(live(link.from), live(link.to), link.strong)).collect();
    let last = loose.pop().ok_or_else(|| message!("chain-empty"))?;
    let (mut nodes, mut strong) = (vec![last.to, last.from], vec![last.strong]);
    // Backwards first, so that the chain ends up running the way that it was drawn.
    extend(&mut nodes, &mut strong, &mut loose);
    nodes.reverse();
    strong.reverse();
    extend(&mut nodes, &mut strong, &mut loose);
    if let Some(fork) = loose.iter().flat_map(|link| [link.from, link.to]).find(|end| nodes.contains(end)) {
        return Err(message!("chain-fork", cells = fork.cells, digit = fork.digit).into());
    }
    if nodes.first() == nodes.last() {
        open_ring(&mut nodes, &mut strong);
    }
    let terms = nodes.into_iter().map(|node| Term::any(node.members(), None)).collect();
    Ok(Argument { strands: vec![Strand { terms, strong, continues: false }], ..Argument::default() })
}

/// Adds loose links at the far end for as long as one fits, those of the other kind first.
fn extend(nodes: &mut Vec<Node>, strong: &mut Vec<bool>, loose: &mut Vec<ChainLink>) {
    while let Some(&end) = nodes.last() {
        let fitting = loose.iter().enumerate().filter(|(_, link)| link.from == end || link.to == end);
        let Some((index, _)) = fitting.min_by_key(|(_, link)| strong.last() == Some(&link.strong)) else {
            return;
        };
        let link = loose.remove(index);
        nodes.push(if link.from == end { link.to } else { link.from });
        strong.push(link.strong);
    }
}

/// Starts a ring where it reads best: with its links in turn, so at the place where two of a kind meet.
fn open_ring(nodes: &mut Vec<Node>, strong: &mut [bool]) {
    let faults = |start: &usize| {
        let mut turned = strong.to_vec();
        turned.rotate_left(*start);
        let beat = first_strong(&turned);
        let out_of_turn = |kind| {
            turned
                .iter()
                .enumerate()
                .filter(|&(index, &strong)| strong == kind && (index % 2 == beat) != kind)
                .count()
        };
        (out_of_turn(false), out_of_turn(true), beat)
    };
    let start = (0..strong.len()).min_by_key(faults).unwrap_or(0);
    nodes.pop();
    nodes.rotate_left(start);
    nodes.push(nodes[0]);
    strong.rotate_left(start);
}
