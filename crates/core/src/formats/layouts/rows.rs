//! Rows that spell out every square, as symbols or as pencil marks, between any borders.

use std::borrow::Borrow;

use crate::formats::bytes::{after, leading, number};
use crate::formats::squares::{Square, blank_bit, is_symbol, push_symbols};
use crate::formats::text::FOREIGN;

pub(super) struct Word<'a> {
    pub(super) start: usize,
    pub(super) text: &'a [u8],
    /// What parts it from the word before.
    pub(super) space: &'a [u8],
}

pub(super) fn is_bar(byte: u8) -> bool {
    matches!(byte, b'|' | b'!' | b':')
}

/// Runs of letters and symbols, with the signs that solvers put on marks.
pub(super) fn words(text: &[u8]) -> impl Iterator<Item = Word<'_>> {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || is_symbol(byte) || byte == b'?';
    let in_word = move |byte: u8| is_plain(byte) || matches!(byte, b'#' | b'@' | b'^' | b'%' | b'+');
    let mut end = 0;
    std::iter::from_fn(move || {
        let last_end = end;
        loop {
            let start = end + text[end..].iter().position(|&byte| in_word(byte))?;
            let word = leading(&text[start..], in_word);
            end = start + word.len();
            if word.iter().any(|&byte| is_plain(byte)) {
                return Some(Word { start, text: word, space: &text[last_end..start] });
            }
        }
    })
}

#[derive(Default)]
pub(super) struct Row {
    /// Nine, if it is a row.
    pub(super) squares: Vec<Square>,
    /// The kinds of blank that it uses.
    pub(super) blanks: u8,
    pub(super) is_labelled: bool,
    pub(super) is_one_word: bool,
    /// Whether each square is a word, as pencil marks must be.
    pub(super) is_spaced: bool,
}

impl Row {
    /// Reads past a label and up to a remark or a step. `border` is a symbol to take as decoration, not as a blank.
    pub(super) fn read(mut text: &[u8], border: u8) -> Self {
        let may_have_remark = text.iter().any(|byte| matches!(byte, b'#' | b'/' | b'<'));
        for opener in [&b" # "[..], b"//", b"<"].into_iter().filter(|_| may_have_remark) {
            if let Some(remark) = after(text, opener).filter(|_| !text.trim_ascii().starts_with(b"#")) {
                text = &text[..text.len() - remark.len() - opener.len()];
            }
        }
        text = &text[..notation_start(text).unwrap_or(text.len())];
        let spaced = Self::of_words(text, border, true);
        if spaced.squares.len() == 9 {
            return spaced;
        }
        let packed = Self::of_words(text, border, false);
        if packed.squares.len() != 9 && spaced.squares.len() >= 7 { spaced } else { packed }
    }

    fn of_words(text: &[u8], border: u8, is_spaced: bool) -> Self {
        let mut row = Self { is_spaced, squares: Vec::with_capacity(12), ..Self::default() };
        let mut space: &[u8] = b"";
        for word in words(text).filter(|word| word.text.iter().any(|&byte| byte != border)) {
            if row.squares.len() == 9 {
                // A remark may start with a number, if it stands apart and has words in it.
                let stands_apart = !is_spaced || word.space != space;
                if stands_apart && text[word.start..].iter().any(|&byte| is_letter(byte)) {
                    break;
                }
            }
            let before = row.squares.len();
            let is_squares = if is_spaced {
                Square::of_word(word.text).map(|square| row.squares.push(square)).is_some()
            } else {
                push_symbols(word.text, border, &mut row.squares)
            };
            if is_squares {
                row.is_one_word = row.squares.len() - before == 9;
                row.blanks |= word.text.iter().fold(0, |all, &byte| all | blank_bit(byte));
                space = word.space;
            } else if row.squares.is_empty() {
                row.is_labelled = true;
            } else {
                break;
            }
        }
        row.blanks &= !blank_bit(border);
        row
    }
}

/// Where a line first names a square, as in `r4c7`, `(4)D7` or `4[D7]`. The terms of a step would pass for marks.
fn notation_start(text: &[u8]) -> Option<usize> {
    (0..text.len()).find(|&index| match &text[index..] {
        [b'r', rest @ ..] => {
            let rows = leading(rest, |byte| byte.is_ascii_digit());
            !rows.is_empty() && matches!(rest[rows.len()..], [b'c', b'1'..=b'9', ..])
        }
        [b'1'..=b'9', b')' | b'[', rest @ ..] => {
            let rows = leading(rest, |byte| matches!(byte, b'A'..=b'J'));
            !rows.is_empty() && matches!(rest[rows.len()..], [b'1'..=b'9', ..])
        }
        _ => false,
    })
}

fn is_letter(byte: u8) -> bool {
    byte == FOREIGN || (byte.is_ascii_alphabetic() && !is_symbol(byte))
}

/// The squares of rows that all have nine under one choice of border, and whether that choice was none.
pub(super) fn read(texts: &[Vec<u8>]) -> Option<(Vec<Square>, bool)> {
    [0, b'*', b'-', b'.', b'_']
        .into_iter()
        .find_map(|border| Some((join(texts.iter().map(|text| Row::read(text, border)))?, border == 0)))
}

/// The squares of rows that all have nine.
pub(super) fn join(rows: impl Iterator<Item = impl Borrow<Row>>) -> Option<Vec<Square>> {
    let (mut squares, mut all_spaced) = (Vec::with_capacity(81), true);
    for row in rows {
        let row = Some(row.borrow()).filter(|row| row.squares.len() == 9)?;
        all_spaced &= row.is_spaced;
        squares.extend(&row.squares);
    }
    (all_spaced || !squares.iter().any(Square::is_marks)).then_some(squares)
}

/// Turns row numbers at the start or the end into letters, which no reader takes for squares.
/// Returns `None` unless every row has one, in order.
pub(super) fn without_numbers(texts: &[Vec<u8>], at_end: bool) -> Option<Vec<Vec<u8>>> {
    let (mut stripped, mut numbers) = (Vec::new(), Vec::new());
    for text in texts {
        let mut numbered = words(text).filter(|word| word.text.iter().any(u8::is_ascii_digit));
        let word = if at_end { numbered.last() } else { numbered.next() }?;
        let mut digits = word.text.to_vec();
        digits.retain(u8::is_ascii_digit);
        numbers.push(number(&digits, 10).filter(|_| word.text.len() < 7)?.min(10) as u8);
        let mut text = text.clone();
        text[word.start..][..word.text.len()].fill(b'r');
        stripped.push(text);
    }
    [[1, 2, 3, 4, 5, 6, 7, 8, 9], [0, 1, 2, 3, 4, 5, 6, 7, 8], [9, 8, 7, 6, 5, 4, 3, 2, 1]]
        .iter()
        .any(|order| numbers == order)
        .then_some(stripped)
}
