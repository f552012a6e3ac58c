//! The plain list of what a step rests on, for one that fits no telling.

use super::{forcing, uniqueness};
use crate::explain::marks::guardians;
use crate::explain::pen::Pen;
use crate::message;

pub(super) fn tell(pen: &mut Pen) {
    if pen.step.deadly.is_empty() {
        pen.begin(message!("summary-list")).say(message!("tell-list"));
    } else {
        uniqueness::introduce(pen);
        uniqueness::way_out(pen, &guardians(pen.grid, pen.step));
    }
    if !pen.step.branches.is_empty() {
        forcing::follow_all(pen);
        pen.view(message!("view-otherwise"));
    }
    truths(pen);
    pen.line().say(message!("tell-list-end")).conclude("every");
}

/// A line for each truth of the basis.
pub(super) fn truths(pen: &mut Pen) {
    let grid = pen.grid;
    pen.abridged = true;
    for &truth in pen.step.basis.iter().filter(|&&truth| !grid.options(truth).is_empty()) {
        pen.line().truth(truth);
    }
}
