//! Arguments that count: some truths need as many digits as some others have room for.

use super::phrases::all_of;
use crate::explain::marks::{Named, by_digit, digits_for, held_by};
use crate::explain::pen::{Part, Pen};
use crate::explain::types::Role;
use crate::grid::{CandidateSet, CellSet, Digit, DigitSet, House, HouseSet, Truth};
use crate::message;
use crate::proof::{Node, Technique};

pub(super) fn locked(pen: &mut Pen) -> Option<()> {
    let &[truth @ Truth::House(house, digit)] = &pen.step.basis[..] else { return None };
    let cells = pen.grid.places_in(house, digit);
    if let Some(cell) = cells.single() {
        pen.removes_only(&pen.grid.options(truth).common_rivals())?;
        pen.begin(message!("summary-hidden-single", house, digit)).point_at(truth);
        pen.say(message!("tell-needs", houses = house, digit)).line().truth(truth);
        return pen.conclusion().say(message!("tell-only-place", house, cell, digit)).conclude_seen(cells);
    }
    let other = cells.common_houses().without(house).single()?;
    pen.removes_only(&CandidateSet::of_digit(digit, other.cells() - cells))?;
    pen.begin(message!("summary-locked", house, digit, other)).truth(truth);
    pen.line().say(message!("tell-locked", cells, house = other, digit));
    pen.outline(HouseSet::of(other), Role::Cover).shade(cells, Role::Focus);
    twin(pen, house, digit);
    pen.conclude("so")
}

/// Remarks on the other kind of locked candidates, if it strikes the same marks.
fn twin(pen: &mut Pen, house: House, digit: Digit) {
    let (houses, technique) = match HouseSet::BOXES.contains(house) {
        true => (HouseSet::LINES, Technique::Claiming),
        false => (HouseSet::BOXES, Technique::Pointing),
    };
    for house in houses {
        let places = pen.grid.places_in(house, digit);
        if let Some(other) = places.common_houses().without(house).single()
            && pen.grid.places_in(other, digit) - places == pen.targets()[digit]
        {
            pen.turn_to(Part::Aside).say(message!(
                "aside-twin",
                name = technique.name_message(),
                digit,
                house,
                other
            ));
            pen.outline(HouseSet::of(house), Role::Base).marks_in(places, DigitSet::of(digit), Role::Key);
            return;
        }
    }
}

/// The houses in which a naked subset of these squares and digits makes all the step's eliminations.
pub(super) fn cleared_houses(pen: &Pen, cells: CellSet, digits: DigitSet) -> Option<HouseSet> {
    let mut targets = pen.targets().cells();
    let mut houses = HouseSet::EMPTY;
    for house in cells.common_houses() {
        if house.cells().intersects(targets) {
            houses.insert(house);
            targets -= house.cells();
        }
    }
    pen.removes_only(&CandidateSet::of_digits(digits, houses.cells() - cells)).map(|()| houses)
}

pub(super) fn subset(pen: &mut Pen) -> Option<()> {
    match Named::by(&pen.step.basis) {
        Named { cells, houses: HouseSet::EMPTY, .. } => naked_subset(pen, cells),
        Named { houses, digits, .. } => hidden_subset(pen, houses.single()?, digits),
    }
}

fn naked_subset(pen: &mut Pen, cells: CellSet) -> Option<()> {
    let digits = pen.grid.marks_in(cells);
    (digits.len() == cells.len() && cells.is_subset(pen.grid.open())).then_some(())?;
    let houses = cleared_houses(pen, cells, digits)?;
    pen.begin(message!("summary-naked-subset", count = cells.len()));
    pen.list_marks(cells).shade(cells, Role::Focus).marks_in(cells, digits, Role::Key);
    pen.line().say(message!("tell-naked-subset", cells, digits, houses)).outline(houses, Role::Cover);
    pen.conclude("so")
}

fn hidden_subset(pen: &mut Pen, house: House, digits: DigitSet) -> Option<()> {
    let places = CandidateSet::of_digits(digits, house.cells()) & *pen.grid.candidates();
    let cells = places.cells();
    (cells.len() == digits.len() && places.digits() == digits).then_some(())?;
    pen.removes_only(&CandidateSet::of_digits(!digits, cells))?;
    pen.begin(message!("summary-hidden-subset", count = cells.len()));
    pen.say(message!("tell-lacks", house, digits)).outline(HouseSet::of(house), Role::Base);
    for (digits, cells) in by_digit(&places) {
        pen.line().say(message!("tell-places", house, digits, cells)).marks_in(cells, digits, Role::Key);
    }
    pen.line().say(message!("tell-hidden-subset", house, cells, digits)).shade(cells, Role::Focus);
    pen.conclude("so")
}

/// Ends an argument about squares whose digits are each confined to a house of `cover`, but perhaps for one,
/// which they then must hold.
pub(super) fn count_room(pen: &mut Pen) -> Option<()> {
    let step = pen.step;
    let (cells, cover) = (Named::by(&step.basis).cells, Named::by(&step.cover));
    let base = held_by(pen.grid, cells);
    (cells.len() == step.basis.len() && base.cells() == cells && cover.cells.is_empty()).then_some(())?;
    let (mut loose, mut room) = (base, 0);
    let [mut cleared, mut twice] = [CandidateSet::EMPTY; 2];
    for house in cover.houses {
        let held = CandidateSet::of_digits(digits_for(&step.cover, house), house.cells()) & base;
        let digits = held.digits();
        (!digits.is_empty()).then_some(())?;
        pen.line().say(message!("tell-once", house, digits));
        pen.outline(HouseSet::of(house), Role::Cover).marks(&held, Role::Key);
        digits.iter().for_each(|digit| cleared[digit] |= held[digit].common_peers());
        twice |= held - loose;
        (loose, room) = (loose - held, room + digits.len());
    }
    (room + usize::from(!loose.is_empty()) == cells.len()).then_some(())?;
    if loose.is_empty() {
        pen.removes_only(&(cleared | twice))?;
        pen.line().say(message!("tell-just-enough", cells)).shade(cells, Role::Focus);
        twice &= pen.targets();
        if !twice.is_empty() {
            pen.say(message!("tell-counted-twice", candidates = all_of(&twice)));
        }
        return pen.conclude("so");
    }
    let digit = loose.digits().single()?;
    pen.removes_only(&loose.common_rivals())?;
    pen.line().say(message!("tell-one-short", cells, room, digit)).marks(&loose, Role::On);
    loose.iter().for_each(|mark| _ = pen.aim(Node::from(mark)));
    pen.conclude_one_of(digit, loose.cells())
}
