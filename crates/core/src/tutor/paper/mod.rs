//! Hints for a grid without full candidates: a whole run to a digit, with only the marks that it needs.
//!
//! ```
//! use hence_core::ladder::Options;
//! use hence_core::tutor::{Pencil, paper_hint};
//!
//! let puzzle = ".2.8.5.....967..3..8..2...5...56..8...74821...68..7...8.5.4..9..4..985.....25..1.".parse()?;
//! let hint = paper_hint(&puzzle, &Pencil::default(), &Options::default())?;
//! assert!(!hint.too_long && hint.parts.len() > 1 && hint.writing.placements.len() == 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod grounds;
mod pencil;
mod reading;
mod search;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use grounds::Ground;
pub use pencil::Pencil;
use reading::{Reading, truths};
use search::Search;

use crate::grid::{Candidate, CandidateSet, Grid, Position, Truth};
use crate::ladder::climber::Climber;
use crate::ladder::{Obstacle, Options};
use crate::message::Coordinates;
use crate::proof::{Family, Step};

/// The most steps, the last included, and the most new marks, that a person is asked to hold.
const MOST_PARTS: usize = 5;
const MOST_MARKS: usize = 30;

/// The easiest run to a digit, for a player with few marks or none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PaperHint {
    /// The steps in order. The last places the digit. There are none if no short proofs reach one.
    pub parts: Vec<Part>,
    /// Whether the player is better served by all the candidates.
    pub too_long: bool,
    pub writing: Writing,
}

/// One step of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Part {
    /// The position on which to verify and explain the step.
    pub position: Position,
    /// It has only the eliminations that the run goes on to use.
    pub step: Step,
    /// The marks to show, as 81 masks.
    pub marks: Vec<u16>,
    /// Where those marks come from. For a single that has any, they are the whole argument.
    pub grounds: Vec<Ground>,
}

/// What applying a hint does to the player's grid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Writing {
    pub placements: Vec<Candidate>,
    /// The player's own marks and notes that the run rules out.
    pub eliminations: Vec<Candidate>,
    /// Candidates of the run's patterns that are still worth having, for squares that had none.
    pub marks: Vec<Candidate>,
    /// Corner notes, likewise.
    pub notes: Vec<Candidate>,
}

/// The run to a digit that is easiest to see, less what the player's marks show that they know.
///
/// Nothing in `pencil` is ever a mistake. Candidates in `position` are complete, as everywhere.
pub fn paper_hint(position: &Position, pencil: &Pencil, options: &Options) -> Result<PaperHint, Obstacle> {
    let climber = &mut Climber::silent(position, options)?;
    let digits = Position { candidates: None, ..position.clone() };
    let bare = &Grid::new(&digits);
    let complete = position.candidates.map(|_| Pencil::new(*Grid::new(position).candidates(), pencil.notes));
    let pencil = complete.as_ref().unwrap_or(pencil);

    if let Some(Reading { step, .. }) =
        Search::new(climber, pencil, bare, &CandidateSet::EMPTY).single().pop()
    {
        let writing = Writing { placements: step.placements.clone(), ..Writing::default() };
        let part = Part { position: digits, step, marks: vec![0; 81], grounds: Vec::new() };
        return Ok(PaperHint { parts: vec![part], too_long: false, writing });
    }
    let known = pencil.known(climber, bare);
    let struck = known.iter().fold(CandidateSet::EMPTY, |all, each| all | each.struck);
    let run = Search::new(climber, pencil, bare, &struck).run();

    let marks = run.iter().fold(CandidateSet::EMPTY, |all, reading| all | reading.marks(bare));
    let new_marks = marks - pencil.candidates - pencil.notes;
    let part = |(index, reading): (usize, &Reading)| Part {
        grounds: grounds::tell(bare, pencil, &known, &run[..index], reading),
        ..Part::new(bare, reading)
    };
    Ok(PaperHint {
        parts: run.iter().enumerate().map(part).collect(),
        too_long: run.is_empty() || run.len() > MOST_PARTS || new_marks.len() > MOST_MARKS,
        writing: Writing::new(bare, pencil, struck, &run),
    })
}

impl PaperHint {
    /// Names the squares and rows of its sentences in this way.
    pub fn in_coordinates(mut self, coordinates: Coordinates) -> Self {
        for ground in self.parts.iter_mut().flat_map(|part| &mut part.grounds) {
            ground.text = std::mem::take(&mut ground.text).in_coordinates(coordinates);
        }
        self
    }
}

impl Part {
    fn new(bare: &Grid, reading: &Reading) -> Self {
        let shown = reading.marks(bare) | reading.removes();
        Self {
            position: reading.grid(bare).position(),
            step: reading.step.clone(),
            marks: shown.masks(),
            grounds: Vec::new(),
        }
    }
}

impl Writing {
    fn new(bare: &Grid, pencil: &Pencil, known: CandidateSet, run: &[Reading]) -> Self {
        let Some((last, patterns)) = run.split_last() else { return Self::default() };
        let removed = patterns.iter().fold(CandidateSet::EMPTY, |all, reading| all | reading.removes());
        let mut after = bare.clone();
        after.eliminate_all(&(known | removed));
        last.step.play(&mut after);

        let (mut marks, mut notes) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        for reading in patterns {
            let left = reading.marks(bare) & *after.candidates();
            for truth in lists_filled(&reading.step, &left) {
                let list = left & truth.members();
                if list.len() > 1 && (pencil.list_for(truth) & *bare.candidates()).is_empty() {
                    *(if matches!(truth, Truth::Cell(_)) { &mut marks } else { &mut notes }) |= list;
                }
            }
        }
        Self {
            placements: last.step.placements.clone(),
            eliminations: (removed & (pencil.candidates | pencil.notes)).to_vec(),
            marks: (marks & *after.candidates()).to_vec(),
            notes: notes.to_vec(),
        }
    }
}

/// The squares, and the digits in boxes, for which a step's `marks` make a whole list.
fn lists_filled(step: &Step, marks: &CandidateSet) -> Vec<Truth> {
    match step.technique.family() {
        Family::Locked => {
            marks.iter().take(1).map(|mark| Truth::House(mark.cell.block(), mark.digit)).collect()
        }
        Family::Subsets => marks.cells().iter().map(Truth::Cell).collect(),
        _ => truths(step).into_iter().filter(|truth| matches!(truth, Truth::Cell(_))).collect(),
    }
}
