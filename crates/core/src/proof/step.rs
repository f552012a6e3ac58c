//! A step: conclusions with the argument for them.

use serde::{Deserialize, Serialize};

use super::{Family, Technique, Variant};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, Truth};

/// A proof that some candidates hold and others do not.
///
/// Each branch makes its assumption and plays its steps, and must break or reach every conclusion.
/// Where all the assumptions fail, the conclusions must follow from `basis`.
/// `variant`, `chains`, `groups` and `cover` say how to tell the argument; it does not rest on them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Step {
    pub technique: Technique,
    pub placements: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
    /// The truths that it rests on, in the order that the argument uses them.
    pub basis: Vec<Truth>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub branches: Vec<Branch>,
    /// Squares that could be refilled another way, so one must hold a digit outside the pattern.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub deadly: Vec<DeadlySquare>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<Variant>,
    /// Chains of nodes that run off, on, off, on: a strong link, then a weak one, and so on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chains: Vec<Vec<Node>>,
    /// Squares that act together: almost locked sets, fins, the parts of an exotic pattern.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<CellSet>,
    /// The truths that take up the candidates of the basis, in a counting argument.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cover: Vec<Truth>,
}

/// One case of a proof.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Branch {
    pub assume: Assumption,
    pub steps: Vec<Step>,
    /// The truth that is left with no candidate, if the case is impossible.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub breaks: Option<Truth>,
}

/// That a square holds a digit (`on`), or does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Assumption {
    pub cell: Cell,
    pub digit: Digit,
    pub on: bool,
}

/// A square of a deadly pattern, with the pattern's digits there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DeadlySquare {
    pub cell: Cell,
    pub digits: DigitSet,
}

/// The statement "this digit is in one of these squares".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Node {
    pub cells: CellSet,
    pub digit: Digit,
}

impl Step {
    /// A step that concludes nothing yet.
    pub(crate) fn new(technique: Technique, basis: Vec<Truth>) -> Self {
        Self {
            technique,
            placements: Vec::new(),
            eliminations: Vec::new(),
            basis,
            branches: Vec::new(),
            deadly: Vec::new(),
            variant: None,
            chains: Vec::new(),
            groups: Vec::new(),
            cover: Vec::new(),
        }
    }

    pub(crate) fn placing(technique: Technique, basis: Vec<Truth>, placement: Candidate) -> Self {
        Self { placements: vec![placement], ..Self::new(technique, basis) }
    }

    pub(crate) fn eliminating(technique: Technique, basis: Vec<Truth>, eliminations: &CandidateSet) -> Self {
        Self { eliminations: eliminations.to_vec(), ..Self::new(technique, basis) }
    }

    /// The count of truths in the whole proof: the length that a reader has to follow.
    pub fn size(&self) -> usize {
        self.basis.len() + self.branches.iter().map(Branch::size).sum::<usize>()
    }

    /// The effort of finding and following it: its technique's share, and more for a long proof.
    pub fn score(&self) -> u32 {
        self.technique.score() + 10 * self.size().saturating_sub(4) as u32
    }

    /// Whether it is trial and error that picks one of several solutions. Its conclusion then need not hold in
    /// the others, and `groups` has the squares in which they differ.
    pub fn is_choice(&self) -> bool {
        self.technique == Technique::TrialAndError && !self.groups.is_empty()
    }

    /// What it concludes: placements as on, eliminations as off.
    pub fn conclusions(&self) -> impl Iterator<Item = Assumption> {
        let placed = self.placements.len();
        let all = self.placements.iter().chain(&self.eliminations).enumerate();
        all.map(move |(index, &candidate)| Assumption::new(candidate, index < placed))
    }

    /// Makes its conclusions on a grid, without checking them.
    pub fn play(&self, grid: &mut Grid) {
        self.conclusions().for_each(|conclusion| conclusion.play(grid));
    }
}

impl Branch {
    pub(crate) fn is_of_singles(&self) -> bool {
        self.steps.iter().all(|step| step.technique.family() == Family::Singles)
    }

    pub fn size(&self) -> usize {
        usize::from(self.breaks.is_some()) + self.steps.iter().map(Step::size).sum::<usize>()
    }
}

impl Assumption {
    pub const fn new(Candidate { cell, digit }: Candidate, on: bool) -> Self {
        Self { cell, digit, on }
    }

    pub const fn candidate(self) -> Candidate {
        Candidate::new(self.cell, self.digit)
    }

    /// The candidates that are gone where it holds.
    pub(crate) fn strikes(self) -> CandidateSet {
        if self.on { self.candidate().rivals() } else { CandidateSet::of(self.candidate()) }
    }

    /// Places or eliminates its candidate.
    pub fn play(self, grid: &mut Grid) {
        if self.on { grid.place(self.candidate()) } else { grid.eliminate(self.candidate()) }
    }
}

impl Node {
    pub const fn new(digit: Digit, cells: CellSet) -> Self {
        Self { cells, digit }
    }

    pub(crate) fn members(self) -> CandidateSet {
        CandidateSet::of_digit(self.digit, self.cells)
    }
}

impl From<Candidate> for Node {
    fn from(candidate: Candidate) -> Self {
        Self::new(candidate.digit, CellSet::of(candidate.cell))
    }
}
