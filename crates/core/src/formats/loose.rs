//! Text with no grammar: lists, grids and links among any words.

use super::budget::Budget;
use super::game::{Reading, Readings};
use super::layouts::Scanner;
use super::text::Cleaner;

#[derive(Default)]
pub(super) struct Loose {
    cleaner: Cleaner,
    scanner: Scanner,
}

impl Loose {
    pub fn push(&mut self, line: usize, text: &str, sink: Readings) {
        if self.scanner.wants(text) {
            self.cleaner.push(line, text, &mut |part| self.scanner.push(part, sink));
        }
    }

    /// Takes what was read by other means, in its turn.
    pub fn insert(&mut self, readings: Vec<Reading>, is_record: bool, sink: Readings) {
        self.cleaner.finish(&mut |part| self.scanner.push(part, sink));
        self.scanner.insert(readings, is_record, sink);
    }

    pub fn finish(&mut self, sink: Readings) {
        self.cleaner.finish(&mut |part| self.scanner.push(part, sink));
        self.scanner.finish(sink);
    }

    pub fn budget(&mut self) -> &mut Budget {
        &mut self.scanner.budget
    }

    /// Reads a string of a document, which stands on one line there, at the cost of the text round it.
    pub fn read_string(text: &str, line: usize, budget: &mut Budget) -> Vec<Reading> {
        let (mut inner, mut readings) = (Self::default(), Vec::new());
        *inner.budget() = *budget;
        text.lines().for_each(|part| inner.push(line, part, &mut |reading| readings.push(reading)));
        inner.finish(&mut |reading| readings.push(reading));
        *budget = *inner.budget();
        readings
    }
}
