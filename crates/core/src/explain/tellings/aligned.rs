//! Aligned exclusion: with the target in place, every way to fill its partners starves some other squares.

use super::phrases::the;
use crate::explain::marks::held_by;
use crate::explain::pen::Pen;
use crate::explain::types::Role;
use crate::grid::{Candidate, CandidateSet, CellSet, DigitSet};
use crate::message;

/// Some partners filled, and the squares that this leaves with too few digits.
type Way = (Vec<Candidate>, CellSet);

pub(super) fn tell(pen: &mut Pen) -> Option<()> {
    let grid = pen.grid;
    let (&aligned, sets) = pen.step.groups.split_first().filter(|(aligned, _)| aligned.len() <= 3)?;
    pen.removes_only(&CandidateSet::of_digits(DigitSet::ALL, aligned))?;
    let &[target] = &pen.step.eliminations[..] else { return None };
    let partners = aligned.without(target.cell);
    let is_sound = |set: &CellSet| !set.common_houses().is_empty() && set.is_subset(grid.open());
    (sets.iter().all(is_sound) && aligned.is_subset(grid.open())).then_some(())?;
    let (live, mut ways) = (*grid.candidates() - target.rivals(), Vec::new());
    exclude(sets, &live, partners, &mut Vec::new(), &mut ways)?;

    pen.begin(message!("summary-aligned", count = aligned.len()));
    pen.say(message!("tell-together", cells = aligned)).shade(aligned, Role::Focus);
    for &cells in sets {
        match cells.len() {
            1 => pen.list_marks(cells),
            _ => pen.say(message!("tell-between", cells, digits = grid.marks_in(cells))),
        };
        pen.shade(cells, Role::Set);
    }
    pen.line().say(message!("tell-suppose", cells = target.cell, digit = target.digit, on = true));
    pen.mark(target, Role::On);
    for cell in partners.iter().filter(|&cell| !live.digits_in(cell).is_empty()) {
        pen.say(message!("tell-then-only", cell, digits = live.digits_in(cell)));
    }
    while let Some(&(_, cells)) = ways.first() {
        let mut phrases = Vec::new();
        pen.line();
        for (tried, _) in ways.iter().filter(|way| way.1 == cells && !way.0.is_empty()) {
            phrases.push(message!("all-of", items = tried.iter().copied().map(the).collect::<Vec<_>>()));
            tried.iter().for_each(|&option| _ = pen.mark(option, Role::Key));
        }
        pen.say(message!("tell-starved", ways = phrases, cells)).marks(&held_by(grid, cells), Role::Off);
        ways.retain(|way| way.1 != cells);
    }
    pen.conclusion().say(message!("tell-no-way", cells = partners)).conclude("so")
}

/// Lists each way to fill `partners`, beside those already `tried`.
fn exclude(
    sets: &[CellSet],
    live: &CandidateSet,
    partners: CellSet,
    tried: &mut Vec<Candidate>,
    ways: &mut Vec<Way>,
) -> Option<()> {
    let left_in = |set| (CandidateSet::of_digits(DigitSet::ALL, set) & *live).digits();
    let next = partners.first().map(CellSet::of);
    if let Some(&set) = sets.iter().chain(&next).find(|&&set| left_in(set).len() < set.len()) {
        ways.push((tried.clone(), set));
        return Some(());
    }
    let cell = partners.first()?;
    for digit in live.digits_in(cell) {
        let option = Candidate::new(cell, digit);
        tried.push(option);
        exclude(sets, &(*live - option.rivals()), partners.rest(), tried, ways)?;
        tried.pop();
    }
    Some(())
}
