//! Gathers each document's lines and has it read. One that yields nothing is read again as loose text.

use super::data::Search;
use super::extent::{Extent, Kind};
use super::records::Records;
use crate::formats::apps::{self, gnome, latex, solo};
use crate::formats::budget::Work;
use crate::formats::error::{Refusal, Unreadable};
use crate::formats::game::{Reading, Readings, placed};
use crate::formats::limits::MAX_BYTES;
use crate::formats::loose::Loose;
use crate::formats::tree::{json, xml};
use crate::message;

/// No shorter JSON holds a puzzle, but in a string that loose text finds as well.
const SHORTEST_JSON: usize = 81;

#[derive(Default)]
pub(in crate::formats) struct Documents {
    line: usize,
    open: Option<Document>,
    records: Records,
    loose: Loose,
}

struct Document {
    kind: Kind,
    line: usize,
    /// Its lines so far, the first one whole.
    text: String,
    /// Where it starts in the first.
    start: usize,
}

impl Documents {
    /// Takes a line, or `None` for one that was too long to keep.
    pub fn push(&mut self, line: Option<&str>, sink: Readings) {
        self.line += 1;
        let Some(line) = line else {
            self.abandon(sink);
            let error = Refusal::TooLarge.because(message!("read-line-too-long"));
            return self.loose.insert(vec![Err(error.at(self.line))], true, sink);
        };
        self.loose.budget().earn(line.len() + 1);
        if self.open.is_none() && line.len() >= apps::SHORTEST {
            let readings = match gnome::short_code(line) {
                Some(game) => vec![placed(Ok(game), self.line)],
                None => self.records.read(line, self.line, self.loose.budget()),
            };
            if !readings.is_empty() {
                return self.loose.insert(readings, true, sink);
            }
        }
        let mut rest = Some(line);
        while let Some(text) = rest {
            rest = self.take(text, sink);
        }
    }

    pub fn finish(&mut self, sink: Readings) {
        if let Some(document) = self.open.take() {
            self.close(document, "", sink);
        }
        self.loose.finish(sink);
    }

    /// Returns what follows a document that ends in this line.
    fn take<'a>(&mut self, line: &'a str, sink: Readings) -> Option<&'a str> {
        let (mut document, start) = if let Some(mut document) = self.open.take() {
            document.text.push('\n');
            (document, 0)
        } else if let Some((kind, start)) = Kind::starting_in(line.as_bytes()) {
            (Document { kind, line: self.line, text: String::new(), start }, start)
        } else {
            self.loose.push(self.line, line, sink);
            return None;
        };
        match document.kind.extent_in(&line[start..]) {
            Extent::EndsAt(length) => {
                let (end, rest) = line.split_at(start + length);
                document.text += end;
                return self
                    .close(document, rest, sink)
                    .then_some(rest)
                    .filter(|rest| !rest.trim().is_empty());
            }
            Extent::GoesOn if document.text.len() < MAX_BYTES => {
                document.text += line;
                self.open = Some(document);
            }
            _ => self.read_loosely(document, line, sink),
        }
        None
    }

    /// Returns whether it was read as a document. If not, `rest` was read with it.
    fn close(&mut self, document: Document, rest: &str, sink: Readings) -> bool {
        let readings = self.read(&document);
        if readings.is_empty() {
            self.read_loosely(document, rest, sink);
            return false;
        }
        // What is shorter is a label, or code.
        if document.start >= SHORTEST_JSON && matches!(document.kind, Kind::Json { .. }) {
            self.loose.push(document.line, &document.text[..document.start], sink);
        }
        self.loose.insert(
            readings.into_iter().map(|reading| placed(reading, document.line)).collect(),
            false,
            sink,
        );
        true
    }

    fn read(&mut self, Document { kind, line, text, start }: &Document) -> Vec<Reading> {
        let text = &text[*start..];
        let budget = self.loose.budget();
        match kind {
            Kind::Json { .. } if text.len() < SHORTEST_JSON => Vec::new(),
            Kind::Json { .. } => {
                let has_keys = text.contains(':');
                let Some(root) = json::parse(text, *line) else {
                    // What it lacks may be the rules of a variant.
                    let is_damaged = has_keys && json::is_cut_short(text);
                    return is_damaged.then(|| Err(Unreadable::damaged_file("JSON"))).into_iter().collect();
                };
                let mut readings = Search { budget }.puzzles(&root);
                // Bare lists may be laid out in more ways, or be parts of a grid.
                if !has_keys
                    && readings
                        .iter()
                        .all(|reading| reading.as_ref().is_err_and(|error| error.code == Refusal::Length))
                {
                    readings.clear();
                }
                readings
            }
            Kind::Xml { .. } => {
                budget.spend(Work::Line { length: 0 });
                let (root, damage) = xml::parse(text, *line);
                let mut readings = apps::in_xml(&root, damage.is_none());
                match damage {
                    Some(line)
                        if text.len() > SHORTEST_JSON && text.contains("</") || !readings.is_empty() =>
                    {
                        readings.push(Err(Unreadable::damaged_file("XML").at(line)));
                    }
                    None if readings.is_empty() => readings = Search { budget }.puzzles(&root),
                    _ => {}
                }
                readings
            }
            Kind::Latex => vec![latex::read(text)],
            Kind::SoloSave => vec![solo::save(text)],
        }
    }

    fn abandon(&mut self, sink: Readings) {
        if let Some(document) = self.open.take() {
            self.read_loosely(document, "", sink);
        }
    }

    fn read_loosely(&mut self, mut document: Document, rest: &str, sink: Readings) {
        document.text += rest;
        self.loose.budget().spend(Work::Line { length: 3 * document.text.len() });
        for (text, line) in document.text.split('\n').zip(document.line..) {
            self.loose.push(line, text, sink);
        }
    }
}
