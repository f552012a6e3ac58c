//! Words and shapes for a step.
//!
//! [`tell`] gives a step as [messages](crate::message), one for each whole sentence, and [`explain`] puts those
//! into English.

mod chain;
mod formula;
mod heading;
mod lessons;
mod marks;
mod names;
mod net;
mod notation;
mod pen;
mod tellings;
#[cfg(test)]
mod tests;
mod told;
mod types;

pub use told::{Passage, Ray, Scene, Told};
pub use types::{Explanation, Kind, Line, Notation, Role, Shape, Style, View};

use crate::grid::{CellSet, Grid, Position};
use crate::message;
pub use crate::message::Coordinates;
use crate::message::Message;
use crate::proof::{Flaw, Step, verify};
use formula::formula;
use pen::{Part, Pen};

/// Tells `step` in English as it applies to `position`. A step that does not verify is not told.
pub fn explain(position: &Position, step: &Step, style: Style) -> Result<Explanation, Flaw> {
    tell(position, step, style).map(|told| told.in_words(&ToString::to_string))
}

/// As [`explain`], with messages in place of English.
pub fn tell(position: &Position, step: &Step, style: Style) -> Result<Told, Flaw> {
    verify(position, step)?;
    Ok(tell_on(&Grid::new(position), step, style))
}

/// What solvers call the step, worked out from the shape of its proof.
pub(crate) fn name(position: &Position, step: &Step) -> Message {
    names::title(&Grid::new(position), step)
}

/// The step in Eureka, with its results. Trial and error has none, nor has a proof with inner proofs.
pub(crate) fn eureka(position: &Position, step: &Step, coordinates: Coordinates) -> Option<String> {
    formula(&Grid::new(position), step, Style { notation: Notation::Eureka, coordinates })
}

/// Tells a step that is known to hold.
pub(crate) fn tell_on(grid: &Grid, step: &Step, style: Style) -> Told {
    let mut pen = tellings::tell(grid, step, style);
    let (too_long, needs_marks) = (heading::is_too_long(&pen), pen.needs_marks);
    if too_long {
        pen.turn_to(Part::Summary).say(message!("summary-too-long"));
    }
    draw_conclusions(&mut pen);
    if let Some(text) = (style.notation != Notation::Words).then(|| formula(grid, step, style)).flatten() {
        pen.current().sentences = vec![Message::verbatim(text)];
    }
    heading::nudge(&mut pen);
    heading::remarks(&mut pen);
    let has_aside = !pen.turn_to(Part::Aside).current().sentences.is_empty();

    let ([summary, nudge, opening, conclusion, aside], views) = pen.finish();
    Told {
        title: names::title(grid, step),
        kind: heading::kind(step),
        size: step.size(),
        summary: summary.text,
        too_long,
        needs_marks,
        candidates: grid.candidates().masks(),
        nudge,
        opening,
        views,
        conclusion,
        aside: has_aside.then_some(aside),
        eureka: formula(grid, step, Style { notation: Notation::Eureka, ..style }),
    }
}

fn draw_conclusions(pen: &mut Pen) {
    let targets = pen.targets();
    pen.conclusion().marks(&targets, Role::Remove);
    for &placed in &pen.step.placements {
        pen.shade(CellSet::of(placed.cell), Role::Focus);
        if pen.needs_marks {
            pen.mark(placed, Role::Place)
        } else {
            pen.large(placed, Role::Placed)
        };
    }
}
