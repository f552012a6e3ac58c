//! The sentences that the tellings share.

use crate::explain::chain::StrongLink;
use crate::explain::marks::{blocks, by_square, held_by, ruled_out_by, set_of};
use crate::explain::pen::Pen;
use crate::explain::types::Role;
use crate::grid::{Candidate, CandidateSet, CellSet, Digit, HouseSet, Truth};
use crate::message;
use crate::message::Message;
use crate::proof::{Node, Step};

/// `the 5 in r1c1`
pub(super) fn the(node: impl Into<Node>) -> Message {
    let Node { cells, digit } = node.into();
    message!("phrase-the", cells, digit)
}

fn in_blocks(id: &'static str, set: &CandidateSet) -> Vec<Message> {
    blocks(set).into_iter().map(|(digits, cells)| message!(id, digits, cells)).collect()
}

/// `5 in r1c1 and r1c2`, and so on.
pub(super) fn all_of(set: &CandidateSet) -> Vec<Message> {
    in_blocks("phrase-all", set)
}

/// `5 in r1c1 or r1c2`, and so on.
pub(super) fn any_of(set: &CandidateSet) -> Vec<Message> {
    in_blocks("phrase-any", set)
}

/// A step's conclusions. `lead` chooses how they begin.
pub(super) fn findings(step: &Step, mut lead: &'static str) -> Vec<Message> {
    let mut sentences = Vec::new();
    for &Candidate { cell, digit } in &step.placements {
        sentences.push(message!("tell-place", cell, digit, lead = std::mem::replace(&mut lead, "so")));
    }
    let targets = set_of(&step.eliminations);
    match blocks(&targets)[..] {
        [] => {}
        [(digits, cells)] => sentences.push(message!("tell-remove", cells, digits, lead)),
        _ => sentences.push(message!("tell-remove-many", candidates = all_of(&targets), lead)),
    }
    sentences
}

impl Pen<'_> {
    /// Ends with the step's conclusions.
    pub(super) fn conclude(&mut self, lead: &'static str) -> Option<()> {
        let sentences = findings(self.step, lead);
        self.conclusion().current().sentences.extend(sentences);
        Some(())
    }

    /// Ends an argument that some squares hold a digit.
    pub(super) fn conclude_one_of(&mut self, digit: Digit, cells: CellSet) -> Option<()> {
        self.conclusion().say(message!("tell-one-of", digit, cells));
        self.conclude_seen(cells)
    }

    /// Ends with the targets, which see all the squares just named.
    pub(super) fn conclude_seen(&mut self, ends: CellSet) -> Option<()> {
        let targets = self.targets();
        if !self.step.placements.is_empty() || !targets.cells().is_subset(ends.common_peers()) {
            return self.conclude("so");
        }
        self.conclusion().say(message!(
            "tell-sees",
            cells = targets.cells(),
            digits = targets.digits(),
            ends
        ));
        Some(())
    }

    /// Gives the candidates of each square.
    pub(super) fn list_marks(&mut self, cells: CellSet) -> &mut Self {
        for (digits, cells) in by_square(&held_by(self.grid, cells)) {
            self.say(message!("tell-marks", cells, digits));
        }
        self
    }

    /// Says what is left of a truth.
    pub(super) fn options(&mut self, truth: Truth) -> &mut Self {
        match truth {
            Truth::Cell(cell) => self.list_marks(CellSet::of(cell)),
            Truth::House(house, digits) => match self.grid.places_in(house, digits) {
                CellSet::EMPTY => self,
                cells => self.say(message!("tell-places", house, digits, cells)),
            },
        }
    }

    /// Draws the square or the house of a truth.
    pub(super) fn point_at(&mut self, truth: Truth) -> &mut Self {
        match truth {
            Truth::Cell(cell) => self.shade(CellSet::of(cell), Role::Focus),
            Truth::House(house, _) => self.outline(HouseSet::of(house), Role::Base),
        }
    }

    /// States a truth as the grid has it, and draws it.
    pub(super) fn truth(&mut self, truth: Truth) -> &mut Self {
        let options = self.grid.options(truth);
        self.options(truth).point_at(truth).marks(&options, Role::Key)
    }

    /// Presents an almost locked set.
    pub(super) fn introduce_set(&mut self, cells: CellSet) -> &mut Self {
        let digits = self.grid.marks_in(cells);
        match cells.len() {
            1 => self.list_marks(cells),
            _ => self.say(message!("tell-set", cells, digits, bent = cells.common_houses().is_empty())),
        };
        self.shade(cells, Role::Set)
    }

    pub(super) fn draw_link(&mut self, link: StrongLink) -> &mut Self {
        self.node(link.off, Role::Off).node(link.on, Role::On).arrow(link.off, link.on, true)
    }

    /// Draws dashed arrows from a node to the targets that it rules out, unless they would crowd the grid.
    pub(super) fn aim(&mut self, from: Node) -> &mut Self {
        let targets = self.targets();
        if targets.len() <= 2 {
            for target in (targets & ruled_out_by(from)).iter() {
                self.arrow(from, target.into(), false);
            }
        }
        self
    }
}
