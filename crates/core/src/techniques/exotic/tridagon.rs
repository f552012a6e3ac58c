//! The tridagon: three squares in each of four boxes, which three digits cannot fill.
//!
//! The boxes form a rectangle, and each box's squares lie in different rows and columns. Neighbouring boxes
//! must hold the digits in the same cyclic order, which an odd count of rising diagonals reverses on the way
//! round. So one of the other candidates there, a guardian, is true.
//!
//! `basis` is the twelve squares, box by box. `groups` is the three squares of each box, then the squares that
//! hold guardians. A lone guardian is placed; otherwise what all the guardians rule out goes. `forcing`
//! takes them further, as cases.

use crate::grid::{CandidateSet, Cell, CellSet, DigitSet, Grid, HouseSet};
use crate::proof::{Step, Technique};
use crate::techniques::Finds;
use crate::techniques::patterns::square_truths;

/// Beyond this, the guardians are too many to be of use as cases.
const MAX_GUARDIANS: usize = 12;

/// Late in a puzzle there are hundreds, and only the best are of use.
const MAX_LISTED: usize = 16;

/// The column of each row's square in a box: three falling diagonals, then three rising.
const DIAGONALS: [[usize; 3]; 6] = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0], [0, 2, 1], [1, 0, 2]];

/// Twelve open squares that cannot all hold one of three digits.
#[derive(Clone, Debug)]
pub(crate) struct Tridagon {
    pub(crate) cells: CellSet,
    /// The other candidates of the squares, one of which is true.
    pub(crate) guardians: CandidateSet,
}

impl Tridagon {
    /// The truths that it adds to a proof.
    pub(crate) const SIZE: usize = 12;

    /// A step that concludes nothing yet, where `guardians` are left.
    pub(crate) fn step(&self, guardians: &CandidateSet) -> Step {
        let mut step = Step::new(Technique::Tridagon, Vec::new());
        for block in self.cells.any_houses() & HouseSet::BOXES {
            step.basis.extend(square_truths(self.cells & block.cells()));
            step.groups.push(self.cells & block.cells());
        }
        step.groups.push(guardians.cells());
        step
    }
}

/// One box's share of a tridagon.
#[derive(Clone, Copy)]
struct Diagonal {
    cells: CellSet,
    is_rising: bool,
    guardians: usize,
}

/// The tridagons with the fewest guardians, fewest first. A square may lack some of the three digits.
pub(crate) fn tridagons(grid: &Grid) -> Vec<Tridagon> {
    list(grid, MAX_GUARDIANS)
}

fn list(grid: &Grid, limit: usize) -> Vec<Tridagon> {
    let mut search =
        TridagonSearch { grid, digits: DigitSet::EMPTY, boxes: Default::default(), limit, found: Vec::new() };
    for digits in (0..512).map(DigitSet::from_bits).filter(|digits| digits.len() == 3) {
        search.digits = digits;
        (0..9).for_each(|block| search.list_diagonals(block));
        for (top, bottom) in [(0, 3), (0, 6), (3, 6)] {
            for (left, right) in [(0, 1), (0, 2), (1, 2)] {
                let blocks = [top + left, top + right, bottom + left, bottom + right];
                if blocks.iter().all(|&block| !search.boxes[block].is_empty()) {
                    search
                        .extend(&blocks, Diagonal { cells: CellSet::EMPTY, is_rising: false, guardians: 0 });
                }
            }
        }
    }
    search.found
}

struct TridagonSearch<'a> {
    grid: &'a Grid,
    digits: DigitSet,
    boxes: [Vec<Diagonal>; 9],
    /// The most guardians still wanted.
    limit: usize,
    found: Vec<Tridagon>,
}

impl TridagonSearch<'_> {
    fn list_diagonals(&mut self, block: usize) {
        self.boxes[block].clear();
        'diagonals: for (index, columns) in DIAGONALS.iter().enumerate() {
            let mut diagonal = Diagonal { cells: CellSet::EMPTY, is_rising: index >= 3, guardians: 0 };
            let mut missing = self.digits;
            for (row, column) in columns.iter().enumerate() {
                let cell = Cell::new(block / 3 * 3 + row, block % 3 * 3 + column);
                let marks = self.grid.marks(cell);
                if !marks.intersects(self.digits) {
                    continue 'diagonals;
                }
                missing -= marks;
                diagonal.cells.insert(cell);
                diagonal.guardians += (marks - self.digits).len();
            }
            if missing.is_empty() && diagonal.guardians <= self.limit {
                self.boxes[block].push(diagonal);
            }
        }
    }

    /// Adds a diagonal from each of `blocks` to `sum`, whose `is_rising` is the parity so far.
    fn extend(&mut self, blocks: &[usize], sum: Diagonal) {
        let Some((&block, rest)) = blocks.split_first() else { return self.keep(sum) };
        for index in 0..self.boxes[block].len() {
            let next = self.boxes[block][index];
            let (is_rising, guardians) = (sum.is_rising != next.is_rising, sum.guardians + next.guardians);
            if guardians <= self.limit && (is_rising || !rest.is_empty()) {
                self.extend(rest, Diagonal { cells: sum.cells | next.cells, is_rising, guardians });
            }
        }
    }

    fn keep(&mut self, Diagonal { cells, guardians: count, .. }: Diagonal) {
        let guardians = CandidateSet::of_digits(!self.digits, cells) & *self.grid.candidates();
        let place = self.found.iter().take_while(|known| known.guardians.len() <= count).count();
        self.found.insert(place, Tridagon { cells, guardians });
        self.found.truncate(MAX_LISTED);
        if let Some(worst) = self.found.get(MAX_LISTED - 1) {
            self.limit = worst.guardians.len().saturating_sub(1);
        }
    }
}

pub(super) fn find(grid: &Grid, finds: &mut Finds) {
    // More guardians than this never share a rival in a real puzzle.
    const MAX_DIRECT: usize = 6;
    if finds.max_size() < Tridagon::SIZE {
        return;
    }
    for tridagon in list(grid, MAX_DIRECT) {
        let guardians = tridagon.guardians;
        let mut step = tridagon.step(&guardians);
        match guardians.len() {
            0 => continue,
            1 => step.placements = guardians.to_vec(),
            _ => step.eliminations = (guardians.common_rivals() & *grid.candidates()).to_vec(),
        }
        finds.offer(step);
    }
}
