//! Deadly patterns: squares that would give the puzzle a second solution.

use super::counting::cleared_houses;
use super::phrases::{all_of, any_of};
use crate::explain::marks::{Named, deadly_cells, deadly_digits, guardians, set_of};
use crate::explain::pen::Pen;
use crate::explain::types::Role;
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Truth};
use crate::message;
use crate::proof::Technique;

pub(super) fn tell(pen: &mut Pen) -> Option<()> {
    let guardians = guardians(pen.grid, pen.step);
    introduce(pen);
    escape(pen, &guardians)
        .or_else(|| subset(pen, &guardians))
        .or_else(|| confined_digit(pen, &guardians))
        .or_else(|| forced_rectangle(pen))
}

/// Presents the squares and their marks, and then why they are deadly.
pub(super) fn introduce(pen: &mut Pen) {
    let (grid, step) = (pen.grid, pen.step);
    let (cells, digits) = (deadly_cells(step), deadly_digits(step));
    pen.begin(message!("summary-deadly")).shade(cells, Role::Deadly);
    if step.technique == Technique::Bug {
        pen.say(message!("tell-grave", candidates = all_of(&guardians(grid, step))));
        pen.line().say(message!("tell-grave-deadly"));
        return;
    }
    let id = if cells.len() == 4 { "tell-corners" } else { "tell-deadly-squares" };
    pen.say(message!(id, cells));
    if !cells.is_subset(grid.open()) {
        pen.say(message!("tell-not-given", cells = cells - grid.open()));
    }
    pen.list_marks(cells).marks_in(cells, digits, Role::Key);
    pen.line().say(message!("tell-deadly", cells, digits)).shade(cells, Role::Deadly);
}

/// Ends an argument whose conclusions follow at once from any guardian. Otherwise it writes nothing.
pub(super) fn escape(pen: &mut Pen, guardians: &CandidateSet) -> Option<()> {
    let placed = set_of(&pen.step.placements);
    let is_direct = (pen.targets() - guardians.common_rivals()).is_empty()
        && (placed.is_empty() || placed == *guardians && placed.len() == 1);
    (is_direct && !guardians.is_empty()).then_some(())?;
    way_out(pen, guardians);
    if guardians.cells().len() == 1 {
        return pen.conclude("so");
    }
    pen.conclusion();
    for guardian in guardians.iter().filter(|_| guardians.len() <= 3) {
        pen.aim(guardian.into());
    }
    match guardians.digits().single() {
        Some(digit) => pen.conclude_one_of(digit, guardians.cells()),
        None => pen.conclude("every"),
    }
}

pub(super) fn way_out(pen: &mut Pen, guardians: &CandidateSet) {
    pen.line().say(message!("tell-way-out", options = any_of(guardians))).marks(guardians, Role::On);
}

/// Type 3: the guardians act as one square of a naked subset.
fn subset(pen: &mut Pen, guardians: &CandidateSet) -> Option<()> {
    let (others, cells) = (Named::by(&pen.step.basis).cells, guardians.cells());
    let digits = guardians.digits() | pen.grid.marks_in(others);
    let is_subset = digits.len() == others.len() + 1 && others.is_subset(pen.grid.open() - cells);
    (is_subset && !cells.is_empty() && !others.is_empty()).then_some(())?;
    let houses = cleared_houses(pen, others | cells, digits)?;
    way_out(pen, guardians);
    pen.line().say(message!("tell-as-one", cells, digits = guardians.digits())).shade(cells, Role::Focus);
    pen.line().list_marks(others).say(message!("tell-as-subset", cells, others, digits, houses));
    pen.shade(others, Role::Set).marks_in(others, digits, Role::On).outline(houses, Role::Cover);
    pen.conclude("so")
}

/// Type 4: of the two squares with guardians, one holds a digit of the pattern.
fn confined_digit(pen: &mut Pen, guardians: &CandidateSet) -> Option<()> {
    let &[truth @ Truth::House(house, digit)] = &pen.step.basis[..] else { return None };
    let cells = guardians.cells();
    (cells.len() == 2 && pen.grid.places_in(house, digit) == cells && guardians[digit].is_empty())
        .then_some(())?;
    pen.removes_only(&(CandidateSet::of_digits(!DigitSet::of(digit), cells) - *guardians))?;
    way_out(pen, guardians);
    pen.line()
        .truth(truth)
        .line()
        .say(message!("tell-other-way-out", cells, digit))
        .shade(cells, Role::Focus);
    pen.conclude("so")
}

/// Hidden rectangles and type 6: a target would force all four corners.
fn forced_rectangle(pen: &mut Pen) -> Option<()> {
    let (grid, step) = (pen.grid, pen.step);
    let (cells, digits) = (deadly_cells(step), deadly_digits(step));
    (cells.len() == 4 && digits.len() == 2 && step.placements.is_empty()).then_some(())?;
    for &truth in step.basis.iter().filter(|truth| matches!(truth, Truth::House(..))) {
        pen.line().options(truth).point_at(truth);
        if let [one, other] = grid.options(truth).to_vec()[..] {
            pen.arrow(one.into(), other.into(), true);
        }
    }
    let truths: Vec<_> = step.basis.iter().copied().chain(cells.iter().map(Truth::Cell)).collect();
    for &target @ Candidate { cell, digit } in &step.eliminations {
        let sides = lined_up(cells, cell);
        let (opposite, other) = ((cells - sides).without(cell).single()?, digits.without(digit).single()?);
        let mut filling = CandidateSet::of_digit(other, sides);
        filling.insert(Candidate::new(opposite, digit));
        let mut live = *grid.candidates() - target.rivals();
        for &truth in truths.iter().cycle().take(4 * truths.len()) {
            if let [forced] = (truth.members() & live).to_vec()[..] {
                live -= forced.rivals();
            }
        }
        filling.iter().all(|corner| !live.intersects(&corner.rivals())).then_some(())?;
        pen.line().say(message!("tell-would-be-deadly", cell, digit, sides, other, opposite));
        pen.mark(target, Role::Struck).marks(&filling, Role::On);
    }
    pen.conclude("so")
}

/// The corners in a row or a column with `corner`.
fn lined_up(corners: CellSet, corner: Cell) -> CellSet {
    (corners & (corner.row().cells() | corner.column().cells())).without(corner)
}
