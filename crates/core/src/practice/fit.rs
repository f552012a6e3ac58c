//! Follows a puzzle's hints to a position that suits a technique.

use crate::grid::{Grid, Position};
use crate::ladder::climber::Climber;
use crate::ladder::{Hint, Options, hint, solve};
use crate::proof::{Step, Technique, Tier};

/// How far into a puzzle's hard part a position may lie. Deeper ones take longer to reach.
pub(crate) const MAX_STALLS: usize = 12;

/// How well a puzzle or a position suits a technique, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    /// It is the simplest move, and the whole puzzle needs nothing harder.
    Hardest,
    /// It is the default hint, and no easier plain pattern applies.
    Simplest,
    /// It applies where the easier kinds of technique have stalled, though the default hint is another.
    Applies,
}

impl Fit {
    pub(crate) const ALL: [Self; 3] = [Self::Hardest, Self::Simplest, Self::Applies];

    pub(crate) fn id(self) -> &'static str {
        ["hardest", "simplest", "applies"][self as usize]
    }

    pub(crate) fn read(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|fit| fit.id() == id)
    }

    /// The technique's step, if this one position suits it.
    pub(crate) fn step(self, technique: Technique, position: &Position) -> Option<Step> {
        let step_of = |options: &Options| match hint(position, options) {
            Hint::Step { step, .. } if step.technique == technique => Some(step),
            _ => None,
        };
        if self == Self::Applies {
            return step_of(&Options::practising(technique));
        }
        // The default hint passes over an easier pattern that leads nowhere.
        if technique.tier() == Tier::Plain {
            step_of(&Options::only(&Technique::ALL[..=technique as usize]))?;
        }
        step_of(&Options::default())
    }

    /// The first position that suits the technique, on the way through a puzzle.
    pub(crate) fn position(self, technique: Technique, puzzle: &Position) -> Option<Position> {
        match self {
            Self::Hardest => at_peak(technique, puzzle),
            Self::Simplest => first_use(technique, puzzle, MAX_STALLS),
            Self::Applies => at_stall(technique, puzzle),
        }
    }
}

/// The first position where the technique is the simplest move, after at most `max_stalls` hints that are not plain.
pub(crate) fn first_use(technique: Technique, puzzle: &Position, max_stalls: usize) -> Option<Position> {
    let mut found = None;
    walk(puzzle, max_stalls, &mut |grid, step| {
        found = use_of(technique, grid, step);
        found.is_none()
    });
    found
}

fn use_of(technique: Technique, grid: &Grid, step: &Step) -> Option<Position> {
    let position = (step.technique == technique).then(|| grid.position())?;
    (technique.tier() != Tier::Plain || Fit::Simplest.step(technique, &position).is_some())
        .then_some(position)
}

fn at_peak(technique: Technique, puzzle: &Position) -> Option<Position> {
    let mut found = None;
    let is_solved = walk(puzzle, MAX_STALLS, &mut |grid, step| {
        found = found.take().or_else(|| use_of(technique, grid, step));
        step.technique <= technique
    });
    let easier = &Technique::ALL[..technique as usize];
    found.filter(|_| {
        is_solved && (technique.tier() != Tier::Plain || !solve(puzzle, &Options::only(easier)).solved)
    })
}

fn at_stall(technique: Technique, puzzle: &Position) -> Option<Position> {
    let is_easier = |other: &Technique| match technique.tier() {
        Tier::Plain => *other < technique.min(Technique::XWing),
        _ => other.tier() == Tier::Plain,
    };
    let easier: Vec<_> = Technique::ALL.iter().copied().filter(is_easier).collect();
    let mut grid = Grid::new(puzzle);
    solve(puzzle, &Options::only(&easier)).steps.iter().for_each(|step| step.play(&mut grid));
    Some(grid.position()).filter(|stall| Fit::Applies.step(technique, stall).is_some())
}

/// Shows `visit` each grid and its hint, for as long as it asks for more, and says whether that solved the puzzle.
/// A stall is a grid that no plain pattern advances.
pub(crate) fn walk(
    puzzle: &Position,
    max_stalls: usize,
    visit: &mut dyn FnMut(&Grid, &Step) -> bool,
) -> bool {
    let options = Options::default();
    let Ok(mut climber) = Climber::silent(puzzle, &options) else { return false };
    let (mut grid, mut stalls) = (Grid::new(puzzle), 0);
    while stalls <= max_stalls
        && let Some(step) = climber.next(&grid)
        && visit(&grid, &step)
    {
        stalls += usize::from(step.technique.tier() != Tier::Plain);
        step.play(&mut grid);
    }
    grid.is_solved()
}
