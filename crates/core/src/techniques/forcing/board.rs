//! A grid as 324 truths, each a mask of its live options.

use super::geometry::{CANDIDATES, Claim, FILLED, GEOMETRY, IN_RUN, IN_STRIDE, Move, SINGLE, TRUTHS};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid, HouseSet, Truth};
use crate::proof::{Assumption, Technique};
use crate::techniques::Limits;

#[derive(Clone)]
pub(super) struct Board {
    pub(super) options: [u16; TRUTHS],
    /// The houses that may lock a digit: boxes by pointing, lines by claiming.
    pub(super) locking: HouseSet,
}

impl Board {
    /// A board whose only moves are singles.
    pub(super) fn new(grid: &Grid) -> Self {
        let geometry = &**GEOMETRY;
        let mut options = [0; TRUTHS];
        for cell in Cell::all() {
            let filled = grid.digit(cell);
            for digit in filled.map_or(grid.marks(cell), DigitSet::of) {
                for claim in &geometry.claims[Candidate::new(cell, digit).index()] {
                    options[claim.truth()] |= if filled.is_some() { FILLED } else { claim.keep };
                }
            }
        }
        Self { options, locking: HouseSet::EMPTY }
    }

    /// A board whose moves include the locked candidates that `limits` allow.
    pub(super) fn with_locks(grid: &Grid, limits: &Limits) -> Self {
        let houses = |technique, houses| if limits.allows(technique) { houses } else { HouseSet::EMPTY };
        let locking =
            houses(Technique::Pointing, HouseSet::BOXES) | houses(Technique::Claiming, HouseSet::LINES);
        Self { locking, ..Self::new(grid) }
    }

    /// For a square, a row, a column and a box: the tightness at which it may force a move.
    pub(super) fn forcing(&self) -> [u8; 4] {
        let locks = |houses, shapes| if self.locking.intersects(houses) { SINGLE | shapes } else { SINGLE };
        let line = locks(HouseSet::LINES, IN_RUN);
        [SINGLE, line, line, locks(HouseSet::BOXES, IN_RUN | IN_STRIDE)]
    }

    pub(super) fn live(&self) -> CandidateSet {
        let mut live = CandidateSet::EMPTY;
        for cell in 0..81 {
            self.options_of(cell).for_each(|option| live.insert(Candidate::at(option)));
        }
        live
    }

    /// The live candidates of a truth, by index.
    pub(super) fn options_of(&self, truth: usize) -> impl Iterator<Item = usize> {
        GEOMETRY.options(truth, self.options[truth])
    }

    pub(super) fn has(&self, candidate: Candidate) -> bool {
        self.options[candidate.cell.index()] >> candidate.digit.index() & 1 == 1
    }

    pub(super) fn fills_any(&self, cells: CellSet) -> bool {
        cells.iter().any(|cell| self.options[cell.index()] == FILLED)
    }

    /// How many options a truth has: none once it is filled.
    #[inline]
    pub(super) fn width(&self, truth: usize) -> usize {
        (self.options[truth] & !FILLED).count_ones() as usize
    }

    /// Whether the claim's truth has options, and only those that the claim keeps.
    pub(super) fn forces(&self, claim: Claim) -> bool {
        let options = self.options[claim.truth()];
        options != 0 && options & !claim.keep == 0
    }

    /// The claims by which a move is forced now.
    pub(super) fn reasons(&self, forced: Move) -> impl Iterator<Item = Claim> {
        let may_lock = |claim: Claim| matches!(Truth::at(claim.truth()), Truth::House(house, _) if self.locking.contains(house));
        let claims = forced.claims().into_iter();
        claims.filter(move |&claim| self.forces(claim) && (forced.index() < CANDIDATES || may_lock(claim)))
    }

    pub(super) fn broken(&self) -> Option<usize> {
        self.options.iter().position(|&options| options == 0)
    }

    pub(super) fn strike(&mut self, candidate: Candidate) {
        Move::placing(candidate).claims().iter().for_each(|claim| self.options[claim.truth()] &= !claim.keep);
    }

    /// Makes a move, and reports each candidate that it strikes out.
    #[inline]
    pub(super) fn play(&mut self, played: Move, mut report: impl FnMut(usize)) {
        let geometry = &**GEOMETRY;
        for claim in &geometry.claims[played.index()] {
            for rival in geometry.options(claim.truth(), self.options[claim.truth()] & !claim.keep) {
                geometry.claims[rival].iter().for_each(|lost| self.options[lost.truth()] &= !lost.keep);
                report(rival);
            }
            if played.index() < CANDIDATES {
                self.options[claim.truth()] = FILLED;
            }
        }
    }

    pub(super) fn assuming(&self, assumption: Assumption) -> Self {
        let mut board = self.clone();
        if assumption.on {
            board.play(Move::placing(assumption.candidate()), drop);
        } else {
            board.strike(assumption.candidate());
        }
        board
    }
}
