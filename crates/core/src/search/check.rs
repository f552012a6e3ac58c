//! A player's digits and marks, held against the solutions of the givens.

use serde::{Serialize, Serializer};

use super::{Solution, Solutions, allowed, any_solution, line_of, solution_where, solutions};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, Position};

/// What is right and wrong with a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Check {
    /// Counted from the givens: 0, 1, or 2 for two or more.
    #[cfg_attr(feature = "typescript", tsify(type = "0 | 1 | 2"))]
    pub solutions: u8,
    /// The digits and marks that no solution allows, by square. Givens with no solution have none.
    pub mistakes: Vec<Mistake>,
    /// Whether some solution fits all the digits and marks. With several solutions, moves that are each
    /// possible can fail together.
    pub solvable: bool,
    /// The filled squares that see their own digit.
    #[cfg_attr(feature = "typescript", tsify(type = "Cell[]"))]
    pub clashes: CellSet,
    /// The open squares with no candidate left.
    #[cfg_attr(feature = "typescript", tsify(type = "Cell[]"))]
    pub empty_squares: CellSet,
    /// The solution, if there is exactly one. In JSON, 81 digits or `null`.
    #[serde(serialize_with = "as_line")]
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub solution: Option<Solution>,
}

/// A digit that does not belong in its square, or a true one that is missing from the square's marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Mistake {
    pub kind: MistakeKind,
    pub cell: Cell,
    pub digit: Digit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum MistakeKind {
    WrongDigit,
    StruckCandidate,
}

fn as_line<S: Serializer>(solution: &Option<Solution>, serializer: S) -> Result<S::Ok, S::Error> {
    solution.map(line_of).serialize(serializer)
}

/// Counts the solutions of the givens and lists the player's mistakes.
pub fn check(position: &Position) -> Check {
    let start = position.start();
    let found = solutions(&start);
    let live = allowed(position);
    let (solution, mistakes, solvable) = match found {
        Solutions::None => (None, Vec::new(), false),
        Solutions::One(only) => {
            let mistakes = mistakes(position, &only, &|_, _| false);
            let solvable = mistakes.is_empty();
            (Some(only), mistakes, solvable)
        }
        Solutions::Many(..) if any_solution(&live).is_some() => (None, Vec::new(), true),
        Solutions::Many(first, _) => {
            let start = allowed(&start);
            let possible = |candidate, on| solution_where(&start, candidate, on).is_some();
            (None, mistakes(position, &first, &possible), false)
        }
    };
    Check {
        solutions: found.count(),
        mistakes,
        solvable,
        clashes: position.clashes(),
        empty_squares: !(position.filled() | live.cells()),
        solution,
    }
}

/// Where the position departs from `solution`, unless it is `possible` for the candidate to be on, or off.
fn mistakes(
    position: &Position,
    solution: &Solution,
    possible: &dyn Fn(Candidate, bool) -> bool,
) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    // A mark that a wrong digit has swept away is no second mistake.
    let mut swept = CandidateSet::EMPTY;
    for cell in Cell::all() {
        let truth = solution[cell.index()];
        match (position.digit(cell), &position.candidates) {
            (Some(digit), _) if digit != truth && !possible(Candidate::new(cell, digit), true) => {
                swept[digit] |= cell.peers();
                mistakes.push(Mistake { kind: MistakeKind::WrongDigit, cell, digit });
            }
            (None, Some(marks))
                if !marks[cell.index()].contains(truth) && !possible(Candidate::new(cell, truth), false) =>
            {
                mistakes.push(Mistake { kind: MistakeKind::StruckCandidate, cell, digit: truth });
            }
            _ => {}
        }
    }
    mistakes.retain(|mistake| {
        mistake.kind == MistakeKind::WrongDigit || !swept[mistake.digit].contains(mistake.cell)
    });
    mistakes
}
