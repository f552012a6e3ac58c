//! Streams puzzles from files, standard input and arguments.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::Path;

use hence_core::formats::{Game, Reader, Unreadable};
use hence_core::grid::Position;
use hence_core::message;

use crate::arguments::Input;
use crate::output;
use crate::picture;
use crate::problem::Problem;

/// Small, so that the progress bar moves with the work.
const CHUNK: usize = 1024;

/// Where a puzzle came from.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Place<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The bytes read up to here, over all sources.
    #[serde(skip)]
    pub offset: u64,
}

pub enum Source<'a> {
    Stdin,
    File(&'a Path, String),
    Text(&'a [u8]),
}

impl<'a> Source<'a> {
    pub fn all(input: &'a Input) -> Vec<Self> {
        if input.sources.is_empty() {
            vec![Self::Stdin]
        } else {
            input.sources.iter().map(|name| Self::new(name)).collect()
        }
    }

    fn new(argument: &'a OsStr) -> Self {
        let (path, text) = (Path::new(argument), argument.to_string_lossy());
        if text == "-" {
            Self::Stdin
        } else if !path.exists() && is_like_a_puzzle(&text) {
            Self::Text(argument.as_encoded_bytes())
        } else {
            Self::File(path, text.into_owned())
        }
    }

    /// Its length in bytes, where that is known beforehand.
    pub fn size(&self) -> Option<u64> {
        match self {
            Self::Stdin => None,
            Self::File(path, _) => {
                fs::metadata(path).ok().filter(|file| file.is_file()).map(|file| file.len())
            }
            Self::Text(text) => Some(text.len() as u64),
        }
    }

    fn open(&self) -> io::Result<Box<dyn Read + 'a>> {
        Ok(match *self {
            Self::Stdin => {
                if io::stdin().is_terminal() {
                    output::warn(&output::words(&message!("cli-keyboard")));
                }
                Box::new(io::stdin())
            }
            Self::File(path, _) => Box::new(BufReader::new(File::open(path)?)),
            Self::Text(text) => Box::new(text),
        })
    }
}

/// Tells a puzzle or a link from the name of a missing file.
fn is_like_a_puzzle(text: &str) -> bool {
    text.contains("://")
        || text.contains("#h=")
        || text.chars().filter(|symbol| !symbol.is_alphabetic()).count() >= 36
}

/// Puts a space before a puzzle that starts with the blank `-`, so that it is not taken for a flag.
pub fn shielded(argument: OsString) -> OsString {
    let text = argument.to_string_lossy();
    let is_flag = text.trim_start_matches('-').starts_with(char::is_alphabetic);
    if !text.starts_with('-') || is_flag || !is_like_a_puzzle(&text) || Path::new(&argument).exists() {
        return argument;
    }
    [OsStr::new(" "), &argument].into_iter().collect()
}

/// Takes a puzzle or a problem, with its place.
type Sink<'a, 's> = &'s mut dyn FnMut(Place<'a>, Result<Position, Problem>);

/// Hands over each puzzle or problem in turn. A source that fails does not stop the next.
pub fn read<'a>(sources: &'a [Source], each: Sink<'a, '_>) {
    let mut place = Place { file: None, line: None, offset: 0 };
    for source in sources {
        place.file = if let Source::File(_, name) = source { Some(name) } else { None };
        if let Err(error) = source.open().and_then(|bytes| read_source(bytes, &mut place, each)) {
            each(place, Err(Problem::of_file(&error)));
        }
    }
}

fn read_source<'a>(mut bytes: impl Read, place: &mut Place<'a>, each: Sink<'a, '_>) -> io::Result<()> {
    let mut start = Vec::new();
    bytes.by_ref().take(picture::SIGNATURE).read_to_end(&mut start)?;
    let Some(format) = picture::Format::of(&start) else { return read_text(start.chain(bytes), place, each) };
    bytes.read_to_end(&mut start)?;
    place.offset += start.len() as u64;
    each(*place, picture::read(format, &start, place.file));
    Ok(())
}

fn read_text<'a>(mut bytes: impl Read, place: &mut Place<'a>, each: Sink<'a, '_>) -> io::Result<()> {
    let (mut reader, mut chunk) = (Reader::new(), [0; CHUNK]);
    loop {
        let length = match bytes.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            length => length?,
        };
        place.offset += length as u64;
        let at = |line| Place { line: Some(line), ..*place };
        let mut hand_over = |reading: Result<Game, Unreadable>| match reading {
            Ok(game) => each(at(game.details.line), Ok(game.position)),
            Err(error) => each(at(error.line), Err(Problem::unreadable(&error))),
        };
        if length == 0 {
            reader.end(&mut hand_over);
            return Ok(());
        }
        reader.feed(&chunk[..length], &mut hand_over);
    }
}
