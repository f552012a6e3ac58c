//! The moves that a truth can force, and tables of what each move claims.

use std::sync::LazyLock;

use crate::grid::{Candidate, CandidateSet, Digit, House, Truth};

pub(super) const TRUTHS: usize = 324;
pub(super) const CANDIDATES: usize = 729;
/// Each of the 18 lines meets three boxes, and any digit may be locked there.
pub(super) const MOVES: usize = CANDIDATES + 18 * 3 * 9;
/// Stands in for the mask of a truth that has its digit.
pub(super) const FILLED: u16 = 1 << 15;

/// Placing a candidate (the first 729), or locking a digit into the squares that a line shares with a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move(pub(super) u16);

/// The options that a move leaves to a truth. If the truth has no others, it forces the move.
#[derive(Clone, Copy, Default)]
pub(super) struct Claim {
    truth: u16,
    pub(super) keep: u16,
    /// The options that the move strikes, less those that its earlier claims strike too.
    pub(super) rivals: u16,
}

impl Claim {
    #[inline(always)]
    pub(super) fn truth(self) -> usize {
        self.truth.into()
    }
}

pub(super) struct Geometry {
    /// For each move: square, row, column, box. A lock repeats its box and line to fill the four.
    pub(super) claims: [[Claim; 4]; MOVES],
    /// For each truth, its nine candidates.
    pub(super) members: [[u16; 9]; TRUTHS],
    /// For each truth, the locks that it can force: its own options, the move, and the claim on the other house.
    pub(super) locks: Vec<Vec<(u16, Move, Claim)>>,
    /// For each mask of options, which of `SINGLE`, `IN_RUN`, `IN_STRIDE` and `NONE_LEFT` hold.
    pub(super) tightness: [u8; 512],
}

/// At most one option.
pub(super) const SINGLE: u8 = 1;
/// The options lie in one run of three: a line's share of a box, or a row of a box.
pub(super) const IN_RUN: u8 = 2;
/// The options lie in one column of a box.
pub(super) const IN_STRIDE: u8 = 4;
pub(super) const NONE_LEFT: u8 = 8;

fn tightness(options: usize) -> u8 {
    let lies_in = |parts: [usize; 3]| u8::from(parts.iter().any(|part| options & !part == 0));
    u8::from(options.count_ones() <= 1) * SINGLE
        + lies_in([0o7, 0o70, 0o700]) * IN_RUN
        + lies_in([0o111, 0o222, 0o444]) * IN_STRIDE
        + u8::from(options == 0) * NONE_LEFT
}

/// Built on first use: as data it would add kilobytes to the download.
pub(super) static GEOMETRY: LazyLock<Box<Geometry>> = LazyLock::new(|| Box::new(Geometry::new()));

impl Geometry {
    fn new() -> Self {
        let mut members = [[0; 9]; TRUTHS];
        for truth in Truth::all() {
            for (place, member) in truth.members().iter().enumerate() {
                members[truth.index()][place] = member.index() as u16;
            }
        }
        let places = |truth: Truth, among: &CandidateSet| {
            let members = members[truth.index()].iter().rev();
            members
                .fold(0, |mask, &member| mask << 1 | u16::from(among.contains(Candidate::at(member.into()))))
        };
        let claim = |truth: Truth, kept: &CandidateSet| Claim {
            truth: truth.index() as u16,
            keep: places(truth, kept),
            rivals: 0,
        };
        let mut claims = [[Claim::default(); 4]; MOVES];
        for candidate in (0..CANDIDATES).map(Candidate::at) {
            let kept = CandidateSet::of(candidate);
            claims[candidate.index()] = candidate.truths().map(|truth| claim(truth, &kept));
        }
        let mut lock = Move(CANDIDATES as u16);
        let mut locks = vec![Vec::new(); TRUTHS];
        for line in House::all().take(18) {
            for block in House::all().skip(18).filter(|block| block.cells().intersects(line.cells())) {
                for digit in Digit::all() {
                    let kept = CandidateSet::of_digit(digit, line.cells() & block.cells());
                    let on_line = claim(Truth::House(line, digit), &kept);
                    let on_box = claim(Truth::House(block, digit), &kept);
                    locks[on_line.truth()].push((on_line.keep, lock, on_box));
                    locks[on_box.truth()].push((on_box.keep, lock, on_line));
                    claims[lock.index()] = [on_box, on_line, on_line, on_box];
                    lock.0 += 1;
                }
            }
        }
        for claims in &mut claims {
            let mut met = CandidateSet::EMPTY;
            for claim in claims {
                let truth = Truth::at(claim.truth());
                claim.rivals = places(truth, &(truth.members() - met)) & !claim.keep;
                met |= truth.members();
            }
        }
        Self { claims, members, locks, tightness: std::array::from_fn(tightness) }
    }

    /// The candidates of a truth at the places in `mask`.
    #[inline(always)]
    pub(super) fn options(&self, truth: usize, mut mask: u16) -> impl Iterator<Item = usize> {
        let members = &self.members[truth];
        std::iter::from_fn(move || {
            let member = *members.get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(member.into())
        })
    }
}

impl Move {
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn placing(candidate: Candidate) -> Self {
        Self(candidate.index() as u16)
    }

    /// The candidate that it places, unless it is a lock.
    pub(super) fn placement(self) -> Option<Candidate> {
        (self.index() < CANDIDATES).then(|| Candidate::at(self.index()))
    }

    pub(super) fn claims(self) -> [Claim; 4] {
        GEOMETRY.claims[self.index()]
    }

    /// Every candidate that cannot hold beside it.
    pub(super) fn rivals(self) -> CandidateSet {
        if let Some(placement) = self.placement() {
            return placement.rivals();
        }
        let [block, line, ..] = self.claims().map(|claim| Truth::at(claim.truth()).members());
        (block | line) - (block & line)
    }
}
