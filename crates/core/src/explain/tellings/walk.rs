//! Tells the moves that follow an assumption, each with the earlier moves that force it.

use super::phrases::{all_of, the};
use crate::explain::pen::Pen;
use crate::explain::types::Role;
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, HouseSet, Truth};
use crate::message;
use crate::message::Message;
use crate::proof::Assumption;

/// In a longer branch, arrows to struck marks would bury the grid.
const MOST_MOVES_WITH_DASHES: usize = 8;

pub(super) struct Walk {
    /// All that the branch has assumed or shown, in order.
    pub(super) facts: Vec<Assumption>,
    dashes: bool,
}

impl Walk {
    pub(super) fn new(moves: usize) -> Self {
        Self { facts: Vec::new(), dashes: moves <= MOST_MOVES_WITH_DASHES }
    }

    /// Adds the assumption to the line that is open.
    pub(super) fn assume(&mut self, pen: &mut Pen, fact @ Assumption { cell, digit, on }: Assumption) {
        pen.say(message!("tell-suppose", cells = cell, digit, on));
        if on {
            pen.large(fact.candidate(), Role::Assumed);
        } else {
            pen.mark(fact.candidate(), Role::Off).shade(CellSet::of(cell), Role::Focus);
        }
        self.facts.push(fact);
    }

    /// A line for a single.
    pub(super) fn force(
        &mut self,
        pen: &mut Pen,
        truth: Truth,
        placed @ Candidate { cell, digit }: Candidate,
    ) {
        let mut lost = pen.grid.options(truth);
        lost.remove(placed);
        let reasons = self.reasons(pen.line(), &lost, Some(cell), CellSet::of(cell));
        pen.say(match truth {
            Truth::Cell(_) => message!("tell-forced-square", cell, digit, reasons),
            Truth::House(house, _) => message!("tell-forced-house", cell, digit, house, reasons),
        });
        // The square's own marks are hidden by its digit, so whatever struck them points at the digit.
        let causes: Vec<_> = lost.iter().filter_map(|mark| Some((self.cause(mark)?, mark.cell))).collect();
        let latest = causes.iter().map(|&(index, _)| index).max();
        for (index, fact) in self.facts.iter().enumerate() {
            if (causes.contains(&(index, cell)) || latest == Some(index)) && fact.cell != cell {
                pen.arrow(fact.candidate().into(), placed.into(), true);
            }
        }
        pen.large(placed, Role::Forced);
        self.facts.push(Assumption::new(placed, true));
    }

    /// A line for a truth that has no candidate left.
    pub(super) fn fail(&self, pen: &mut Pen, truth: Truth) {
        let lost = pen.grid.options(truth);
        let subject = if let Truth::Cell(cell) = truth { CellSet::of(cell) } else { CellSet::EMPTY };
        let reasons = self.reasons(pen.line(), &lost, None, subject);
        match truth {
            Truth::Cell(cell) => {
                pen.say(message!("tell-empty-square", cell, reasons)).shade(CellSet::of(cell), Role::Broken)
            }
            Truth::House(house, digit) => pen
                .say(message!("tell-empty-house", house, digit, reasons))
                .outline(HouseSet::of(house), Role::Broken),
        };
    }

    /// A line for the step's eliminations, unless the branch has already named them all. Says if it wrote one.
    pub(super) fn arrive(&self, pen: &mut Pen) -> bool {
        let mut targets = pen.targets();
        self.facts.iter().filter(|fact| !fact.on).for_each(|fact| targets.remove(fact.candidate()));
        if !targets.is_empty() {
            let reasons = self.reasons(pen.line(), &targets, None, targets.cells());
            pen.say(message!("tell-arrive", candidates = all_of(&targets), reasons));
        }
        !targets.is_empty()
    }

    /// The fact that rules a candidate out: one in its own square, or else the latest.
    fn cause(&self, lost: Candidate) -> Option<usize> {
        let strikes = |fact: &Assumption| fact.strikes().contains(lost);
        let fills = |fact: &Assumption| fact.on && fact.cell == lost.cell && strikes(fact);
        self.facts.iter().position(fills).or_else(|| self.facts.iter().rposition(strikes))
    }

    /// Draws what rules out each of `lost`, and returns it in words. `subject` is what the sentence is about.
    fn reasons(
        &self,
        pen: &mut Pen,
        lost: &CandidateSet,
        filling: Option<Cell>,
        subject: CellSet,
    ) -> Message {
        let mut hit = vec![CellSet::EMPTY; self.facts.len()];
        for mark in lost.iter() {
            let Some(index) = self.cause(mark) else { continue };
            let fact = self.facts[index];
            hit[index].insert(mark.cell);
            if Some(mark.cell) != filling && !(fact.on && fact.cell == mark.cell) {
                pen.mark(mark, Role::Struck);
                if fact.on && (self.dashes || filling.is_none()) {
                    pen.arrow(fact.candidate().into(), mark.into(), false);
                }
            }
        }
        let mut items = Vec::new();
        let mut sightings: Vec<(CellSet, Vec<Message>)> = Vec::new();
        for (&fact @ Assumption { cell, digit, on }, cells) in self.facts.iter().zip(hit) {
            if cells.contains(cell) {
                items.push(message!("because-is", cell, digit, on));
            }
            let cells = cells.without(cell);
            match sightings.iter_mut().find(|(known, _)| *known == cells) {
                Some((_, seen)) => seen.push(the(fact.candidate())),
                None if cells.is_empty() => {}
                None => sightings.push((cells, vec![the(fact.candidate())])),
            }
        }
        for (cells, seen) in sightings {
            let is_subject = cells == subject && cells.len() == 1;
            items.push(message!(if is_subject { "because-it-sees" } else { "because-sees" }, cells, seen));
        }
        message!("phrase-reasons", items)
    }
}
