//! Leaves out the faults that are found by chance in a file that is no text, such as an archive or a PDF.

use super::error::{Refusal, Unreadable};
use super::game::{Reading, Readings};
use crate::message;

#[derive(Default)]
pub(super) struct NoiseFilter {
    passed: usize,
    has_puzzle: bool,
}

impl NoiseFilter {
    /// Hands on a reading, numbered without those that were left out. Once a file has given a puzzle, as a word
    /// processor's may, its faults count.
    pub fn pass(&mut self, mut reading: Reading, is_binary: bool, sink: Readings) {
        match &mut reading {
            // A search that gives up has to say so, and here there is a better cause to name.
            Err(error) if is_binary && error.message.id() == "read-gave-up" => {
                error.message = message!("read-binary");
            }
            Err(error) if is_binary && !self.has_puzzle && error.code != Refusal::Conflict => return,
            _ => self.has_puzzle |= reading.is_ok(),
        }
        self.passed += 1;
        match &mut reading {
            Ok(game) => game.details.number = self.passed,
            Err(Unreadable { number, .. }) => *number = self.passed,
        }
        sink(reading);
    }

    pub fn has_passed_any(&self) -> bool {
        self.passed > 0
    }
}
