//! Unique rectangles, unique loops and the bivalue universal grave, with Explainer's conditions.
//!
//! They are narrower than the ladder's, and what Explainer misses moves its rating.

use super::masks::subsets;
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid, House, HouseSet};

/// Keeps the first of the lowest ranked results that remove something.
struct Choice<'a> {
    grid: &'a Grid,
    best: Option<(usize, CandidateSet)>,
}

impl Choice<'_> {
    fn offer(&mut self, rating: usize, kind: usize, digits: DigitSet, cells: CellSet) {
        let rank = rating * 8 + kind;
        if self.grid.places_of(digits).intersects(cells) && self.best.is_none_or(|(best, _)| rank < best) {
            self.best = Some((rank, CandidateSet::of_digits(digits, cells)));
        }
    }

    /// Type 3: squares among `others` form a naked set with the `extra` digits, as if those had one square.
    /// Explainer wants each extra digit to be among the others' marks, or else `shared`.
    fn naked_sets(&mut self, rating: usize, others: CellSet, extra: DigitSet, shared: DigitSet, max: usize) {
        for pick in subsets((1 << others.len()) - 1) {
            let cells: CellSet =
                others.iter().zip(0..).filter(|(_, at)| pick >> at & 1 == 1).map(|(cell, _)| cell).collect();
            let digits = self.grid.marks_in(cells) | shared;
            if digits.len() == cells.len() + 1 && digits.len() <= max && extra.is_subset(digits) {
                self.offer(rating + cells.len(), 3, digits, others - cells);
            }
        }
    }

    fn result(self) -> Option<(u8, CandidateSet)> {
        self.best.map(|(rank, removals)| ((rank / 8) as u8, removals))
    }
}

/// A square's houses in the order that Explainer walks them.
fn houses(cell: Cell) -> [House; 3] {
    [cell.block(), cell.row(), cell.column()]
}

/// The lowest rated rectangle or loop.
pub(super) fn loops(grid: &Grid) -> Option<(u8, CandidateSet)> {
    let mut choice = Choice { grid, best: None };
    for start in grid.cells_with(2) {
        let pair = grid.marks(start);
        let holders = pair.iter().fold(CellSet::ALL, |cells, digit| cells & grid.places(digit));
        let mut walk = LoopWalk { choice: &mut choice, start, pair, holders };
        walk.extend(start, None, CellSet::of(start), [start.house_set(), HouseSet::EMPTY], DigitSet::EMPTY);
    }
    choice.result()
}

struct LoopWalk<'a, 'b> {
    choice: &'a mut Choice<'b>,
    start: Cell,
    pair: DigitSet,
    /// The squares that hold both digits.
    holders: CellSet,
}

impl LoopWalk<'_, '_> {
    /// `visited` holds the houses of this square and every second one before it, then those of the rest.
    fn extend(
        &mut self,
        cell: Cell,
        from: Option<House>,
        path: CellSet,
        visited: [HouseSet; 2],
        mut extra: DigitSet,
    ) {
        let grid = self.choice.grid;
        let roofs: CellSet = path.iter().filter(|&cell| grid.marks(cell) != self.pair).collect();
        if visited[0] == visited[1] && cell.sees(self.start) {
            return self.close(path.len(), roofs);
        }
        for house in houses(cell).into_iter().filter(|&house| Some(house) != from) {
            for next in (self.holders & house.cells()) - path {
                // Explainer keeps the extra digits of the squares that it has turned back from.
                extra |= grid.marks(next) - self.pair;
                let is_allowed = grid.marks(next) == self.pair || extra.len() == 1 || roofs.len() < 2;
                if is_allowed && !visited[1].intersects(next.house_set()) {
                    self.extend(
                        next,
                        Some(house),
                        path.with(next),
                        [visited[1] | next.house_set(), visited[0]],
                        extra,
                    );
                }
            }
        }
    }

    /// Offers what follows from a loop whose `roofs` have extra digits.
    fn close(&mut self, length: usize, roofs: CellSet) {
        let (grid, pair, choice) = (self.choice.grid, self.pair, &mut *self.choice);
        let rating = if length < 10 { 43 + length / 2 } else { 50 };
        let extra = grid.marks_in(roofs) - pair;
        if roofs.len() == 1 {
            return choice.offer(rating, 1, pair, roofs);
        } else if extra.len() == 1 {
            choice.offer(rating, 2, extra, roofs.common_peers());
        }
        let Some([first, second]) = roofs.pair() else { return };
        for house in houses(first).into_iter().filter(|house| house.cells().contains(second)) {
            let others = (grid.open() & house.cells()) - roofs;
            let open = others.len() + 2;
            if extra.len() > 1 {
                choice.naked_sets(
                    rating,
                    others,
                    extra,
                    extra & grid.marks(first) & grid.marks(second),
                    open / 2,
                );
                for more in subsets((grid.marks_in(others) - pair - extra).bits()).map(DigitSet::from_bits) {
                    let (digits, size) = (pair | more, more.len() + 2);
                    let cells = grid.places_of(digits) & others;
                    if size >= extra.len() && size * 2 < open && cells.len() + 1 == size {
                        choice.offer(rating + more.len(), 3, !digits, cells);
                    }
                }
            }
            for locked in pair - grid.marks_in(others) {
                choice.offer(rating, 4, pair.without(locked), roofs);
            }
        }
    }
}

/// The bivalue universal grave, types 1 to 4.
pub(super) fn grave(grid: &Grid) -> Option<(u8, CandidateSet)> {
    let roofs = grid.open() - grid.cells_with(2);
    let mut bare = grid.clone();
    for pass in 0..2 {
        for house in HouseSet::ALL {
            for digit in DigitSet::ALL {
                let places = if pass == 0 { grid } else { &bare }.places_in(house, digit);
                if places.is_empty() || places.len() == 2 {
                    continue;
                } else if pass == 1 || !places.intersects(roofs) {
                    return None;
                } else if let Some(cell) = (places & roofs).single() {
                    bare.eliminate(Candidate::new(cell, digit));
                }
            }
        }
    }
    (bare.cells_with(2) == grid.open()).then_some(())?;
    let extra =
        roofs.iter().fold(DigitSet::EMPTY, |extra, cell| extra | (grid.marks(cell) - bare.marks(cell)));
    let mut choice = Choice { grid, best: None };
    if roofs.len() == 1 {
        choice.offer(56, 1, !extra, roofs);
    } else if extra.len() == 1 {
        choice.offer(57, 2, extra, roofs.common_peers());
    }
    let first = roofs.first()?;
    for house in houses(first).into_iter().filter(|house| roofs.is_subset(house.cells())) {
        if let Some([_, second]) = roofs.pair()
            && let Some(locked) = ((grid.marks(first) & grid.marks(second)) - extra).single()
            && choice.best.is_none()
        {
            let mut removals = *bare.candidates() & CandidateSet::of_digits(DigitSet::ALL, roofs);
            removals[locked] = CellSet::EMPTY;
            return Some((57, removals));
        } else if extra.len() > 1 && choice.best.is_none() {
            choice.naked_sets(57, (grid.open() & house.cells()) - roofs, extra, DigitSet::EMPTY, 6);
        }
    }
    choice.result()
}
