//! Colouring: strong links sort candidates into two colours, of which one is wholly true.

use super::phrases::{all_of, the};
use crate::explain::marks::set_of;
use crate::explain::pen::Pen;
use crate::explain::types::Role;
use crate::grid::{Candidate, CandidateSet, Truth};
use crate::message;
use crate::message::Message;

/// Colours 0 and 1 are opposites, as are 2 and 3, which only multi-colouring has.
const ROLES: [Role; 4] = [Role::On, Role::Off, Role::Key, Role::Fin];

type Colours = [CandidateSet; 4];

fn colour(index: usize) -> Message {
    Message::new(["colour-blue", "colour-orange", "colour-gold", "colour-violet"][index])
}

pub(super) fn tell(pen: &mut Pen) -> Option<()> {
    let colours = paint(pen)?;
    let ruled_out =
        colours.map(|colour| colour.iter().fold(CandidateSet::EMPTY, |all, one| all | one.rivals()));
    let (targets, placed) = (pen.targets(), set_of(&pen.step.placements));

    for wrong in 0..4 {
        let right = wrong ^ 1;
        let follows =
            (targets - colours[wrong] - ruled_out[right]).is_empty() && (placed - colours[right]).is_empty();
        if follows && refute(pen, &colours, &ruled_out, wrong).is_some() {
            pen.conclusion().say(message!("tell-colour-false", wrong = colour(wrong), right = colour(right)));
            return pen.conclude("so");
        }
    }
    // Two colours cannot both be false if they are opposites, or if their opposites clash.
    for pair @ [one, other] in [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3]] {
        if pen.removes_only(&(ruled_out[one] & ruled_out[other])).is_some()
            && (other == 1 || clash(pen, &colours, [one ^ 1, other ^ 1]).is_some())
        {
            let either = message!(
                "tell-colour-either",
                one = colour(one),
                other = colour(other),
                bridged = other != 1
            );
            if other == 1 {
                pen.conclusion();
            }
            trap(pen.say(either), &colours, pair)?;
            return pen.conclude("either");
        }
    }
    None
}

/// Names a candidate of each colour that the targets clash with.
fn trap(pen: &mut Pen, colours: &Colours, pair: [usize; 2]) -> Option<()> {
    let mut left = pen.targets();
    pen.line();
    while !left.is_empty() {
        let target = left.iter().next()?;
        let [first, second] = pair.map(|index| {
            (colours[index] & target.rivals()).iter().max_by_key(|witness| (left & witness.rivals()).len())
        });
        let (first, second) = (first?, second?);
        let caught = left & first.rivals() & second.rivals();
        let [one, other] = [(first, pair[0]), (second, pair[1])].map(|(mark, index)| coloured(mark, index));
        pen.say(message!("tell-colour-trap", candidates = all_of(&caught), one, other));
        pen.marks(&caught, Role::Struck).aim(first.into()).aim(second.into());
        left -= caught;
    }
    Some(())
}

/// `the blue 5 in r1c1`
fn coloured(Candidate { cell, digit }: Candidate, index: usize) -> Message {
    message!("phrase-coloured", cell, digit, colour = colour(index))
}

/// The strong links along the step's chains. The basis holds only every other one: the rest could be weak.
fn links(pen: &Pen) -> Vec<Truth> {
    let mut links = Vec::new();
    for pair in pen.step.chains.iter().flat_map(|chain| chain.windows(2)) {
        let pair = pair[0].members() | pair[1].members();
        let mut truths = pair.iter().flat_map(Candidate::truths);
        let link = truths.find(|&truth| pair.len() == 2 && pen.grid.options(truth) == pair);
        links.extend(link.filter(|link| !links.contains(link)));
    }
    links
}

/// Colours the ends of each strong link, a line for each.
fn paint(pen: &mut Pen) -> Option<Colours> {
    let grid = pen.grid;
    let mut links = links(pen);
    let mut colours = [CandidateSet::EMPTY; 4];
    pen.begin(message!("summary-colouring", count = links.len()));
    pen.say(message!("tell-colouring", squares = links.iter().any(|link| matches!(link, Truth::Cell(_)))));
    for base in [0, 2] {
        let Some(&start) = links.first() else { break };
        let mut is_first = true;
        colours[base].insert(grid.options(start).iter().next()?);
        while let Some(index) =
            links.iter().position(|&link| grid.options(link).intersects(&(colours[base] | colours[base + 1])))
        {
            let link = links.remove(index);
            let ends = grid.options(link);
            let known = base + usize::from(!ends.intersects(&colours[base]));
            let (from, to) = ((ends & colours[known]).iter().next()?, (ends - colours[known]).iter().next()?);
            colours[known ^ 1].insert(to);
            pen.line();
            if is_first && base > 0 {
                pen.say(message!("tell-colour-again"));
            }
            let id = if std::mem::take(&mut is_first) { "tell-colour-first" } else { "tell-colour-next" };
            pen.options(link);
            pen.say(message!(
                id,
                from = the(from),
                one = colour(known),
                to = the(to),
                other = colour(known ^ 1)
            ));
            pen.mark(from, ROLES[known]).mark(to, ROLES[known ^ 1]).arrow(from.into(), to.into(), true);
        }
    }
    links.is_empty().then_some(colours)
}

/// Writes a line for two candidates, one of each colour, that cannot both be true.
fn clash(pen: &mut Pen, colours: &Colours, [this, that]: [usize; 2]) -> Option<()> {
    let one = colours[this].iter().find(|one| colours[that].intersects(&one.rivals()))?;
    let other = (colours[that] & one.rivals()).iter().next()?;
    pen.line().say(message!("tell-colour-clash", one = coloured(one, this), other = coloured(other, that)));
    pen.arrow(one.into(), other.into(), false);
    Some(())
}

/// Shows that a colour is false, if it can.
fn refute(pen: &mut Pen, colours: &Colours, ruled_out: &Colours, wrong: usize) -> Option<()> {
    let other_pair = wrong & 2 ^ 2;
    if clash(pen, colours, [wrong, wrong]).is_some() {
        return Some(());
    }
    if colours[other_pair..][..2].iter().all(|other| other.intersects(&ruled_out[wrong])) {
        clash(pen, colours, [wrong, other_pair])?;
        return clash(pen, colours, [wrong, other_pair + 1]);
    }
    let is_emptied = |truth: &&Truth| (pen.grid.options(**truth) - ruled_out[wrong]).is_empty();
    let emptied = *pen.step.basis.iter().find(is_emptied)?;
    pen.line().options(emptied).point_at(emptied);
    let mut culprits = CandidateSet::EMPTY;
    for option in pen.grid.options(emptied).iter() {
        let culprit = (colours[wrong] & option.rivals()).iter().next()?;
        culprits.insert(culprit);
        pen.arrow(culprit.into(), option.into(), false);
        if !colours.iter().any(|colour| colour.contains(option)) {
            pen.mark(option, Role::Struck);
        }
    }
    let culprits: Vec<_> = culprits.iter().map(the).collect();
    pen.say(message!("tell-colour-empties", wrong = colour(wrong), culprits));
    Some(())
}
