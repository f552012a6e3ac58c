//! Checks the solver against the verifier and against each puzzle's solution.

use std::num::NonZeroUsize;
use std::process::ExitCode;

use hence_core::grid::{Grid, Position};
use hence_core::ladder::{self, Options};
use hence_core::message;
use hence_core::proof::{self, Step};
use hence_core::search::{self, Solution, Solutions};
use serde::Serialize;

use crate::arguments::Input;
use crate::problem::Problem;
use crate::{batch, output};

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Counts {
    /// The puzzles whose every step held.
    puzzles: u64,
    /// Those that could not be read or solved, or had a wrong step.
    failed: u64,
    path: Checked,
    sampled_positions: u64,
    available: Checked,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Checked {
    steps: u64,
    /// Placements and eliminations.
    deductions: u64,
}

impl Counts {
    fn in_words(&self) -> String {
        let Self { puzzles, failed, path, sampled_positions: positions, available } = *self;
        let lines = [
            message!("cli-verified", puzzles, failed),
            message!("cli-verified-paths", steps = path.steps, deductions = path.deductions),
            message!(
                "cli-verified-sample",
                positions,
                steps = available.steps,
                deductions = available.deductions
            ),
        ];
        lines.iter().map(|line| output::words(line) + "\n").collect()
    }
}

impl Checked {
    fn add(&mut self, other: Self) {
        self.steps += other.steps;
        self.deductions += other.deductions;
    }
}

pub fn run(input: &Input, options: &Options, sample: Option<NonZeroUsize>, json: bool) -> ExitCode {
    let mut total = Counts::default();
    let status = batch::each_puzzle(
        input,
        |place, position| check_puzzle(position, options, sample, place.line.unwrap_or(0) as u64),
        |_, result, _| match result {
            Ok(counts) => {
                total.puzzles += 1;
                total.sampled_positions += counts.sampled_positions;
                total.path.add(counts.path);
                total.available.add(counts.available);
            }
            Err(_) => total.failed += 1,
        },
    );
    output::print(&if json { output::json_line(&total) } else { total.in_words() });
    status
}

fn check_puzzle(
    position: &Position,
    options: &Options,
    sample: Option<NonZeroUsize>,
    seed: u64,
) -> Result<Counts, Problem> {
    Problem::check(position, options)?;
    let solution = sole_solution(position);
    let (mut counts, mut grid) = (Counts::default(), Grid::new(position));
    let mut random = fastrand::Rng::with_seed(seed);
    for step in ladder::solve(position, options).steps {
        let here = grid.position();
        counts.path.add(check_step(&here, &step, solution.as_ref())?);
        if sample.is_some_and(|one_in| random.u64(..one_in.get() as u64) == 0) {
            counts.sampled_positions += 1;
            for step in ladder::steps(&here, options).steps {
                counts.available.add(check_step(&here, &step, solution.as_ref())?);
            }
        }
        step.play(&mut grid);
    }
    Ok(counts)
}

/// Marks count, since a sukaku has its one solution only with them.
fn sole_solution(position: &Position) -> Option<Solution> {
    if let Solutions::One(solution) = search::solutions(position) { Some(solution) } else { None }
}

fn check_step(position: &Position, step: &Step, solution: Option<&Solution>) -> Result<Checked, Problem> {
    proof::verify(position, step).map_err(|flaw| Problem::flawed(step, flaw))?;
    let mut deductions = 0;
    for conclusion in step.conclusions() {
        if solution
            .is_some_and(|digits| (digits[conclusion.cell.index()] == conclusion.digit) != conclusion.on)
        {
            return Err(Problem::flawed(
                step,
                format!("the solution disagrees on {}", conclusion.candidate()),
            ));
        }
        deductions += 1;
    }
    Ok(Checked { steps: 1, deductions })
}

#[cfg(test)]
mod tests {
    use hence_core::generate::{Level, generate};

    use super::*;

    #[test]
    fn both_the_verifier_and_the_solution_can_fail_a_step() {
        let puzzle = generate(Level::Easy, "1");
        let solution = sole_solution(&puzzle);
        let mut step = ladder::solve(&puzzle, &Options::default()).steps.remove(0);
        assert!(check_step(&puzzle, &step, solution.as_ref()).is_ok());

        let mut other = solution.unwrap();
        other.iter_mut().for_each(|digit| *digit = hence_core::grid::Digit::at((digit.index() + 1) % 9));
        assert!(check_step(&puzzle, &step, Some(&other)).is_err());

        step.basis.clear();
        assert!(check_step(&puzzle, &step, solution.as_ref()).is_err());
    }

    #[test]
    fn a_sukaku_has_a_solution_to_compare_with() {
        let solution = sole_solution(&generate(Level::Easy, "1")).unwrap();
        let candidates = Some(solution.map(hence_core::grid::DigitSet::of));
        assert_eq!(
            sole_solution(&Position { candidates, ..Position::from_digits([None; 81]) }),
            Some(solution)
        );
    }
}
