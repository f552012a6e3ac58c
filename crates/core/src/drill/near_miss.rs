//! Patterns that are one candidate short of holding: what a player sees who overlooks that candidate.

use serde::Serialize;

use super::{NoDrill, TRIES, drill, is_odd};
use crate::explain::{Role, Shape, Style, tell_on};
use crate::generate::{Random, dig};
use crate::grid::{Candidate, CandidateSet, CellSet, Grid, Position, Truth};
use crate::message;
use crate::message::Message;
use crate::practice::fit::walk;
use crate::proof::{Family, Step, Technique, Tier};
use crate::search::{Solutions, solutions, true_in};
use crate::techniques::{Finds, Keep, Survey, find};

/// How many positions to look in. Most have one.
const POSITIONS: usize = 60;
/// The largest false proof that a reader is asked to find the fault in.
const LARGEST: usize = 6;
/// A chain that is shorter than this, and than its drill's, is really some simpler pattern.
const TYPICAL: usize = 4;

/// A real position with a false pattern, whose conclusion would spoil the puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct NearMiss {
    pub position: Position,
    /// It would hold if `spoiler` were gone.
    pub step: Step,
    /// The candidate that the pattern overlooks.
    pub spoiler: Candidate,
    /// The false pattern and its conclusion.
    pub shapes: Vec<Shape>,
    /// What the pattern seems to show.
    pub claim: Message,
    /// Why it does not.
    pub flaw: Message,
}

/// A position where the technique nearly applies, repeatable from the seed. The largest patterns have none.
pub fn near_miss(technique: Technique, seed: &str) -> Result<NearMiss, NoDrill> {
    // A house with one open square leaves nothing to overlook, so the lure there is a house with two.
    let lure = if technique == Technique::FullHouse { Technique::HiddenSingle } else { technique };
    let count = if technique.tier() < Tier::Costly { POSITIONS } else { 0 };
    let mut drills = (0..count).map_while(|turn| drill(technique, &format!("{seed} {turn}")).ok());
    let found = match technique {
        Technique::Bug => near_grave(seed),
        _ => drills.find_map(|drill| within(drill.position, lure, drill.step.size().min(TYPICAL))),
    };
    found.ok_or(NoDrill(technique))
}

/// A grid that is one candidate from a BUG has no room for a false one, so this looks through new puzzles.
fn near_grave(seed: &str) -> Option<NearMiss> {
    let random = &mut Random::new(seed);
    (0..TRIES).find_map(|_| {
        let mut found = None;
        walk(&dig::minimal(random), 0, &mut |grid, step| {
            if step.technique.family() != Family::Singles {
                found = within(grid.position(), Technique::Bug, 0);
            }
            found.is_none()
        });
        found
    })
}

fn within(position: Position, technique: Technique, least_size: usize) -> Option<NearMiss> {
    let Solutions::One(solution) = solutions(&position) else { return None };
    let grid = &Grid::new(&position);
    let right = true_in(&solution);
    let is_single = technique.family() == Family::Singles;
    // Where overlooking a candidate leaves a single, the false pattern is a needless way round to it.
    let is_subtle = |spoiler: &Candidate| {
        is_single || spoiler.truths().into_iter().all(|truth| grid.options(truth).len() > 2)
    };
    let is_fatal = |step: &Step| step.conclusions().any(|end| right.contains(end.candidate()) != end.on);
    let spoilers = right & *grid.candidates();
    let spoilers = spoilers.iter().filter(|spoiler| grid.marks(spoiler.cell).len() > 1).filter(is_subtle);
    let targets = if is_single { CandidateSet::ALL } else { right };
    let lures = spoilers.flat_map(|spoiler| lures(grid, technique, spoiler, targets));
    let is_apt = |step: &Step| is_fatal(step) && !is_odd(step) && step.size() >= least_size;
    let lure = lures.filter(|lure| is_apt(&lure.step)).min_by_key(|lure| lure.step.size())?;
    let (placed, removed) = (&lure.step.placements, &lure.step.eliminations);
    let claim = match (placed.first(), removed.iter().find(|&&mark| right.contains(mark))) {
        (Some(mark), _) => message!("drill-seems-to-place", cell = mark.cell, digit = mark.digit),
        (None, mark) => message!("drill-seems-to-remove", cell = mark?.cell, digit = mark?.digit),
    };
    let (shapes, flaw) = (lure.shapes(grid), lure.flaw());
    Some(NearMiss { position, step: lure.step, spoiler: lure.spoiler, shapes, claim, flaw })
}

/// A step that would hold without `spoiler`.
pub(super) struct Lure {
    pub(super) step: Step,
    pub(super) spoiler: Candidate,
    /// The truth of the step that has one more option than it allows for.
    truth: Truth,
}

/// The steps that rest on `spoiler` being gone, and remove one of `targets`.
pub(super) fn lures(
    grid: &Grid,
    technique: Technique,
    spoiler: Candidate,
    targets: CandidateSet,
) -> Vec<Lure> {
    let mut finds = Finds::new(Keep::EachConclusion, targets);
    finds.limit_size(LARGEST);
    find(technique, &Survey::new(&without(grid, spoiler)), &mut finds);
    let lure = |step: Step| {
        let truth = plain_truths(&step).into_iter().find(|truth| truth.contains(spoiler))?;
        Some(Lure { step, spoiler, truth })
    };
    finds.into_steps().into_iter().filter_map(lure).collect()
}

/// The truths that one picture of the step shows: those of its only branch, but not those of several.
fn plain_truths(step: &Step) -> Vec<Truth> {
    let mut truths = step.basis.clone();
    truths.extend(step.deadly.iter().map(|square| Truth::Cell(square.cell)));
    if let [branch] = &step.branches[..] {
        truths.extend(branch.steps.iter().flat_map(|inner| &inner.basis).chain(&branch.breaks));
    }
    truths
}

fn without(grid: &Grid, spoiler: Candidate) -> Grid {
    let mut grid = grid.clone();
    grid.eliminate(spoiler);
    grid
}

impl Lure {
    pub(super) fn shapes(&self, grid: &Grid) -> Vec<Shape> {
        let [Candidate { cell, digit }] = self.step.placements[..] else { return self.pattern(grid) };
        // A single's own picture would cross out the spoiler, for a reason that is not on the grid.
        let place = match self.truth {
            _ if self.step.technique.family() != Family::Singles => return self.pattern(grid),
            Truth::House(house, _) => Shape::House { house, role: Role::Base },
            Truth::Cell(cell) => Shape::Squares { cells: CellSet::of(cell), role: Role::Focus },
        };
        vec![place, Shape::Digit { cell, digit, role: Role::Assumed }]
    }

    fn pattern(&self, grid: &Grid) -> Vec<Shape> {
        picture(&without(grid, self.spoiler), &self.step)
    }

    pub(super) fn flaw(&self) -> Message {
        let Candidate { cell, digit } = self.spoiler;
        match self.truth {
            Truth::Cell(_) => message!("drill-another-digit", cell, digit),
            Truth::House(house, _) => message!("drill-another-place", house, cell, digit),
        }
    }

    /// Points at the overlooked candidate.
    pub(super) fn pointer(&self) -> Shape {
        Shape::Mark { cell: self.spoiler.cell, digit: self.spoiler.digit, role: Role::Fin }
    }
}

/// A step's shapes on one grid. Several cases would not fit, so they are left out.
pub(super) fn picture(grid: &Grid, step: &Step) -> Vec<Shape> {
    let told = tell_on(grid, step, Style::default());
    let scenes = told.views.into_iter().take(usize::from(step.branches.len() < 2));
    let passages =
        [told.opening].into_iter().chain(scenes.flat_map(|scene| scene.lines)).chain([told.conclusion]);
    passages.flat_map(|passage| passage.shapes).collect()
}
