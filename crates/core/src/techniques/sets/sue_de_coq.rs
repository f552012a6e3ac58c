//! Sue de Coq: squares where a line crosses a box, with some of the line and some of the box, that have
//! only as many digits as squares, and no digit that could appear twice among them.
//!
//! `groups` holds the crossing, the line's part and the box's part. `cover` holds each digit with the
//! house that it is locked in; a digit that only the crossing has is locked in both, and lists the line.

use super::basis::basis_of;
use crate::grid::{CandidateSet, CellSet, DigitSet, Grid, House, HouseSet, Truth};
use crate::proof::{Step, Technique};
use crate::techniques::Finds;
use crate::techniques::links::each_small_set;

#[derive(Clone, Copy)]
struct Portion {
    squares: CellSet,
    digits: DigitSet,
    /// How many of the crossing's digits it must take.
    takes: usize,
}

pub(super) fn find(grid: &Grid, finds: &mut Finds) {
    let mut parts = [Vec::new(), Vec::new()];
    for line in HouseSet::LINES {
        for block in (line.cells() & grid.open()).any_houses() & HouseSet::BOXES {
            let open = grid.open() & line.cells() & block.cells();
            each_small_set(grid, open, 9, &mut |squares, count, digits| {
                // The parts need a square for each spare digit.
                if count >= 2 && digits.len() >= count + 2 && digits.len() <= finds.max_size() {
                    complete(
                        grid,
                        [line, block],
                        &Portion { squares, digits, takes: count },
                        &mut parts,
                        finds,
                    );
                }
            });
        }
    }
}

/// Offers each pair of parts, one in the line and one in the box, that takes up the crossing's spare digits.
fn complete(
    grid: &Grid,
    houses: [House; 2],
    crossing: &Portion,
    parts: &mut [Vec<Portion>; 2],
    finds: &mut Finds,
) {
    for (house, parts) in houses.into_iter().zip(&mut *parts) {
        list_parts(grid, house, crossing, finds.max_size(), parts);
        if parts.is_empty() {
            return;
        }
    }
    for in_line in &parts[0] {
        for in_box in &parts[1] {
            if crossing.takes + in_line.takes + in_box.takes == crossing.digits.len()
                && !(in_line.digits & in_box.digits).intersects(crossing.digits)
                && !in_line.squares.intersects(in_box.squares)
            {
                offer(grid, houses, [crossing, in_line, in_box], finds);
            }
        }
    }
}

fn list_parts(grid: &Grid, house: House, crossing: &Portion, max_size: usize, parts: &mut Vec<Portion>) {
    parts.clear();
    let others = (grid.open() & house.cells()) - crossing.squares;
    // The pattern has no more digits than squares, and the other part needs two.
    each_small_set(grid, others, max_size - 2, &mut |squares, count, digits| {
        let takes = count.saturating_sub((digits - crossing.digits).len());
        if takes > 0 && digits.len() > count && crossing.takes + takes < crossing.digits.len() {
            parts.push(Portion { squares, digits, takes });
        }
    });
}

fn offer(
    grid: &Grid,
    [line, block]: [House; 2],
    [crossing, in_line, in_box]: [&Portion; 3],
    finds: &mut Finds,
) {
    let mut removed = CandidateSet::EMPTY;
    for (house, part, other) in [(line, in_line, in_box), (block, in_box, in_line)] {
        let locked = part.digits | (crossing.digits - other.digits);
        removed |= CandidateSet::of_digits(locked, house.cells() - crossing.squares - part.squares);
    }
    removed &= *grid.candidates();
    if !finds.wants(&removed, (crossing.squares | in_line.squares | in_box.squares).len()) {
        return;
    }
    let groups = vec![crossing.squares, in_line.squares, in_box.squares];
    let mut step = Step::eliminating(Technique::SueDeCoq, basis_of(&groups, CellSet::EMPTY), &removed);
    for (house, digits) in
        [(line, in_line.digits | (crossing.digits - in_box.digits)), (block, in_box.digits)]
    {
        step.cover.extend(digits.iter().map(|digit| Truth::House(house, digit)));
    }
    finds.offer(Step { groups, ..step });
}
