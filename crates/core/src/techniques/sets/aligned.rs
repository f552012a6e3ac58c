//! Aligned triple exclusion: every way to fill two squares beside the target would empty a square
//! that sees all three. `groups` holds the three, then each square that some way would empty.

use super::basis::basis_of;
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid};
use crate::proof::{Step, Technique};
use crate::techniques::Finds;

pub(super) fn find_triples(grid: &Grid, finds: &mut Finds) {
    let targets = finds.open_targets(3) & *grid.candidates();
    if targets.is_empty() {
        return;
    }
    let small = grid.cells_with(2) | grid.cells_with(3);
    for first in grid.open() {
        let watchers = small & first.peers();
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for watcher in watchers {
            twice |= once & watcher.peers();
            once |= watcher.peers();
        }
        // Only the target's own digit needs no watcher. With two such digits, a chain tells it better.
        if (grid.marks(first) - grid.marks_in(watchers)).len() > 1 {
            continue;
        }
        for second in (twice & grid.open()).after(first) {
            let watchers = watchers & second.peers();
            let pair = Pair { grid, squares: [first, second], watchers };
            for digit in pair.hopeful_digits() {
                for cell in pair.excluded(digit, targets[digit].without(first).without(second)) {
                    pair.offer(Candidate::new(cell, digit), finds);
                }
            }
        }
    }
}

struct Pair<'a> {
    grid: &'a Grid,
    squares: [Cell; 2],
    /// The squares of two or three candidates that see both.
    watchers: CellSet,
}

impl Pair<'_> {
    /// The digits that could spoil every way to fill the pair, wherever the target is.
    fn hopeful_digits(&self) -> DigitSet {
        let [first, second] = self.squares;
        let mut watched = [DigitSet::EMPTY; 13];
        let mut count = 0;
        let mut unwatched = self.grid.marks(first) | self.grid.marks(second);
        for (marks, watcher) in watched.iter_mut().zip(self.watchers) {
            *marks = self.grid.marks(watcher);
            unwatched -= *marks;
            count += 1;
        }
        let mut hopeful = if unwatched.is_empty() { DigitSet::ALL } else { unwatched };
        if !unwatched.rest().is_empty() {
            return DigitSet::EMPTY;
        }
        for one in self.grid.marks(first) {
            let clashing = if first.sees(second) { DigitSet::of(one) } else { DigitSet::EMPTY };
            for other in self.grid.marks(second) - clashing {
                let taken = DigitSet::of(one).with(other);
                let mut spoiling = taken;
                for &marks in &watched[..count] {
                    let left = marks - taken;
                    let last = if left.is_empty() { DigitSet::ALL } else { left };
                    spoiling |= if left.rest().is_empty() { last } else { DigitSet::EMPTY };
                }
                hopeful &= spoiling;
                if hopeful.is_empty() {
                    return hopeful;
                }
            }
        }
        hopeful
    }

    /// Narrows `cells` to those where `digit` leaves no way to fill the pair. For each way that the rules
    /// alone allow, `settle` gets the watchers that it would empty, and returns the cells that they see.
    #[inline]
    fn narrow(
        &self,
        digit: Digit,
        mut cells: CellSet,
        settle: &mut dyn FnMut(CellSet, CellSet) -> CellSet,
    ) -> CellSet {
        let [first, second] = self.squares;
        for one in self.grid.marks(first) {
            for other in self.grid.marks(second) {
                if one == other && first.sees(second) {
                    continue;
                }
                let mut clashing = CellSet::EMPTY;
                if one == digit {
                    clashing |= first.peers();
                }
                if other == digit {
                    clashing |= second.peers();
                }
                let taken = DigitSet::of(digit).with(one).with(other);
                let emptied =
                    self.watchers.iter().filter(|&cell| self.grid.marks(cell).is_subset(taken)).collect();
                cells &= clashing | settle(emptied, cells - clashing);
                if cells.is_empty() {
                    return cells;
                }
            }
        }
        cells
    }

    fn excluded(&self, digit: Digit, cells: CellSet) -> CellSet {
        self.narrow(digit, cells, &mut |emptied, _| emptied.any_peers())
    }

    fn offer(&self, target: Candidate, finds: &mut Finds) {
        let mut used = CellSet::EMPTY;
        self.narrow(target.digit, CellSet::of(target.cell), &mut |emptied, unsettled| {
            let emptied = emptied & target.cell.peers();
            if !unsettled.is_empty() && !emptied.intersects(used) {
                used |= emptied - emptied.rest();
            }
            CellSet::ALL
        });
        let removed = CandidateSet::of(target);
        if used.is_empty() || !finds.wants(&removed, used.len() + 2) {
            return;
        }
        let mut groups = vec![CellSet::from_iter(self.squares).with(target.cell)];
        groups.extend(used.iter().map(CellSet::of));
        let basis = basis_of(&groups, CellSet::of(target.cell));
        finds.offer(Step { groups, ..Step::eliminating(Technique::AlignedExclusion, basis, &removed) });
    }
}
