//! Why one puzzle has no answer.

use std::fmt::Display;
use std::io;

use hence_core::formats::Unreadable;
use hence_core::grid::Position;
use hence_core::ladder::{self, Hint, Options};
use hence_core::message;
use hence_core::message::Message;
use hence_core::proof::Step;
use hence_core::rate::RateError;
use hence_core::search::{Mistake, MistakeKind};
use serde::Serialize;

use crate::output;

/// In JSON it has the shape of the engine's hint of the same `kind`.
#[derive(Serialize)]
pub struct Problem {
    kind: String,
    message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mistakes: Vec<Mistake>,
    /// Whether the message names its own line, or is about the whole text.
    #[serde(skip)]
    is_placed: bool,
}

impl Problem {
    pub fn new(kind: &str, message: &Message) -> Self {
        Self::in_words(kind, output::words(message))
    }

    fn in_words(kind: &str, message: String) -> Self {
        Self { kind: kind.to_owned(), message, mistakes: Vec::new(), is_placed: false }
    }

    pub fn unreadable(error: &Unreadable) -> Self {
        Self { is_placed: true, ..Self::new(&output::id(&error.code), &error.message) }
    }

    /// The source could not be opened or read.
    pub fn of_file(error: &io::Error) -> Self {
        let kind = match error.kind() {
            io::ErrorKind::NotFound => "missing",
            io::ErrorKind::IsADirectory => "folder",
            io::ErrorKind::PermissionDenied => "forbidden",
            _ => "other",
        };
        Self::new("file", &message!("cli-unreadable", kind, cause = error.to_string()))
    }

    /// The message as it is reported, with the line of its puzzle.
    pub fn at(&self, line: Option<usize>) -> String {
        let Some(line) = line else { return self.message.clone() };
        let at_line = |text: &str| output::words(&message!("cli-at-line", line, text = text.to_owned()));
        if !self.is_placed {
            return at_line(&self.message);
        }
        // The reader's `Line 3: ` is written as the others are.
        let start = at_line("");
        match self.message.split_at_checked(start.len()) {
            Some((own, text)) if own.to_lowercase() == start.to_lowercase() => at_line(text),
            _ => self.message.clone(),
        }
    }

    /// A fault in Hence: one of its own steps does not hold.
    pub fn flawed(step: &Step, flaw: impl Display) -> Self {
        Self::in_words("flaw", format!("a {} step is wrong: {flaw}", step.technique))
    }

    /// Passes on a hint, unless it says that the position is broken.
    pub fn refuse(hint: Hint) -> Result<Hint, Self> {
        match hint {
            Hint::NoSolution => Err(Self::new("no-solution", &message!("error-no-solution"))),
            Hint::ManySolutions => Err(Self::new("many-solutions", &message!("cli-many-solutions"))),
            Hint::Mistake { mistakes } if mistakes.is_empty() => {
                Err(Self::new("mistake", &message!("cli-nothing-fits")))
            }
            Hint::Mistake { mistakes } => {
                let list: Vec<_> = mistakes.iter().map(describe).collect();
                Err(Self { mistakes, ..Self::new("mistake", &message!("cli-mistakes", list)) })
            }
            sound => Ok(sound),
        }
    }

    /// Fails unless steps can be built on the position.
    pub fn check(position: &Position, options: &Options) -> Result<(), Self> {
        let no_search = Options { techniques: Some(Vec::new()), ..options.clone() };
        Self::refuse(ladder::hint(position, &no_search)).map(drop)
    }
}

fn describe(&Mistake { kind, cell, digit }: &Mistake) -> Message {
    match kind {
        MistakeKind::WrongDigit => message!("cli-wrong-digit", digit, cell),
        MistakeKind::StruckCandidate => message!("cli-struck-candidate", digit, cell),
    }
}

impl From<RateError> for Problem {
    fn from(error: RateError) -> Self {
        Self::new(error.code(), &error.message())
    }
}
