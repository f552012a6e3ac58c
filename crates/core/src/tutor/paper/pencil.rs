//! A player's own marks, and what they show that the player already knows.
//!
//! Marks may be unfinished, so one that is missing proves nothing. It counts as an elimination only where a
//! pattern bears out all that is missing from its square, or from its digit's notes in the box.

use serde::Deserialize;

use super::reading::{Reading, truths};
use crate::grid::{Candidate, CandidateSet, Cell, Grid, HouseSet, PositionError, Truth, read_masks};
use crate::ladder::climber::Climber;
use crate::proof::{Family, Step, Technique};
use crate::techniques::Survey;

/// What a player has pencilled in. Any of it may be unfinished. In JSON, two optional lists of 81 masks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "PencilFields")]
#[non_exhaustive]
pub struct Pencil {
    /// The digits that a square could still hold.
    pub candidates: CandidateSet,
    /// Corner notes: the places that a digit has left in its box.
    pub notes: CandidateSet,
}

#[derive(Deserialize)]
struct PencilFields {
    candidates: Option<Vec<u16>>,
    notes: Option<Vec<u16>>,
}

impl TryFrom<PencilFields> for Pencil {
    type Error = PositionError;

    fn try_from(fields: PencilFields) -> Result<Self, PositionError> {
        let candidates = from_masks("candidates", fields.candidates)?;
        Ok(Self { candidates, notes: from_masks("notes", fields.notes)? })
    }
}

fn from_masks(field: &'static str, masks: Option<Vec<u16>>) -> Result<CandidateSet, PositionError> {
    let Some(masks) = masks else { return Ok(CandidateSet::EMPTY) };
    let squares = Cell::all().zip(read_masks(field, &masks)?);
    Ok(squares
        .flat_map(|(cell, digits)| digits.iter().map(move |digit| Candidate::new(cell, digit)))
        .collect())
}

/// Candidates that the player has ruled out, or as good as.
pub(super) struct Known {
    pub(super) struck: CandidateSet,
    /// Why they are out. Full marks are taken on trust, and have none.
    pub(super) proof: Option<Reading>,
    /// Whether the player wrote down the pattern, and not what it removes.
    pub(super) is_noted: bool,
}

impl Pencil {
    pub fn new(candidates: CandidateSet, notes: CandidateSet) -> Self {
        Self { candidates, notes }
    }

    /// The player's list of where a truth can hold. Notes speak for boxes only.
    pub(super) fn list_for(&self, truth: Truth) -> CandidateSet {
        match truth {
            Truth::Cell(_) => self.candidates & truth.members(),
            Truth::House(house, _) if HouseSet::BOXES.contains(house) => self.notes & truth.members(),
            Truth::House(..) => CandidateSet::EMPTY,
        }
    }

    /// Whether the marks show just these options for a truth.
    pub(super) fn shows(&self, truth: Truth, bare: &Grid, options: &CandidateSet) -> bool {
        let legal = bare.options(truth);
        let all_marked = legal.cells().is_subset(self.candidates.cells());
        self.list_for(truth) & legal == *options || all_marked && self.candidates & legal == *options
    }

    /// What the marks rule out beyond the digits of `bare`. No two entries strike the same candidate.
    pub(super) fn known(&self, climber: &mut Climber, bare: &Grid) -> Vec<Known> {
        let omitted = *bare.candidates() - self.candidates;
        let is_full =
            bare.open().is_subset(self.candidates.cells()) && (omitted - climber.targets).is_empty();
        let mut known = if is_full {
            vec![Known { struck: omitted, proof: None, is_noted: false }]
        } else {
            self.made(climber, bare)
        };
        let mut grid = bare.clone();
        known.iter().for_each(|each| grid.eliminate_all(&each.struck));
        while let Some(step) = self.noted(climber, &grid) {
            let proof = Reading::new(bare, &grid, step);
            let struck = proof.removes();
            grid.eliminate_all(&struck);
            known.push(Known { struck, proof: Some(proof), is_noted: true });
        }
        known
    }

    /// The eliminations that the player has made, each with the simplest pattern that bears it out.
    fn made(&self, climber: &mut Climber, bare: &Grid) -> Vec<Known> {
        let mut omissions = Vec::new();
        for truth in Truth::all() {
            let (legal, listed) = (bare.options(truth), self.list_for(truth));
            let omitted = legal - listed;
            // A lone mark is a list just begun, and so is one without the right answer.
            if (listed & legal).len() > 1 && (omitted - climber.targets).is_empty() {
                omissions.push(omitted);
            }
        }
        let patterns = climber.eliminators();
        let mut grid = bare.clone();
        let mut proofs = Vec::new();
        while omissions.iter().any(|omitted| omitted.intersects(grid.candidates())) {
            let before = grid.clone();
            let survey = Survey::new(&before);
            let mut found = patterns.iter().map(|&technique| climber.patterns(technique, &survey));
            let removes = |step: &Step| !step.eliminations.is_empty();
            let Some(steps) = found.find(|steps| steps.iter().any(removes)) else { break };
            for step in steps {
                let struck = step.eliminations.iter().copied().filter(|&each| grid.has(each)).collect();
                grid.eliminate_all(&struck);
                proofs.push((struck, Reading::new(bare, &before, step)));
            }
        }
        omissions.retain(|omitted| !omitted.intersects(grid.candidates()));
        let shown = omissions.into_iter().fold(CandidateSet::EMPTY, |all, omitted| all | omitted);
        proofs.retain(|(struck, _)| shown.intersects(struck));
        let known = |(struck, proof)| Known { struck: shown & struck, proof: Some(proof), is_noted: false };
        proofs.into_iter().map(known).collect()
    }

    /// A pointing pair or a subset that the player has written down. A mark left standing against it shows
    /// that it has not been noticed.
    fn noted(&self, climber: &mut Climber, grid: &Grid) -> Option<Step> {
        let written = self.candidates | self.notes;
        let is_noted = |step: &Step| {
            truths(step).into_iter().all(|truth| (grid.options(truth) - self.list_for(truth)).is_empty())
                && !step.eliminations.iter().any(|&removed| written.contains(removed))
        };
        let mut patterns = climber.eliminators();
        patterns.retain(|&each| each == Technique::Pointing || each.family() == Family::Subsets);
        let survey = Survey::new(grid);
        patterns.into_iter().find_map(|each| climber.patterns(each, &survey).into_iter().find(is_noted))
    }
}
