//! Backtracking: counts solutions up to two, finds a player's mistakes and diagnoses broken puzzles.

mod bands;
mod check;
mod diagnose;
mod stubborn;
#[cfg(test)]
mod tests;

pub use check::{Check, Mistake, MistakeKind, check};
pub use diagnose::{Diagnosis, Suspect, diagnose};

use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, Position};

/// Every square's digit.
pub type Solution = [Digit; 81];

/// The solutions of a position, up to two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Solution),
    Many(Solution, Solution),
}

impl Solutions {
    /// 0, 1, or 2 for two or more.
    pub fn count(&self) -> u8 {
        match self {
            Self::None => 0,
            Self::One(_) => 1,
            Self::Many(..) => 2,
        }
    }
}

/// Solves from the position's digits and marks, whether given or not.
///
/// ```
/// use hence_core::search::solutions;
///
/// assert_eq!(solutions(&format!("{:.<81}", "12").parse()?).count(), 2);
/// assert_eq!(solutions(&format!("{:.<81}", "11").parse()?).count(), 0);
/// # Ok::<(), hence_core::grid::PositionError>(())
/// ```
pub fn solutions(position: &Position) -> Solutions {
    match search(&allowed(position), 2).solutions {
        [Some(first), Some(second)] => Solutions::Many(first, second),
        [Some(only), None] => Solutions::One(only),
        _ => Solutions::None,
    }
}

/// The candidates that a solution makes true.
pub(crate) fn true_in(solution: &Solution) -> CandidateSet {
    Cell::all().map(|cell| Candidate::new(cell, solution[cell.index()])).collect()
}

/// A solution as 81 digits.
pub(crate) fn line_of(solution: Solution) -> String {
    solution.into_iter().map(Digit::to_char).collect()
}

/// Some solution made only of these candidates. Unlike a `Grid`'s, they include the filled squares' digits.
pub(crate) fn any_solution(allowed: &CandidateSet) -> Option<Solution> {
    search(allowed, 1).solutions[0]
}

/// The candidates that a solution may use: each filled square's digit, and the marks that see no such digit.
pub(crate) fn allowed(position: &Position) -> CandidateSet {
    let [mut allowed, mut blocked] = [CandidateSet::EMPTY; 2];
    let mut unmarked = CellSet::EMPTY;
    for cell in Cell::all() {
        match (position.digit(cell), &position.candidates) {
            (Some(digit), _) => {
                allowed[digit].insert(cell);
                blocked[digit] |= cell.peers();
            }
            (None, Some(marks)) => marks[cell.index()].iter().for_each(|digit| allowed[digit].insert(cell)),
            (None, None) => unmarked.insert(cell),
        }
    }
    Digit::all().for_each(|digit| allowed[digit] = (allowed[digit] | unmarked) - blocked[digit]);
    allowed
}

/// Some solution among the `allowed` candidates that has this one, or that lacks it.
pub(crate) fn solution_where(allowed: &CandidateSet, candidate: Candidate, on: bool) -> Option<Solution> {
    let mut allowed = *allowed;
    if on {
        allowed -= candidate.rivals();
    } else {
        allowed.remove(candidate);
    }
    any_solution(&allowed)
}

/// Those of `candidates` that no solution among the `allowed` ones has.
pub(crate) fn in_no_solution(allowed: &CandidateSet, mut candidates: CandidateSet) -> CandidateSet {
    for candidate in candidates.to_vec() {
        if candidates.contains(candidate)
            && let Some(solution) = solution_where(allowed, candidate, true)
        {
            candidates -= true_in(&solution);
        }
    }
    candidates
}

/// What the searches share: the solutions found, and the guesses left to the one that is running.
struct Tally {
    solutions: [Option<Solution>; 2],
    wanted: usize,
    guesses: u64,
}

impl Tally {
    /// A restarted search meets a solution again, which must not count twice.
    fn record(&mut self, solution: Solution) {
        if *self.solutions[0].get_or_insert(solution) != solution {
            self.solutions[1] = Some(solution);
        }
    }

    fn is_full(&self) -> bool {
        self.solutions[self.wanted - 1].is_some()
    }

    /// Whether the search may make one more guess.
    fn spend(&mut self) -> bool {
        self.guesses = self.guesses.saturating_sub(1);
        self.guesses > 0 && !self.is_full()
    }

    fn is_final(&self) -> bool {
        self.guesses > 0 || self.is_full()
    }
}

/// More than the band search needs on the hardest proper puzzles.
const FIRST_GUESSES: u64 = 4096;
/// About how many guesses of the band search cost as much as one of the stubborn search.
const STUBBORN_COST: u64 = 256;

/// The band search answers nearly always. Where it loses its way, the two searches take turns of growing length.
fn search(allowed: &CandidateSet, wanted: usize) -> Tally {
    let mut tally = Tally { solutions: [None; 2], wanted, guesses: 0 };
    let mut stubborn = None;
    let mut turn = FIRST_GUESSES;
    loop {
        tally.guesses = turn;
        bands::search(allowed, &mut tally);
        if tally.is_final() {
            return tally;
        }
        tally.guesses = turn / STUBBORN_COST * 4;
        stubborn.get_or_insert_with(stubborn::Stubborn::new).search(allowed, &mut tally);
        if tally.is_final() {
            return tally;
        }
        turn += turn / 2;
    }
}
