//! The scale of Nicolas Juillerat's Sudoku Explainer 1.2.1: the rating of the hardest step on its path.
//!
//! Ratings are in tenths. Each step is the first result of the first rung that has any.

mod aligned;
mod chain_level;
mod chains;
mod direct;
mod finding;
mod masks;
mod network;
mod patterns;
mod supposition;
#[cfg(test)]
mod tests;
mod unique;

use std::fmt;

use serde::{Serialize, Serializer};

use self::chain_level::ChainLevel;
use self::chains::ChainSearch;
use self::network::Network;
use crate::grid::{CandidateSet, Grid, HouseSet, Truth};
use crate::proof::Technique;
use crate::techniques::{self, Finds, Keep, Survey, singles};

/// For a whole puzzle: three times what a classic one rated 11.9 takes. A unit is about one node of a branch.
const WORK_BUDGET: u64 = 600_000_000;

#[derive(Clone, Copy)]
enum Rung {
    Single(Technique, u8),
    DirectLocked(HouseSet, u8),
    DirectHiddenSet(u8, u8),
    /// A pattern that means the same to Explainer as to the ladder.
    Shared(Technique, u8),
    UniqueLoop,
    Grave,
    Aligned(u8, u8),
    Chains(ChainLevel),
}

const RUNGS: &[Rung] = &[
    Rung::Single(Technique::FullHouse, 10),
    Rung::Single(Technique::HiddenSingle, 12),
    Rung::DirectLocked(HouseSet::BOXES, 17),
    Rung::DirectLocked(HouseSet::LINES, 19),
    Rung::DirectHiddenSet(2, 20),
    Rung::Single(Technique::NakedSingle, 23),
    Rung::DirectHiddenSet(3, 25),
    Rung::Shared(Technique::Pointing, 26),
    Rung::Shared(Technique::Claiming, 28),
    Rung::Shared(Technique::NakedPair, 30),
    Rung::Shared(Technique::XWing, 32),
    Rung::Shared(Technique::HiddenPair, 34),
    Rung::Shared(Technique::NakedTriple, 36),
    Rung::Shared(Technique::Swordfish, 38),
    Rung::Shared(Technique::HiddenTriple, 40),
    Rung::Shared(Technique::XyWing, 42),
    Rung::Shared(Technique::XyzWing, 44),
    Rung::UniqueLoop,
    Rung::Shared(Technique::NakedQuad, 50),
    Rung::Shared(Technique::Jellyfish, 52),
    Rung::Shared(Technique::HiddenQuad, 54),
    Rung::Grave,
    Rung::Aligned(2, 62),
    Rung::Chains(ChainLevel::Static),
    Rung::Aligned(3, 75),
    Rung::Chains(ChainLevel::Nishio),
    Rung::Chains(ChainLevel::Multiple),
    Rung::Chains(ChainLevel::Dynamic),
    Rung::Chains(ChainLevel::Plus),
    Rung::Chains(ChainLevel::NestedStatic),
    Rung::Chains(ChainLevel::NestedMultiple),
    Rung::Chains(ChainLevel::NestedDynamic),
    Rung::Chains(ChainLevel::NestedTwice),
];

/// A rating on the scale of Sudoku Explainer 1.2.1. It prints as `7.2`, and in JSON is that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Explainer {
    /// From 10 to about 120, or 0 for a full grid.
    pub tenths: u8,
    /// Whether the search ran out of budget. The rating is then a lower bound, and prints as `11.0+`.
    pub gave_up: bool,
}

impl fmt::Display for Explainer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}{}", self.tenths / 10, self.tenths % 10, if self.gave_up { "+" } else { "" })
    }
}

impl Serialize for Explainer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(self.tenths) / 10.0)
    }
}

/// Rates a grid that has one solution.
pub(super) fn rate(grid: Grid) -> Explainer {
    Climb { grid, hardest: 0, work_left: WORK_BUDGET }.finish()
}

struct Climb {
    grid: Grid,
    hardest: u8,
    work_left: u64,
}

impl Climb {
    fn finish(&mut self) -> Explainer {
        while !self.grid.is_solved() && self.step().is_some() {}
        Explainer { tenths: self.hardest, gave_up: !self.grid.is_solved() }
    }

    /// Plays one step and returns its rating.
    fn step(&mut self) -> Option<u8> {
        let rating = RUNGS.iter().find_map(|&rung| self.play(rung))?;
        self.hardest = self.hardest.max(rating);
        Some(rating)
    }

    fn play(&mut self, rung: Rung) -> Option<u8> {
        let grid = &mut self.grid;
        let (rating, removals) = match rung {
            Rung::Single(technique, rating) => {
                let step = singles::first(technique, grid)?;
                step.play(grid);
                let in_line =
                    matches!(step.basis[0], Truth::House(house, _) if HouseSet::LINES.contains(house));
                return Some(if technique == Technique::HiddenSingle && in_line { 15 } else { rating });
            }
            Rung::DirectLocked(bases, rating) => {
                grid.place(direct::locked(grid, bases)?);
                return Some(rating);
            }
            Rung::DirectHiddenSet(size, rating) => {
                grid.place(direct::hidden_set(grid, size.into())?);
                return Some(rating);
            }
            Rung::Shared(technique, rating) => (rating, shared(technique, grid)?),
            Rung::UniqueLoop => unique::loops(grid)?,
            Rung::Grave => unique::grave(grid)?,
            Rung::Aligned(size, rating) => (rating, aligned::find(grid, size.into())?),
            Rung::Chains(level) => self.chain(level)?,
        };
        self.grid.eliminate_all(&removals);
        Some(rating)
    }

    fn chain(&mut self, level: ChainLevel) -> Option<(u8, CandidateSet)> {
        (self.work_left > 0).then_some(())?;
        // A nested search is too slow to repeat for each step: take all that cannot raise the rating.
        let free = if self.hardest > ChainLevel::NestedStatic.base() { self.hardest } else { 0 };
        let network = Network::new(&self.grid, self.work_left);
        let proofs = ChainSearch::run(&network, &network.live, &network.live, level, free);
        self.work_left = network.work_left();
        if self.work_left == 0 {
            self.hardest = self.hardest.max(level.base());
            return None;
        }
        let best = proofs.first()?;
        let mut removals = CandidateSet::EMPTY;
        for proof in proofs.iter().filter(|proof| proof.rating() <= free).chain([best]) {
            proof.removals.iter().for_each(|&node| removals.insert(network.candidate(node.into())));
        }
        Some((best.rating(), removals))
    }
}

/// All that a pattern removes. Their order cannot matter, since each stays available until it is used.
fn shared(technique: Technique, grid: &Grid) -> Option<CandidateSet> {
    let mut finds = Finds::new(Keep::EachConclusion, CandidateSet::ALL);
    techniques::find(technique, &Survey::new(grid), &mut finds);
    (!finds.is_empty())
        .then(|| finds.into_steps().iter().flat_map(|step| &step.eliminations).copied().collect())
}
