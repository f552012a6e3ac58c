//! Splits UTF-8, UTF-16 or Windows-1252 into lines.

use super::spelling;
use crate::formats::bytes::leading;
use crate::formats::error::{Refusal, Unreadable};
use crate::formats::limits::MAX_BYTES;
use crate::message;

/// Takes a line, or `None` for one that was too long to keep.
type Lines<'a> = &'a mut dyn FnMut(Option<&str>);

#[derive(Clone, Copy, Default)]
enum Encoding {
    #[default]
    Unknown,
    /// A byte that is not UTF-8 is read as Windows-1252.
    Utf8,
    Utf16Little,
    Utf16Big,
}

#[derive(Default)]
pub(in crate::formats) struct Decoder {
    encoding: Encoding,
    /// The bytes of an unfinished character.
    pending: Vec<u8>,
    line: String,
    /// The first half of a UTF-16 pair.
    surrogate: u32,
    has_text: bool,
    after_return: bool,
    /// How many control characters it has had.
    controls: usize,
}

impl Decoder {
    pub(in crate::formats) fn push(&mut self, mut chunk: &[u8], out: Lines) {
        while let [byte, rest @ ..] = chunk {
            let is_ascii =
                matches!(self.encoding, Encoding::Utf8) && self.pending.is_empty() && byte.is_ascii();
            // Most text is a run of ASCII, which needs no decoding.
            if is_ascii && *byte >= b' ' {
                let run = leading(chunk, |byte| matches!(byte, b' '..0x80));
                if self.line.len() <= MAX_BYTES {
                    self.line += str::from_utf8(run).unwrap_or_default();
                }
                (chunk, self.after_return) = (&chunk[run.len()..], false);
                continue;
            } else if is_ascii {
                self.character((*byte).into(), out);
            } else {
                self.pending.push(*byte);
                self.decode(false, out);
            }
            chunk = rest;
        }
    }

    pub(in crate::formats) fn finish(&mut self, out: Lines) {
        self.decode(true, out);
        if !self.line.is_empty() {
            self.end_line(out);
        }
    }

    /// A text may have a stray control character or two.
    pub(in crate::formats) fn is_surely_binary(&self) -> bool {
        self.controls >= 8
    }

    pub(in crate::formats) fn why_nothing(&self) -> Unreadable {
        if self.controls > 0 {
            Refusal::NotAPuzzle.of_the_text(message!("read-binary"))
        } else if self.has_text {
            Refusal::NotAPuzzle.of_the_text(message!("read-no-puzzle"))
        } else {
            Refusal::Empty.of_the_text(message!("read-empty"))
        }
    }

    fn decode(&mut self, is_last: bool, out: Lines) {
        loop {
            let (code, length) = match (self.encoding, &self.pending[..]) {
                (_, []) => return,
                (Encoding::Unknown, [_]) if !is_last => return,
                (Encoding::Unknown, start) => {
                    self.encoding = match start {
                        [0xff, 0xfe] | [1..=255, 0] => Encoding::Utf16Little,
                        [0xfe, 0xff] | [0, _] => Encoding::Utf16Big,
                        _ => Encoding::Utf8,
                    };
                    continue;
                }
                (Encoding::Utf8, &[ascii @ 0..0x80, ..]) => (ascii.into(), 1),
                (Encoding::Utf8, bytes) => match str::from_utf8(bytes) {
                    Ok(text) => (text.chars().next().map_or(0, u32::from), bytes.len()),
                    Err(error) if error.error_len().is_none() && error.valid_up_to() == 0 && !is_last => {
                        return;
                    }
                    Err(_) => (windows_1252(bytes[0]), 1),
                },
                (Encoding::Utf16Little, &[low, high]) | (Encoding::Utf16Big, &[high, low]) => {
                    (u32::from(high) << 8 | u32::from(low), 2)
                }
                _ => return,
            };
            self.pending.rotate_left(length);
            self.pending.truncate(self.pending.len() - length);
            self.character(code, out);
        }
    }

    fn character(&mut self, code: u32, out: Lines) {
        let after_return = self.after_return;
        self.after_return = code == 0x0d || (code == 0 && after_return);
        self.controls += usize::from(matches!(code, 0x01..=0x08 | 0x0e..=0x19));
        match code {
            0x0a if after_return => {}
            0x0a..=0x0d | 0x85 | 0x2028 | 0x2029 => self.end_line(out),
            _ if self.line.len() > MAX_BYTES => {}
            0 | 0xfeff => {}
            0xd800..0xdc00 => self.surrogate = code - 0xd800,
            0xdc00..0xe000 => {
                self.line.extend(char::from_u32(0x10000 + (self.surrogate << 10) + code - 0xdc00))
            }
            _ => self.line.extend(char::from_u32(code)),
        }
    }

    fn end_line(&mut self, out: Lines) {
        self.has_text =
            self.has_text || !self.line.is_empty() && !spelling::ascii(&self.line).trim_ascii().is_empty();
        out((self.line.len() <= MAX_BYTES).then_some(&self.line));
        self.line.clear();
    }
}

fn windows_1252(byte: u8) -> u32 {
    match byte {
        0x85 => 0x2026,
        0x91 | 0x92 => 0x2018,
        0x93 | 0x94 => 0x201c,
        0x95 => 0x2022,
        0x96 => 0x2013,
        0x97 => 0x2014,
        _ => byte.into(),
    }
}
