//! The shortest way: a path with few steps past the basics, which are singles, locked candidates and subsets.
//!
//! ```
//! use hence_core::generate::{Level, generate};
//! use hence_core::ladder::{Options, Path, solve};
//! use hence_core::shortcut::{is_basic, shortcut};
//!
//! let puzzle = generate(Level::Evil, "example");
//! let advanced = |path: Path| path.steps.iter().filter(|step| !is_basic(step.technique)).count();
//! assert!(advanced(shortcut(&puzzle, &Options::default())) <= advanced(solve(&puzzle, &Options::default())));
//! ```

mod basics;
mod beam;
#[cfg(test)]
mod tests;

use serde::Serialize;

use crate::grid::{Grid, Position};
use crate::ladder::climber::Climber;
use crate::ladder::{self, Hint, Obstacle, Options, Path, Progress};
use crate::proof::{Step, Technique};
use crate::techniques::singles;
use basics::Basics;

/// Whether a technique is a single, locked candidates or a subset.
pub fn is_basic(technique: Technique) -> bool {
    technique.is_basic()
}

/// A whole path with as few steps past the basics as the search finds, and then the smallest proofs.
///
/// Each of those steps has at most 12 truths, wherever there is such a step.
pub fn shortcut(position: &Position, options: &Options) -> Path {
    shortcut_with_progress(position, options, &mut drop)
}

/// [`shortcut`], with a report of the squares filled before each listing of steps.
pub fn shortcut_with_progress(
    position: &Position,
    options: &Options,
    report: &mut dyn FnMut(Progress),
) -> Path {
    let basics = Basics::among(options);
    let mut advanced = match Climber::silent(position, options) {
        Ok(mut climber) => beam::search(Grid::new(position), &mut climber, &basics, report).into_iter(),
        Err(obstacle) => return Path { solved: obstacle == Obstacle::Solved, steps: Vec::new() },
    };
    let only_basics = basics.options(options);
    let Ok(mut climber) = Climber::silent(position, &only_basics) else { return Path::default() };
    let (mut grid, mut steps) = (Grid::new(position), Vec::new());
    while let Some(step) = climber.next(&grid).or_else(|| advanced.next()) {
        step.play(&mut grid);
        steps.push(step);
    }
    Path { solved: grid.is_solved(), steps }
}

/// The first step of the [`shortcut`]. There is no search while a basic step is left.
pub fn hint(position: &Position, options: &Options, report: &mut dyn FnMut(Progress)) -> Hint {
    let basics = Basics::among(options);
    let basic = ladder::hint(position, &basics.options(options));
    if !matches!(basic, Hint::Stuck { .. }) {
        return basic;
    }
    let Ok(mut climber) = Climber::silent(position, options) else { return basic };
    let steps = beam::search(Grid::new(position), &mut climber, &basics, report);
    match (steps.into_iter().next(), climber.gave_up) {
        (Some(step), gave_up) => Hint::Step { step, gave_up },
        (None, gave_up) => Hint::Stuck { gave_up },
    }
}

/// What is enough to finish the puzzle after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Finish {
    /// What forums write as `stte`.
    Singles,
    Basics,
}

/// How far a step gets, with all the basics that follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Gain {
    #[cfg_attr(feature = "typescript", tsify(type = "Finish | null"))]
    pub finishes: Option<Finish>,
    /// The squares filled.
    pub placed: usize,
    /// The candidates gone, those of the filled squares included.
    pub removed: usize,
}

/// The gain of each step on the position. The proofs are not checked.
pub fn gains(position: &Position, steps: &[Step]) -> Vec<Gain> {
    let (start, basics) = (Grid::new(position), Basics::among(&Options::default()));
    let mut known = std::collections::HashMap::new();
    let gain = |step: &Step| {
        let mut grid = start.clone();
        step.conclusions().filter(|fact| start.has(fact.candidate())).for_each(|fact| fact.play(&mut grid));
        singles::fill(&mut grid);
        *known.entry((*grid.candidates(), grid.open())).or_insert_with(|| {
            let by_singles = grid.is_solved();
            basics.settle(&mut grid);
            Gain {
                finishes: grid.is_solved().then_some(if by_singles {
                    Finish::Singles
                } else {
                    Finish::Basics
                }),
                placed: start.open().len() - grid.open().len(),
                removed: start.candidates().len() - grid.candidates().len(),
            }
        })
    };
    steps.iter().map(gain).collect()
}
