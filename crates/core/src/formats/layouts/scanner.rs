//! Holds lines until enough follow them, then tries each layout from the first.

use super::layout::{LOOKAHEAD, choose};
use super::line::Line;
use super::{faults, gathered, grids, wrapped};
use crate::formats::apps::{self, hodoku::SavedMove};
use crate::formats::budget::{Budget, Work};
use crate::formats::entries::{Entries, Found};
use crate::formats::error::{Refusal, Unreadable};
use crate::formats::game::{Reading, Readings};
use crate::formats::limits::LONGEST_PART;
use crate::formats::text::{Text, is_comment};
use crate::message;

/// More fillers in a row say nothing more.
const WIDEST_GAP: usize = 20;
/// Once the budget is spent, a shorter line is passed over.
const SHORTEST_ITEM: usize = 81;

#[derive(Default)]
pub(in crate::formats) struct Scanner {
    pub budget: Budget,
    lines: Vec<Line>,
    /// The blank lines, rules and empty rows since the last line.
    gap: Vec<u8>,
    /// The title in a comment since the last line.
    title: Option<String>,
    entries: Entries,
    has_given_up: bool,
}

impl Scanner {
    /// Whether a line could make any difference.
    pub fn wants(&self, line: &str) -> bool {
        if self.has_given_up {
            line.len() >= SHORTEST_ITEM
        } else {
            !line.is_empty() || self.gap.len() < WIDEST_GAP
        }
    }

    pub fn push(&mut self, text: Result<Text, Unreadable>, sink: Readings) {
        let text = match text {
            Ok(text) => text,
            Err(error) => return self.insert(vec![Err(error)], false, sink),
        };
        if self.budget.is_spent() {
            self.scan_all(sink);
            return self.skim(&text, sink);
        }
        self.budget.spend(Work::Line { length: text.bytes.len() });
        if text.is_quoted {
            self.entries.quotation();
        }
        if is_comment(&text.bytes) {
            self.entries.comment(&text);
        }
        let mut line = Line::new(text);
        self.title = line.text.title.take().or(self.title.take());
        if let Some(filler) = line.as_filler(self.lines.last().filter(|_| self.gap.is_empty())) {
            return self.gap.extend((self.gap.len() < WIDEST_GAP).then_some(filler));
        }
        (line.gap, line.text.title) = (std::mem::take(&mut self.gap), self.title.take());
        let is_long = line.text.bytes.len() > LONGEST_PART;
        self.lines.push(line);
        if is_long {
            self.scan_all(sink);
        } else if self.lines.len() > 3 * LOOKAHEAD {
            self.scan(LOOKAHEAD, sink);
        }
    }

    /// Takes what was read by other means, after the lines so far. Only beside a record is a line a bad item of a list.
    pub fn insert(&mut self, readings: Vec<Reading>, is_record: bool, sink: Readings) {
        self.scan_all(sink);
        let text = Text { is_code: !is_record, ..Text::default() };
        readings.into_iter().for_each(|reading| self.entries.add(&text, Found::AsItem, reading, sink));
    }

    pub fn finish(&mut self, sink: Readings) {
        self.scan_all(sink);
        self.entries.finish(sink);
    }

    fn scan_all(&mut self, sink: Readings) {
        let gap = std::mem::take(&mut self.gap);
        if !self.lines.is_empty() {
            // An empty line at the end carries the last gap.
            self.lines.push(Line::after(gap));
            self.scan(1, sink);
            self.lines.clear();
        }
    }

    fn scan(&mut self, kept: usize, sink: Readings) {
        let mut lines = std::mem::take(&mut self.lines);
        let mut next = 0;
        while next + kept < lines.len() {
            next += self.take(&mut lines[next..], sink);
        }
        lines.drain(..next.min(lines.len()));
        self.lines = lines;
    }

    /// With no budget left, only what one line holds whole is read. The first line passed over says so.
    fn skim(&mut self, text: &Text, sink: Readings) {
        let is_item = text.bytes.len() >= SHORTEST_ITEM && !is_comment(&text.bytes);
        let mut readings = if is_item { apps::in_line(&text.bytes) } else { Vec::new() };
        if readings.is_empty() && !std::mem::replace(&mut self.has_given_up, true) {
            readings.push(Err(Refusal::NotAPuzzle.because(message!("read-gave-up"))));
        }
        readings.into_iter().for_each(|reading| self.entries.add(text, Found::AsItem, reading, sink));
    }

    /// Deals with the first line and all that belong with it, and returns their count.
    fn take(&mut self, lines: &mut [Line], sink: Readings) -> usize {
        let budget = &mut self.budget;
        if budget.is_spent() {
            self.skim(&lines[0].text, sink);
            return 1;
        } else if SavedMove::read(&lines[0].text.bytes).is_some_and(|saved| self.entries.play(saved)) {
            return 1;
        }
        let mut layouts = wrapped::sukaku(lines, budget);
        if layouts.is_empty() && !lines[0].whole.is_empty() {
            return self.take_whole(lines, sink);
        }
        if layouts.is_empty() {
            layouts = grids::read(lines, budget);
        }
        let is_doubtful = layouts.len() > 1;
        let (mut found, mut layout) = (Found::InGrid, choose(layouts, budget));
        if layout.is_none() {
            (found, layout) = (Found::AsItem, choose(wrapped::read(lines, budget), budget));
        }
        if layout.is_none() && !is_doubtful {
            (found, layout) = (Found::InGrid, choose(gathered::read(lines, budget), budget));
        }
        if let Some(layout) = layout {
            let taken = layout.lines.clone();
            budget.found_a_grid();
            let game = layout.into_game(budget).named(lines[0].text.title.as_deref());
            self.entries.add(&lines[taken.start].text, found, Ok(game), sink);
            return taken.end;
        }
        let first = &lines[0];
        budget.spend(Work::Line { length: first.text.bytes.len() });
        let Some((error, taken)) = faults::explain(lines, is_doubtful) else {
            let doubt = faults::doubt(first).inspect(|_| budget.spend(Work::Outcome));
            self.entries.note(&first.text, !first.gap.is_empty(), doubt, sink);
            return 1;
        };
        budget.spend(Work::Outcome);
        self.entries.add(
            &first.text,
            if taken == 1 { Found::AsItem } else { Found::InGrid },
            Err(error),
            sink,
        );
        taken
    }

    fn take_whole(&mut self, lines: &mut [Line], sink: Readings) -> usize {
        let (mut whole, mut taken) = (std::mem::take(&mut lines[0].whole), 1);
        self.budget.spend(Work::Outcome);
        if matches!(&whole[..], [Err(error)] if error.may_be_cut_short())
            && let Some(rejoined) = self.rejoin(lines)
        {
            (whole, taken) = rejoined;
        }
        whole.into_iter().for_each(|reading| self.entries.add(&lines[0].text, Found::AsItem, reading, sink));
        taken
    }

    /// A link that seems cut short may go on below.
    fn rejoin(&mut self, lines: &[Line]) -> Option<(Vec<Reading>, usize)> {
        let mut joined = lines[0].text.bytes.trim_ascii().to_vec();
        for (index, line) in lines.iter().enumerate().take(40).skip(1) {
            if !line.whole.is_empty() || line.text.bytes.is_empty() || joined.len() > LONGEST_PART {
                break;
            }
            joined.extend(line.text.bytes.trim_ascii());
            self.budget.spend(Work::Rows { bytes: joined.len() });
            let readings = apps::in_line(&joined);
            if matches!(&readings[..], [only] if !only.as_ref().is_err_and(Unreadable::may_be_cut_short)) {
                return Some((readings, index + 1));
            }
        }
        None
    }
}
