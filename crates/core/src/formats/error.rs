//! Why a text was not read.

use serde::{Serialize, Serializer};

use crate::grid::{CellSet, Position};
use crate::message;
use crate::message::Message;

/// The kind of an [`Unreadable`] or a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    /// There is no text.
    Empty,
    /// There are too many or too few squares or rows.
    Length,
    /// The grid is not 9 by 9.
    Size,
    /// Two givens clash.
    Conflict,
    NotAPuzzle,
    /// The text is past a limit.
    TooLarge,
}

/// An [`Unreadable`] in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("{message}")]
pub struct ReadError {
    pub code: Refusal,
    /// A sentence for the user. Where one line is at fault it starts with `Line 3: `.
    pub message: String,
    /// Counted from 1. It is 1 where the whole text is at fault.
    pub line: usize,
    /// For a conflict: the puzzle as it was read, to open for correction.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Box<Position>>,
    /// For a conflict: the givens that clash.
    #[serde(skip_serializing_if = "is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Cell[]"))]
    pub cells: CellSet,
}

fn is_empty(cells: &CellSet) -> bool {
    cells.is_empty()
}

/// A refusal, with its cause and place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Unreadable {
    pub code: Refusal,
    /// A sentence for the user, which names the line where one is at fault.
    pub message: Message,
    /// Counted from 1. It is 1 where the whole text is at fault.
    pub line: usize,
    /// Its place among the text's puzzles, good and bad, counted from 1.
    pub number: usize,
    /// For a conflict: the puzzle as it was read, to open for correction.
    pub position: Option<Box<Position>>,
    /// For a conflict: the givens that clash.
    pub cells: CellSet,
}

/// In JSON it has the `id` and `args` of its message too, as every error of the engine has.
impl Serialize for Unreadable {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            code: Refusal,
            message: &'a Message,
            #[serde(flatten)]
            id_and_args: &'a Message,
            line: usize,
            number: usize,
            #[serde(skip_serializing_if = "Option::is_none")]
            position: Option<&'a Position>,
            #[serde(skip_serializing_if = "is_empty")]
            cells: CellSet,
        }

        let &Self { code, ref message, line, number, ref position, cells } = self;
        let position = position.as_deref();
        Fields { code, message, id_and_args: message, line, number, position, cells }.serialize(serializer)
    }
}

impl From<Unreadable> for ReadError {
    fn from(Unreadable { code, message, line, position, cells, .. }: Unreadable) -> Self {
        Self { code, message: message.to_string(), line, position, cells }
    }
}

/// The line of an error that is still to be placed by `at`.
const UNPLACED: usize = 0;

impl Refusal {
    pub(super) fn because(self, message: Message) -> Unreadable {
        Unreadable { code: self, message, line: UNPLACED, number: 1, position: None, cells: CellSet::EMPTY }
    }

    pub(super) fn of_the_text(self, message: Message) -> Unreadable {
        Unreadable { line: 1, ..self.because(message) }
    }
}

impl Unreadable {
    /// Names the line, unless a nearer one is named already.
    pub(super) fn at(self, line: usize) -> Self {
        if self.line == UNPLACED {
            Self { message: self.message.with("line", line), line, ..self }
        } else {
            self
        }
    }

    pub(super) fn miscount(id: &'static str, count: usize) -> Self {
        Refusal::Length.because(message!(id, count))
    }

    /// For a puzzle on one line that has neither 81 symbols nor a sukaku's 729.
    pub(super) fn line_length(symbols: usize) -> Self {
        Self::miscount(if symbols > 600 { "read-sukaku-places" } else { "read-puzzle-squares" }, symbols)
    }

    pub(super) fn size(side: usize) -> Self {
        Refusal::Size.because(message!("read-size", side))
    }

    pub(super) fn damaged_link(site: &'static str) -> Self {
        Refusal::Length.because(message!("read-damaged-link", site))
    }

    pub(super) fn damaged_file(format: &'static str) -> Self {
        Refusal::Length.because(message!("read-damaged-file", format))
    }

    /// Whether more text might mend it.
    pub(super) fn may_be_cut_short(&self) -> bool {
        matches!(self.message.id(), "read-damaged-link" | "read-damaged-file")
    }

    /// The error for a position whose givens clash. A clash of the player's digits is a mistake, not a misprint.
    pub(super) fn conflict(position: &Position) -> Option<Self> {
        let start = position.start();
        let [first, second] = start.first_clash()?;
        let (digit, cells) = (start.digit(first)?, start.clashes());
        let house = (first.house_set() & second.house_set()).first()?;
        let error = Refusal::Conflict.because(message!("read-conflict", house, digit, first, second));
        Some(Self { position: Some(Box::new(position.clone())), cells, ..error })
    }
}
