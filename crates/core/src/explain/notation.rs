//! Chains and nets as terms, and terms as Eureka or as signed notation.

use super::chain::{LinkChain, StrongLink};
use super::marks::{blocks, set_of};
use super::net::{Loss, Net};
use super::types::{Notation, Style};
use crate::grid::{CandidateSet, CellSet, DigitSet, Grid, House, HouseSet, Truth};
use crate::message::Coordinates;
use crate::proof::Step;

/// What stands before a term.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Joint {
    Weak,
    Strong,
    /// Another line of a net.
    Line,
    /// Another arm of a kraken.
    Arm,
}

/// Some candidates of which one is true, or all are false.
#[derive(Clone)]
pub(super) struct Term {
    pub(super) joint: Joint,
    on: bool,
    /// Digits as they are written, stars and all, with their squares.
    parts: Vec<(String, CellSet)>,
}

pub(super) fn digits(digits: DigitSet) -> String {
    digits.iter().map(|digit| digit.to_char()).collect()
}

/// `r25`, or `r2c38b1`.
pub(super) fn houses(houses: HouseSet, coordinates: Coordinates) -> String {
    let mut text = String::new();
    for (letter, kind) in [('r', HouseSet::ROWS), ('c', HouseSet::COLUMNS), ('b', HouseSet::BOXES)] {
        text.extend(houses.intersects(kind).then_some(letter));
        let naming = if letter == 'r' { coordinates } else { Coordinates::Rc };
        text.extend((houses & kind).iter().map(|house| naming.row(house.number())));
    }
    text
}

/// `r46c25`, or `r1c12,r3c2`.
pub(super) fn squares(mut cells: CellSet, coordinates: Coordinates) -> String {
    let mut text = String::new();
    while let Some(first) = cells.first() {
        let columns_of = |row: House| (cells & row.cells()).any_houses() & HouseSet::COLUMNS;
        let columns = columns_of(first.row());
        let rows: HouseSet = HouseSet::ROWS.iter().filter(|&row| columns_of(row) == columns).collect();
        let name = houses(rows | columns, coordinates);
        text.extend((!text.is_empty()).then_some(','));
        text.extend(name.chars().filter(|symbol| coordinates == Coordinates::Rc || !symbol.is_lowercase()));
        cells -= rows.cells();
    }
    text
}

impl Term {
    pub(super) fn new(joint: Joint, on: bool, set: &CandidateSet) -> Self {
        let mut term = Self { joint, on, parts: Vec::new() };
        term.add("", set);
        term
    }

    /// Adds alternatives. Those in one square are written together, as in `(*4|7)r4c8`.
    fn add(&mut self, star: &str, set: &CandidateSet) {
        for digit in set.digits() {
            let mut text = String::from(star);
            text.push(digit.to_char());
            match self.parts.last_mut().filter(|(_, cells)| *cells == set[digit] && cells.len() == 1) {
                Some((known, _)) => known.extend(["|", &text]),
                None => self.parts.push((text, set[digit])),
            }
        }
    }

    /// Marks it as one that a later term recalls.
    fn starred(mut self, is_recalled: bool) -> Self {
        self.parts.iter_mut().filter(|_| is_recalled).for_each(|(digits, _)| digits.push('*'));
        self
    }

    fn lone_part(&self) -> Option<&(String, CellSet)> {
        self.parts.first().filter(|_| self.parts.len() == 1)
    }
}

/// A strong link, after a weak one. In Eureka a set shows all its squares and digits, the outgoing one last.
pub(super) fn link_terms(grid: &Grid, link: StrongLink, style: Style) -> [Term; 2] {
    let mut off = Term::new(Joint::Weak, false, &link.off.members());
    let mut on = Term::new(Joint::Strong, true, &link.on.members());
    if link.is_set() && style.notation != Notation::Signs {
        let others = grid.marks_in(link.squares()).without(link.off.digit).without(link.on.digit);
        off.parts[0].1 = link.squares();
        on.parts[0] = (digits(others) + &on.parts[0].0, link.squares());
    }
    [off, on]
}

pub(super) fn chain_terms(grid: &Grid, chain: &LinkChain, style: Style) -> Vec<Term> {
    let mut terms: Vec<_> = chain.links.iter().flat_map(|&link| link_terms(grid, link, style)).collect();
    terms[0].joint = Joint::Line;
    terms
}

/// The terms of a branch. A move that does not follow from the one before starts a new line, and a star marks
/// both a fact that is needed again and what it then rules out.
pub(super) struct NetTerms {
    /// For each fact. The result of an inner proof has none.
    pub(super) moves: Vec<Vec<Term>>,
    pub(super) ending: Vec<Term>,
}

impl NetTerms {
    /// The branch ends by emptying `breaks`, or else by ruling out `targets`.
    pub(super) fn new(grid: &Grid, net: &Net, breaks: Option<Truth>, targets: &CandidateSet) -> Self {
        let count = net.facts.len();
        let mut lost = breaks.map_or(*targets, |broken| grid.options(broken));
        // An emptied truth is written as forcing an option that an earlier fact has ruled out.
        let mut closing = None;
        if let Some(&(cause, mut options)) = net.by_cause(lost).first().filter(|_| breaks.is_some()) {
            if let Some(spared) = options.iter().next().filter(|_| options == lost) {
                options.remove(spared);
            }
            closing = Some((cause, options)).filter(|_| !options.is_empty());
            lost -= options;
        }
        let last_loss = net.loss(&lost);

        let mut recalled = vec![false; count];
        for (index, loss) in net.losses.iter().chain([&Some(last_loss)]).enumerate() {
            let Some(loss) = loss else { continue };
            let others = loss.recalled.iter().map(|mark| net.latest_against(&CandidateSet::of(mark), index));
            for cause in others.chain([loss.from.filter(|from| from + 1 < index)]).flatten() {
                recalled[cause] = true;
            }
        }
        if let Some((cause @ 1.., _)) = closing {
            recalled[cause] = true;
        }

        let fact = |joint, index: usize| {
            let fact = net.facts[index];
            Term::new(joint, fact.on, &CandidateSet::of(fact.candidate())).starred(recalled[index])
        };
        let lead_up = |loss: &Loss, index: usize| {
            let Some(from) = loss.from else { return Vec::new() };
            let mut term = Term::new(Joint::Weak, false, &CandidateSet::EMPTY);
            if net.facts[from].on {
                term.add("*", &loss.recalled);
                term.add("", &loss.direct);
                let has_gap = from + 1 < index || (from > 0 && net.losses[from].is_none());
                return has_gap.then(|| fact(Joint::Line, from)).into_iter().chain([term]).collect();
            }
            term.joint = Joint::Line;
            term.add("*", &(loss.recalled | loss.direct));
            // The assumption that a candidate is false is itself the start of a strong link.
            if index == 1 { Vec::new() } else { vec![term] }
        };

        let mut moves = vec![vec![fact(Joint::Line, 0)]];
        for (index, loss) in net.losses.iter().enumerate().skip(1) {
            let forced = |loss: &Loss| {
                let mut terms = lead_up(loss, index);
                terms.push(fact(if loss.from.is_some() { Joint::Strong } else { Joint::Line }, index));
                terms
            };
            moves.push(loss.as_ref().map(forced).unwrap_or_default());
        }
        let mut ending = lead_up(&last_loss, count);
        if let Some((cause, options)) = closing {
            ending.push(Term::new(Joint::Strong, true, &options));
            ending.extend(net.facts[cause].on.then(|| Term { on: false, ..fact(Joint::Weak, cause) }));
        }
        Self { moves, ending }
    }

    pub(super) fn all(self) -> Vec<Term> {
        self.moves.into_iter().flatten().chain(self.ending).collect()
    }
}

/// A contradiction that is a tree, read backwards: each option of the broken truth rules out the assumption.
pub(super) fn kraken_terms(net: &Net, options: CandidateSet) -> Vec<Term> {
    let mut terms = Vec::new();
    for (mut index, option) in net.by_cause(options) {
        terms.push(Term::new(Joint::Arm, true, &option));
        loop {
            terms.push(Term::new(Joint::Weak, false, &CandidateSet::of(net.facts[index].candidate())));
            let Some(Loss { from: Some(from), direct, .. }) = net.losses[index] else { break };
            terms.push(Term::new(Joint::Strong, true, &direct));
            index = from;
        }
    }
    terms
}

/// `(6=7)r1c7 - (7)r7c7 = (7-2)r7c1`, or `-6[r1c7]+7[r1c7]-7[r7c7]`.
pub(super) fn write(terms: &[Term], style: Style) -> String {
    let in_signs = style.notation == Notation::Signs;
    let mut text = String::new();
    let mut rest = terms;
    while let [term, after @ ..] = rest {
        text += match term.joint {
            Joint::Line | Joint::Arm if text.is_empty() => "",
            Joint::Line => ";\n",
            Joint::Arm => "\n||\n",
            _ if in_signs => "",
            Joint::Weak => " - ",
            Joint::Strong => " = ",
        };
        let shared = shared_square(rest).filter(|_| !in_signs);
        rest = &after[usize::from(shared.is_some())..];
        for (nth, (digits, cells)) in term.parts.iter().enumerate() {
            if in_signs {
                text += &signed(term.on, &digits.replace(['*', '|'], ""), *cells, style);
            } else {
                let [sign, more] = shared.unwrap_or_default();
                text.extend([if nth > 0 { "|(" } else { "(" }, digits, sign, more, ")"]);
                text += &squares(*cells, style.coordinates);
            }
        }
    }
    text.trim_start().to_owned()
}

/// The link and the digits of the second term, if the first two are written in one bracket.
fn shared_square(terms: &[Term]) -> Option<[&str; 2]> {
    let [first, second, ..] = terms else { return None };
    let (digits, cells) = second.lone_part()?;
    (first.lone_part()?.1 == *cells).then_some(())?;
    match second.joint {
        Joint::Strong => Some(["=", digits]),
        Joint::Weak if cells.len() == 1 && shared_square(&terms[1..]).is_none() => Some(["-", digits]),
        _ => None,
    }
}

fn signed(on: bool, digits: &str, cells: CellSet, style: Style) -> String {
    let names: Vec<_> = cells.iter().map(|cell| style.coordinates.square(cell)).collect();
    [if on { "+" } else { "-" }, digits, "[", &names.join("|"), "]"].concat()
}

/// `=> +6 r3c8, -4 r1c12`, or `=> +6[r3c8], -4[r1c1|r1c2]`.
pub(super) fn results(step: &Step, style: Style) -> String {
    let mut results = Vec::new();
    for (list, on) in [(&step.placements, true), (&step.eliminations, false)] {
        for (these, cells) in blocks(&set_of(list)) {
            results.push(match style.notation {
                Notation::Signs => signed(on, &digits(these), cells, style),
                _ => [if on { "+" } else { "-" }, &digits(these), " ", &squares(cells, style.coordinates)]
                    .concat(),
            });
        }
    }
    ["=> ", &results.join(", ")].concat()
}
