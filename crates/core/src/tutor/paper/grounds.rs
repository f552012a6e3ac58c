//! Says where a step's marks come from: placed digits, earlier steps, and the player's own marks.

use serde::Serialize;

use super::Part;
use super::pencil::{Known, Pencil};
use super::reading::{Reading, truths};
use crate::explain::{Ray, Role, Shape};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid, House, Truth};
use crate::message;
use crate::message::Message;
use crate::proof::Family;

/// A sentence that accounts for some marks, with what it names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Ground {
    pub text: Message,
    pub shapes: Vec<Shape>,
    pub rays: Vec<Ray>,
    /// For something that the player's marks show, the reason, should they have forgotten it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<Part>,
}

impl Ground {
    fn new(text: Message) -> Self {
        Self { text, shapes: Vec::new(), rays: Vec::new(), proof: None }
    }

    fn marking(mut self, marks: CandidateSet, role: Role) -> Self {
        self.shapes.extend(marks.iter().map(|Candidate { cell, digit }| Shape::Mark { cell, digit, role }));
        self
    }
}

pub(super) fn tell(
    bare: &Grid,
    pencil: &Pencil,
    known: &[Known],
    earlier: &[Reading],
    reading: &Reading,
) -> Vec<Ground> {
    let mut grounds = Vec::new();
    let mut untold = reading.gone;
    for truth in truths(&reading.step) {
        let options = bare.options(truth);
        let is_written = reading.step.technique.family() != Family::Singles
            && pencil.shows(truth, bare, &(options - reading.gone));
        if !is_written {
            grounds.push(match truth {
                Truth::Cell(cell) => square(bare, cell),
                Truth::House(house, digit) => places(bare, house, digit),
            });
            for each in known.iter().filter(|each| each.struck.intersects(&(untold & options))) {
                grounds.push(recalled(bare, each, each.struck & untold & options));
            }
        }
        for (index, step) in earlier.iter().enumerate() {
            let struck = step.removes() & untold & options;
            if !struck.is_empty() {
                grounds.push(ruling_out(message!("paper-step-ruled-out", step = index + 1), struck));
            }
        }
        untold -= options;
    }
    grounds
}

/// The marks are of one truth, so they have one digit or one square.
fn ruling_out(text: Message, struck: CandidateSet) -> Ground {
    let text = text.with("digits", struck.digits()).with("cells", struck.cells());
    Ground::new(text).marking(struck, Role::Struck)
}

fn recalled(bare: &Grid, known: &Known, struck: CandidateSet) -> Ground {
    let noted = known.proof.as_ref().filter(|_| known.is_noted);
    let pattern = noted.map_or(CandidateSet::EMPTY, |proof| proof.marks(bare));
    let text = match noted.map(|proof| proof.step.technique.family()) {
        None => message!("paper-marks-rule-out"),
        Some(Family::Locked) => message!("paper-noted-pointing", noted = pattern.cells()),
        Some(_) => message!("paper-noted-subset", noted = pattern.cells(), reserved = pattern.digits()),
    };
    let proof = known.proof.as_ref().map(|proof| Part::new(bare, proof));
    Ground { proof, ..ruling_out(text, struck).marking(pattern, Role::Key) }
}

fn square(bare: &Grid, cell: Cell) -> Ground {
    let left = bare.marks(cell);
    let holder = |digit| {
        let mut peers = cell.houses().into_iter().rev().flat_map(House::cells);
        peers.find(|&peer| bare.digit(peer) == Some(digit)).map(|peer| Candidate::new(peer, digit))
    };
    let seen = (!left).iter().filter_map(holder).collect();
    let mut ground = Ground::new(message!("paper-square", cell, seen = !left, left)).marking(seen, Role::Key);
    ground.shapes.push(Shape::Squares { cells: CellSet::of(cell), role: Role::Focus });
    ground
}

fn places(bare: &Grid, house: House, digit: Digit) -> Ground {
    let left = bare.places_in(house, digit);
    let mut closed = (bare.open() & house.cells()) - left;
    let holders = || Cell::all().filter(|&cell| bare.digit(cell) == Some(digit));
    let mut rays = Vec::new();
    // The line that closes the most squares goes first, so that few are needed.
    while let Some((from, along)) = holders()
        .flat_map(|from| from.houses().map(|along| (from, along)))
        .min_by_key(|(_, along)| (closed - along.cells()).len())
        && let Some(to) = (closed & along.cells()).iter().max_by_key(|to| to.index().abs_diff(from.index()))
    {
        closed -= along.cells();
        rays.push(Ray { from, to, house: along, digit });
    }
    let holders: CellSet = rays.iter().map(|ray| ray.from).collect();
    let text = if holders.is_empty() {
        message!("paper-open-squares", house, digit, count = left.len())
    } else {
        message!("paper-places", house, digit, count = left.len(), holders)
    };
    Ground { shapes: vec![Shape::House { house, role: Role::Base }], rays, ..Ground::new(text) }
}
