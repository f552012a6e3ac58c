//! Leaves out what is no new puzzle: a solution, or a quotation.

use super::error::Unreadable;
use super::game::{Reading, Readings, follows};
use crate::grid::Position;

/// A text with more puzzles is a collection, whose numbers should stay as they are.
const MOST_IN_A_POST: usize = 12;

#[derive(Default)]
pub(super) struct Outlet {
    /// Whether the text is a post or a mail, which may show one puzzle several times.
    pub is_post: bool,
    sent: usize,
    first_sent: Vec<Position>,
    last: Last,
    /// Whether a puzzle has been followed by its solution.
    has_solutions: bool,
    /// Whether a full grid has been sent as a puzzle in its own right.
    has_full_grids: bool,
}

/// What a full grid would be the solution of.
#[derive(Default)]
enum Last {
    #[default]
    Nothing,
    Puzzle(Box<Position>),
    Unreadable,
}

impl Outlet {
    pub fn send(&mut self, reading: Reading, sink: Readings) {
        if let Ok(game) = &reading {
            let position = &game.position;
            if game.is_solution() && self.is_answer(position) || self.is_repeat(position) {
                return;
            }
            self.has_full_grids |= game.is_solution();
            self.first_sent.extend((self.sent < MOST_IN_A_POST).then(|| position.clone()));
        }
        self.sent += 1;
        let checked = reading.and_then(|game| match Unreadable::conflict(&game.position) {
            Some(error) => Err(error.at(game.details.line)),
            None => Ok(game),
        });
        sink(match checked {
            Ok(game) => {
                let is_open = !game.is_solution() && !game.position.givens.is_empty();
                self.last =
                    if is_open { Last::Puzzle(Box::new(game.position.clone())) } else { Last::Nothing };
                Ok(game)
            }
            Err(error) => {
                self.last = Last::Unreadable;
                Err(error)
            }
        });
    }

    pub fn has_spoken(&self) -> bool {
        self.sent > 0
    }

    /// A solution is none the less one because its puzzle is misprinted.
    fn is_answer(&mut self, full: &Position) -> bool {
        let is_answer = match std::mem::take(&mut self.last) {
            Last::Nothing => false,
            Last::Puzzle(puzzle) => self.has_solutions || follows(&puzzle.start(), full),
            Last::Unreadable => !self.has_full_grids,
        };
        self.has_solutions |= is_answer;
        // A book prints its solutions after all its puzzles.
        let solves =
            |puzzle: &Position| (17..81).contains(&puzzle.givens.len()) && follows(&puzzle.start(), full);
        is_answer || self.first_sent.iter().any(solves)
    }

    fn is_repeat(&self, position: &Position) -> bool {
        let is_same = |sent: &Position| {
            sent == position || (sent.givens == position.givens && sent.start() == *position)
        };
        self.is_post && self.sent <= MOST_IN_A_POST && self.first_sent.iter().any(is_same)
    }
}
