//! The ways in: a whole text at once, or a stream of chunks.

use serde::Serialize;

use super::documents::Documents;
use super::error::{ReadError, Refusal, Unreadable};
use super::game::{Details, Game, Reading};
use super::limits::{MAX_BYTES, MAX_ENTRIES};
use super::noise::NoiseFilter;
use super::text::Decoder;
use crate::grid::Position;
use crate::message;

/// The puzzles of a text, with all that it says about them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Collection {
    /// At least one.
    pub positions: Vec<Position>,
    /// One for each position.
    pub entries: Vec<Details>,
    /// Why the others could not be read.
    pub skipped: Vec<Unreadable>,
}

/// Reads every puzzle in a text or a file's bytes. If there is none, the error says why.
///
/// ```
/// use hence_core::formats::{Refusal, read};
///
/// let text = format!("{:0<80}\n{:0<81} # Monday", "12", "34");
/// let list = read(text.as_bytes())?;
/// assert_eq!(list.skipped[0].code, Refusal::Length);
/// assert_eq!((list.entries[0].number, list.entries[0].name.as_deref()), (2, Some("Monday")));
/// # Ok::<(), hence_core::formats::Unreadable>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Collection, Unreadable> {
    if bytes.len() > MAX_BYTES {
        return Err(Refusal::TooLarge.of_the_text(message!("read-too-large")));
    }
    let (mut all, mut reader) = (Collection::default(), Reader::new());
    for chunk in bytes.chunks(1 << 16) {
        reader.feed(chunk, &mut |reading| all.add(reading));
        all.within_limit()?;
    }
    reader.end(&mut |reading| all.add(reading));
    all.within_limit()?;
    let too_large = all.skipped.iter().position(|error| error.code == Refusal::TooLarge);
    match too_large.or(all.positions.is_empty().then_some(0)) {
        Some(cause) => Err(all.skipped.swap_remove(cause)),
        None => Ok(all),
    }
}

impl Collection {
    fn add(&mut self, reading: Reading) {
        match reading {
            Ok(Game { position, details }) => {
                self.positions.push(position);
                self.entries.push(details);
            }
            Err(error) => self.skipped.push(error),
        }
    }

    fn within_limit(&self) -> Result<(), Unreadable> {
        if self.positions.len() + self.skipped.len() > MAX_ENTRIES {
            return Err(Refusal::TooLarge.of_the_text(message!("read-too-many")));
        }
        Ok(())
    }
}

/// The puzzles of a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Parsed {
    /// At least one.
    pub positions: Vec<Position>,
    /// Why the others could not be read.
    pub skipped: Vec<ReadError>,
}

/// As [`read`], with the positions alone and the errors in English.
///
/// ```
/// use hence_core::formats::{Refusal, parse};
///
/// let text = format!("My puzzle: {:0<81} (hard)", "12");
/// assert!(parse(text.as_bytes())?.positions[0].line().starts_with("12."));
/// assert_eq!(parse(b"12345").unwrap_err().code, Refusal::Length);
/// # Ok::<(), hence_core::formats::ReadError>(())
/// ```
pub fn parse(bytes: &[u8]) -> Result<Parsed, ReadError> {
    let Collection { positions, skipped, .. } = read(bytes)?;
    Ok(Parsed { positions, skipped: skipped.into_iter().map(ReadError::from).collect() })
}

/// A puzzle, and the line where it starts, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub line: usize,
    pub position: Position,
}

/// Receives each puzzle of a text, or why it could not be read, in order.
pub type Sink<'a> = &'a mut dyn FnMut(Result<Entry, ReadError>);

/// Reads a text of any length in chunks, which may end anywhere. It holds back a few hundred lines at most, or one
/// JSON or XML document of up to [`MAX_BYTES`].
#[derive(Default)]
pub struct Reader {
    decoder: Decoder,
    documents: Documents,
    noise: NoiseFilter,
}

impl Reader {
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the next chunk. The sink receives each puzzle, or why it could not be read, in order.
    pub fn feed(&mut self, chunk: &[u8], sink: &mut dyn FnMut(Result<Game, Unreadable>)) {
        // Pieces shorter than the lookahead let the decoder see a binary file before any search does.
        for piece in chunk.chunks(256) {
            let is_binary = self.decoder.is_surely_binary();
            let mut pass = |reading| self.noise.pass(reading, is_binary, sink);
            self.decoder.push(piece, &mut |line| self.documents.push(line, &mut pass));
        }
    }

    /// Ends the text. By now the sink has had at least one puzzle or one error.
    pub fn end(mut self, sink: &mut dyn FnMut(Result<Game, Unreadable>)) {
        let is_binary = self.decoder.is_surely_binary();
        let mut pass = |reading| self.noise.pass(reading, is_binary, sink);
        self.decoder.finish(&mut |line| self.documents.push(line, &mut pass));
        self.documents.finish(&mut pass);
        if !self.noise.has_passed_any() {
            sink(Err(self.decoder.why_nothing()));
        }
    }

    /// As [`feed`](Self::feed), with the positions alone and the errors in English.
    pub fn push(&mut self, chunk: &[u8], sink: Sink) {
        self.feed(chunk, &mut |reading| sink(entry(reading)));
    }

    /// As [`end`](Self::end), with the positions alone and the errors in English.
    pub fn finish(self, sink: Sink) {
        self.end(&mut |reading| sink(entry(reading)));
    }
}

fn entry(reading: Reading) -> Result<Entry, ReadError> {
    let Game { position, details } = reading?;
    Ok(Entry { line: details.line, position })
}
