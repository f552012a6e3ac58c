//! Runs of 81 or 729 symbols.

use crate::formats::bytes::count;
use crate::formats::error::{Refusal, Unreadable};
use crate::formats::game::{Game, Reading};
use crate::formats::squares::{self, Square, blank_bit, digit, is_rounded, is_symbol, of_symbols};
use crate::grid::{DigitSet, Position};
use crate::message;

/// The puzzles that a line spells out. A full grid beside one is its solution.
pub(super) fn read(text: &[u8]) -> Vec<Reading> {
    let words = || text.split(|&byte| !(byte.is_ascii_alphanumeric() || is_symbol(byte) || byte == b'+'));
    let mut games: Vec<_> =
        words().filter(|word| word.len() >= 81).filter_map(long_word).map(Game::from).collect();
    if !games.iter().all(Game::is_solution) {
        games.retain(|game| !game.is_solution());
    } else if text.contains(&b'+') && words().chain(text.split(|&byte| byte == b';')).any(is_rounded) {
        return vec![Err(rounded())];
    } else if !games.is_empty()
        && let Some(spoilt) = words().find(|word| is_spoilt(word))
    {
        return vec![Err(misspelt(spoilt))];
    }
    games.into_iter().map(Ok).collect()
}

pub(in crate::formats) fn rounded() -> Unreadable {
    Refusal::Length.because(message!("read-rounded"))
}

/// Whether a word is so long, and so nearly all squares, that it was meant as a puzzle.
pub(in crate::formats) fn is_meant(word: &[u8]) -> bool {
    word.len() >= 60 && count(word, is_symbol) * 8 > word.len() * 7
}

fn is_spoilt(word: &[u8]) -> bool {
    is_meant(word) && long_word(word).is_none()
}

/// What is wrong with a word that was meant as a puzzle.
pub(in crate::formats) fn misspelt(word: &[u8]) -> Unreadable {
    match word.iter().position(|&byte| !is_symbol(byte)) {
        Some(index) => Refusal::NotAPuzzle.because(message!(
            "read-symbol",
            place = index + 1,
            symbol = char::from(word[index])
        )),
        None => Unreadable::line_length(word.len()),
    }
}

fn long_word(word: &[u8]) -> Option<Position> {
    let has_digit = word.iter().any(|&symbol| digit(symbol).is_some());
    // A line of dashes or stars is a rule, not an empty grid.
    if !has_digit && (word.iter().any(|&symbol| symbol != word[0]) || blank_bit(word[0]) > blank_bit(b'x')) {
        return None;
    }
    let read = |word| squares::position(&of_symbols(word, 0)?).or_else(|| sukaku(word));
    read(word).or_else(|| read(without_punctuation(word)))
}

/// Drops a full stop or Markdown's emphasis from the ends, if the word uses another symbol for its blanks.
fn without_punctuation(mut word: &[u8]) -> &[u8] {
    let inner = &word[4..word.len() - 4];
    let is_stray = |symbol: &u8| b".-*_".contains(symbol) && !inner.contains(symbol);
    for _ in 0..4 {
        word =
            &word[usize::from(is_stray(&word[0]))..word.len() - usize::from(is_stray(&word[word.len() - 1]))];
    }
    word
}

/// Whether every digit stands in its own place of nine.
pub(in crate::formats) fn fits_sukaku(symbols: &[u8]) -> bool {
    let in_place =
        |(index, &symbol)| digit(symbol).map_or(is_symbol(symbol), |digit| digit.index() == index % 9);
    symbols.iter().enumerate().all(in_place)
}

/// Nine symbols a square. A single digit among two kinds of blank is a mark, as Hence writes it.
pub(in crate::formats) fn sukaku(symbols: &[u8]) -> Option<Position> {
    if symbols.len() != 729 || !fits_sukaku(symbols) || count(symbols, |symbol| digit(symbol).is_some()) < 64
    {
        return None;
    }
    let square = |nine: &[u8]| {
        let marks: DigitSet = nine.iter().filter_map(|&symbol| digit(symbol)).collect();
        let blanks = nine.iter().fold(0, |kinds, &symbol| kinds | blank_bit(symbol));
        marks.single().filter(|_| blanks.is_power_of_two()).map_or(Square::Marks(marks), Square::Lone)
    };
    squares::position(&symbols.chunks(9).map(square).collect::<Vec<_>>())
}
