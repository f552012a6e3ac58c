//! "Why not this candidate?" and "Why is this square that digit?"

#[cfg(test)]
mod tests;

use serde::Serialize;

use super::{drop_needless, replays};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid, Position};
use crate::ladder::choice::easiest;
use crate::ladder::climber::Climber;
use crate::ladder::{Obstacle, Options, Progress};
use crate::proof::{Step, Technique};
use crate::search::{self, MistakeKind};
use crate::techniques::singles;

/// One answer may take a dozen searches. Past this much work they hurry, and past twice as much the best
/// answer so far stands.
const PATIENCE: usize = 3_000_000;

/// Why a candidate holds, or does not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Answer {
    /// Steps that settle it. There are none if nothing that is switched on gets that far within its budget.
    Steps {
        holds: bool,
        steps: Vec<Step>,
        /// Where they start: the position without its mistakes, and with the square in question open.
        position: Box<Position>,
    },
    /// It needs no proof: the square `by` sees it and holds the digit, or is this very square and a given.
    Seen { by: Cell },
}

/// An [`Answer`], or that there is none because the puzzle has several solutions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Ruling {
    Settled(Answer),
    Open(EitherWay),
}

/// Two solutions that show a candidate to be neither right nor wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename = "open")]
#[non_exhaustive]
pub struct EitherWay {
    /// A solution that has it, as 81 digits.
    pub with: String,
    /// One that lacks it.
    pub without: String,
}

/// The smallest proof found that a candidate, a mark or an entry is right or wrong.
pub fn why(
    position: &Position,
    asked: Candidate,
    report: &mut dyn FnMut(Progress),
) -> Result<Answer, Obstacle> {
    match why_with(position, asked, &Options::default(), report)? {
        Ruling::Settled(answer) => Ok(answer),
        Ruling::Open(_) => Err(Obstacle::ManySolutions),
    }
}

/// [`why`], by only the techniques and within the limits of `options`.
pub fn why_with(
    position: &Position,
    asked: Candidate,
    options: &Options,
    report: &mut dyn FnMut(Progress),
) -> Result<Ruling, Obstacle> {
    if position.givens.contains(asked.cell) {
        return Ok(Ruling::Settled(Answer::Seen { by: asked.cell }));
    }
    let position = put_right(position, asked);
    let mut climber = Climber::new(&position, options, report)?;
    climber.patience = PATIENCE;
    if let Some(by) = asked.cell.peers().iter().find(|&peer| position.digit(peer) == Some(asked.digit)) {
        return Ok(Ruling::Settled(Answer::Seen { by }));
    }
    if let Some(open) = climber.solution.is_none().then(|| either_way(&position, asked)).flatten() {
        return Ok(Ruling::Open(open));
    }
    let grid = Grid::new(&position);
    let holds = !climber.targets.contains(asked);
    let direct = match holds {
        true => prove(&mut climber, &grid, asked),
        false => remove(&mut climber, &mut grid.clone(), CandidateSet::of(asked), usize::MAX),
    };
    let steps = direct.or_else(|| follow_hints(&mut climber, &grid, asked)).unwrap_or_default();
    Ok(Ruling::Settled(Answer::Steps { holds, steps, position: Box::new(position) }))
}

fn either_way(position: &Position, asked: Candidate) -> Option<EitherWay> {
    let allowed = search::allowed(position);
    let line = |on| search::solution_where(&allowed, asked, on).map(search::line_of);
    Some(EitherWay { with: line(true)?, without: line(false)? })
}

/// Where no one step that is switched on will do: the hints that lead to the answer, less those it can spare.
fn follow_hints(climber: &mut Climber, start: &Grid, asked: Candidate) -> Option<Vec<Step>> {
    let (mut grid, mut steps) = (start.clone(), Vec::new());
    while grid.has(asked) {
        let step = climber.next(&grid).filter(|step| step.technique != Technique::TrialAndError)?;
        step.play(&mut grid);
        steps.push(step);
    }
    drop_needless(start, &mut steps);
    Some(steps)
}

/// Takes out the mistakes and any entry in the square, so that the proof leans on neither.
fn put_right(position: &Position, asked: Candidate) -> Position {
    let mut position = position.clone();
    let mut reopened = vec![asked.cell];
    let mut restored = CandidateSet::of(asked);
    for mistake in search::check(&position).mistakes {
        match mistake.kind {
            MistakeKind::WrongDigit => reopened.push(mistake.cell),
            MistakeKind::StruckCandidate => restored.insert(Candidate::new(mistake.cell, mistake.digit)),
        }
    }
    for cell in reopened {
        if let Some(digit) = position.digits[cell.index()].take() {
            restored |= CandidateSet::of_digits(DigitSet::ALL, CellSet::of(cell));
            restored[digit] |= cell.peers();
        }
    }
    if let Some(marks) = &mut position.candidates {
        restored.iter().for_each(|candidate| marks[candidate.cell.index()].insert(candidate.digit));
        position = Grid::new(&position).position();
    }
    position
}

/// Clears the other options from whichever of its four truths takes least.
fn prove(climber: &mut Climber, start: &Grid, asked: Candidate) -> Option<Vec<Step>> {
    let mut truths = asked.truths();
    truths.reverse();
    truths.sort_by_cached_key(|&truth| start.options(truth).len() as u32);
    let (mut best, mut limit) = (None, usize::MAX);
    for truth in truths {
        if best.is_some() && climber.spent > 2 * PATIENCE {
            break;
        }
        let last = singles::step(truth, asked);
        if !climber.techniques.contains(&last.technique) {
            continue;
        }
        let mut grid = start.clone();
        let Some(mut steps) = remove(climber, &mut grid, truth.members() & asked.rivals(), limit) else {
            continue;
        };
        if grid.has(asked) {
            steps.push(last);
        }
        drop_needless(start, &mut steps);
        let size = steps.iter().map(Step::size).sum();
        if size < limit {
            (best, limit) = (Some(steps), size);
        }
    }
    best
}

/// Steps that remove all of `unwanted`, within `limit` truths in all.
fn remove(
    climber: &mut Climber,
    grid: &mut Grid,
    unwanted: CandidateSet,
    mut limit: usize,
) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    while grid.candidates().intersects(&unwanted) {
        let step = easiest(climber.smallest_against(*grid.candidates() & unwanted, grid, limit), grid)?;
        limit = limit.saturating_sub(step.size());
        let is_allowed =
            |singles: &Vec<Step>| singles.iter().all(|one| climber.techniques.contains(&one.technique));
        for step in without_assuming(&step, grid).filter(is_allowed).unwrap_or(vec![step]) {
            step.play(grid);
            steps.push(step);
        }
    }
    Some(steps)
}

/// A contradiction whose moves are all there without its assumption reads better as those singles.
fn without_assuming(step: &Step, grid: &Grid) -> Option<Vec<Step>> {
    let branch = step.branches.first().filter(|_| step.technique == Technique::Contradiction)?;
    let last = branch.breaks?;
    let mut after = grid.clone();
    let mut steps = branch.steps.clone();
    steps.iter().for_each(|single| single.play(&mut after));
    steps.push(singles::step(last, after.options(last).iter().next()?));
    replays(grid.clone(), &steps).then_some(steps)
}
