//! Chains of strong and weak links, and the two ways round a ring.

use super::phrases::the;
use super::sets::{spare_nodes, strike_by};
use crate::explain::chain::{LinkChain, Reason, StrongLink};
use crate::explain::marks::{ruled_out_by, set_of};
use crate::explain::notation::{Joint, link_terms};
use crate::explain::pen::Pen;
use crate::explain::types::Role;
use crate::grid::HouseSet;
use crate::message;
use crate::proof::Node;

/// Outlining the house of every link helps only while they are few.
const MOST_OUTLINES: usize = 4;

pub(super) fn tell(pen: &mut Pen) -> Option<()> {
    let chain = LinkChain::of(pen.grid, pen.step)?;
    pen.step.deadly.is_empty().then_some(())?;
    let (first, last) = (chain.first(), chain.last());
    pen.begin(message!("summary-chain", count = chain.links.len(), ring = chain.is_ring));
    for link in chain.links.iter().filter(|link| link.is_set()) {
        pen.introduce_set(link.squares());
    }
    if chain.is_ring {
        return ring(pen, &chain);
    }
    let turns_back = first == last && first.cells.len() == 1;
    let placed = if turns_back {
        set_of(&pen.step.placements) - first.members()
    } else {
        set_of(&pen.step.placements)
    };
    (placed.is_empty() && (pen.targets() - (ruled_out_by(first) & ruled_out_by(last))).is_empty())
        .then_some(())?;
    if turns_back {
        pen.say(message!("tell-test", cell = first.cells, digit = first.digit, on = false));
    } else {
        pen.say(message!("tell-chain", first = the(first), last = the(last)));
    }
    pen.shade(first.cells | last.cells, Role::Focus);
    follow(pen, &chain, None);

    pen.conclusion().aim(first).aim(last);
    if turns_back {
        pen.say(message!("tell-turns-back", cell = first.cells, digit = first.digit)).conclude("so")
    } else if first.digit == last.digit {
        pen.conclude_one_of(first.digit, first.cells | last.cells)
    } else {
        let [first, last] = [first, last].map(|Node { cells, digit }| message!("phrase-holds", cells, digit));
        pen.say(message!("tell-either-end", first, last)).conclude("either")
    }
}

/// Writes a line for each strong link. The first node is supposed false, unless `before` is supposed true.
fn follow(pen: &mut Pen, chain: &LinkChain, mut before: Option<Node>) {
    for (index, &link) in chain.links.iter().enumerate() {
        let StrongLink { off: Node { cells, digit }, on, reason } = link;
        pen.line();
        if index == 0 {
            let supposed = before.unwrap_or(link.off);
            pen.say(message!(
                "tell-suppose",
                cells = supposed.cells,
                digit = supposed.digit,
                on = before.is_some()
            ));
        }
        if let Some(before) = before {
            match (before.cells | cells).common_houses().first().filter(|_| before.digit == digit) {
                Some(house) => pen.say(message!("tell-weak-house", cells, digit, house)),
                None => pen.say(message!("tell-weak", cells, digit, taken = before.digit != digit)),
            };
            pen.arrow(before, link.off, false);
        }
        let (cells, digit) = (on.cells, on.digit);
        pen.say(match reason {
            Reason::House(house) => message!("tell-strong-house", house, digit, cells),
            Reason::Squares(_) if !link.is_set() => message!("tell-strong-square", cell = cells, digit),
            Reason::Squares(set) => {
                let digits = pen.grid.marks_in(set).without(link.off.digit);
                message!("tell-strong-set", set, digits, digit, cells)
            }
        });
        if let Some(house) = link.house().filter(|_| chain.links.len() <= MOST_OUTLINES) {
            pen.outline(HouseSet::of(house), Role::Base);
        }
        let mut terms = link_terms(pen.grid, link, pen.style);
        if index == 0 {
            terms[0].joint = Joint::Line;
        }
        pen.draw_link(link).notate(&terms);
        before = Some(on);
    }
}

/// With its first node true the ring runs backwards, and with that node false it runs forwards.
fn ring(pen: &mut Pen, forwards: &LinkChain) -> Option<()> {
    let (grid, first) = (pen.grid, forwards.first());
    let Node { cells, digit } = first;
    pen.say(message!("tell-ring", first = the(first))).shade(cells, Role::Focus);
    for (chain, on) in [(&forwards.reversed(), true), (forwards, false)] {
        pen.view(message!("view-if", cells, digit, on));
        follow(pen, chain, on.then_some(first));
        if !on {
            pen.arrow(chain.last(), first, false);
        }
        let mut held: Vec<_> = chain.links.iter().map(|link| link.on).collect();
        held.extend(chain.links.iter().flat_map(|&link| spare_nodes(grid, link)));
        strike_by(pen.line(), &held)?;
    }
    pen.conclude("either")
}
