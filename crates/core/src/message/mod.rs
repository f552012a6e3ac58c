//! Messages: what the engine says, as data.
//!
//! A [`Message`] is the id of a whole sentence in `locales/en/engine`, with named arguments. Printing one gives
//! its English, and a [`Locale`] gives it in another language.
//!
//! ```
//! use hence_core::grid::{Cell, CellSet};
//! use hence_core::message;
//!
//! let items = CellSet::of(Cell::at(0)).with(Cell::at(10));
//! assert_eq!(message!("any-of", items).to_string(), "r1c1 or r2c2");
//! ```

mod arg;
#[cfg(feature = "words")]
mod locale;
#[cfg(feature = "words")]
mod phrase;
#[cfg(all(test, feature = "words"))]
mod tests;

use std::borrow::Cow;
use std::fmt;

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

pub use arg::Arg;
#[cfg(feature = "words")]
pub use locale::Locale;

use crate::grid::Cell;

/// Builds a [`Message`]. A bare name stands for `name = name`: `message!("id", cell, digit = other)`.
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message::Message::new($id)
            $(.with(stringify!($name), $crate::message!(@value $name $($value)?)))*
    };
}

/// How squares are named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Coordinates {
    /// `r1c1` to `r9c9`.
    #[default]
    Rc,
    /// `A1` to `J9`: the rows are letters, without I.
    A1,
}

impl Coordinates {
    /// The name of the row at a zero-based index.
    pub(crate) fn row(self, index: usize) -> char {
        match self {
            Self::Rc => b"123456789"[index].into(),
            Self::A1 => b"ABCDEFGHJ"[index].into(),
        }
    }

    /// The name of a square.
    pub(crate) fn square(self, cell: Cell) -> String {
        match self {
            Self::Rc => cell.to_string(),
            Self::A1 => format!("{}{}", self.row(cell.index() / 9), cell.index() % 9 + 1),
        }
    }
}

/// Something to say, in no language yet.
// In JSON it is `{ id, args }`, which the engine's JavaScript turns into its text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Message {
    id: Cow<'static, str>,
    args: Vec<(&'static str, Arg)>,
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: Vec::new() }
    }

    /// Text that is the same in every language, such as notation.
    pub(crate) fn verbatim(text: impl Into<String>) -> Self {
        message!("verbatim", text = text.into())
    }

    /// Whole sentences, one after another. With none, its text is empty.
    pub(crate) fn sentences(items: Vec<Self>) -> Self {
        match <[Self; 1]>::try_from(items) {
            Ok([only]) => only,
            Err(items) => message!("sentences", items),
        }
    }

    /// Adds an argument.
    pub fn with(self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.with_arg(name, value.into())
    }

    #[inline(never)]
    fn with_arg(mut self, name: &'static str, value: Arg) -> Self {
        self.args.push((name, value));
        self
    }

    /// Names the squares and rows in this way, in the messages inside it too.
    pub fn in_coordinates(self, coordinates: Coordinates) -> Self {
        match coordinates {
            Coordinates::Rc => self,
            Coordinates::A1 => self.with("coordinates", "a1"),
        }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn args(&self) -> &[(&'static str, Arg)] {
        &self.args
    }

    pub fn arg(&self, name: &str) -> Option<&Arg> {
        self.args.iter().find(|(its, _)| *its == name).map(|(_, value)| value)
    }
}

/// No sentence at all.
impl Default for Message {
    fn default() -> Self {
        Self::sentences(Vec::new())
    }
}

/// Its English. Without the `words` feature, its id.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        #[cfg(feature = "words")]
        return f.pad(&Locale::english().render(self));
        #[cfg(not(feature = "words"))]
        f.write_str(&self.id)
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Args<'a>(&'a [(&'static str, Arg)]);

        impl Serialize for Args<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let mut fields = serializer.serialize_struct("Args", self.0.len())?;
                self.0.iter().try_for_each(|(name, value)| fields.serialize_field(name, value))?;
                fields.end()
            }
        }

        let mut fields = serializer.serialize_struct("Message", 2)?;
        fields.serialize_field("id", self.id())?;
        fields.serialize_field("args", &Args(&self.args))?;
        fields.end()
    }
}
