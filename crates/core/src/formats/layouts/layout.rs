//! The ways to read some lines, and the choice among them.
//!
//! Lines may allow several readings, or one that rests on a guess. Such a reading is taken only if it alone is a
//! proper puzzle, which a misread grid all but never is.

use std::ops::Range;

use crate::formats::budget::{Budget, Work};
use crate::formats::game::Game;
use crate::formats::squares::{self, Square};
use crate::grid::{Cell, CellSet, DigitSet, Position};
use crate::search::solutions;

/// More lines than the longest layout, a sukaku with a square a line.
pub(super) const LOOKAHEAD: usize = 100;

/// One way to read some lines.
pub(super) struct Layout {
    pub position: Position,
    /// The lines that it takes up, titles included.
    pub lines: Range<usize>,
    /// Whether the layout alone settles it.
    pub is_sure: bool,
    /// The squares with marks, if other open squares have none.
    partly_marked: CellSet,
}

impl Layout {
    pub fn new(position: Position, lines: Range<usize>, is_sure: bool) -> Self {
        Self { position, lines, is_sure, partly_marked: CellSet::EMPTY }
    }

    pub fn of(squares: &[Square], lines: Range<usize>, is_sure: bool) -> Option<Self> {
        let mut layout = Self::new(squares::position(squares)?, lines, is_sure);
        if layout.position.candidates.is_some() && squares.contains(&Square::Blank) {
            layout.partly_marked = Cell::all().filter(|cell| squares[cell.index()].is_marks()).collect();
        }
        Some(layout)
    }

    /// A diagram shows a few squares' true candidates. If they leave no solution, they are a player's jottings.
    pub fn into_game(self, budget: &mut Budget) -> Game {
        let mut game = Game::from(self.position);
        if !self.partly_marked.is_empty() && !is_solvable(&game.position, budget) {
            let all = game.position.candidates.take().unwrap_or([DigitSet::EMPTY; 81]);
            let written = |index| {
                if self.partly_marked.contains(Cell::at(index)) { all[index] } else { DigitSet::EMPTY }
            };
            game.details.marks = Some(Box::new(std::array::from_fn(written)));
        }
        game
    }
}

fn is_solvable(position: &Position, budget: &mut Budget) -> bool {
    budget.spend(Work::Solve);
    solutions(position).count() > 0
}

pub(super) fn choose(mut layouts: Vec<Layout>, budget: &mut Budget) -> Option<Layout> {
    let mut is_proper = |layout: &Layout| {
        let position = &layout.position;
        // No puzzle has fewer than 17 givens, unless its marks make up for them.
        (position.givens.len() >= 17 || position.candidates.is_some()) && position.clashes().is_empty() && {
            budget.spend(Work::Solve);
            solutions(position).count() == 1
        }
    };
    let sure = only(&layouts, &mut |layout| layout.is_sure);
    let is_settled = |&sure: &usize| layouts.iter().all(|other| other.position == layouts[sure].position);
    let chosen = sure.filter(is_settled).or_else(|| only(&layouts, &mut is_proper)).or(sure)?;
    Some(layouts.swap_remove(chosen))
}

/// The first that passes, unless one with another position does too.
fn only(layouts: &[Layout], passes: &mut dyn FnMut(&Layout) -> bool) -> Option<usize> {
    let first = layouts.iter().position(&mut *passes)?;
    let is_rival = |other: &Layout| other.position != layouts[first].position && passes(other);
    (!layouts[first..].iter().any(is_rival)).then_some(first)
}
