//! The last stage: joins grids that describe one game, and tells a bad line of a list from a title or a note.

use super::apps::{self, hodoku::SavedMove};
use super::bytes::has;
use super::error::{Refusal, Unreadable};
use super::game::{Game, Reading, Readings, follows, placed};
use super::outlet::Outlet;
use super::text::Text;
use crate::grid::DigitSet;
use crate::message;

/// What the words beside a grid say that it is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Role {
    #[default]
    Puzzle,
    /// The digits so far of the puzzle before it.
    State,
    Solution,
}

impl Role {
    fn named_in(text: &[u8]) -> Option<Self> {
        let names: [(&[u8], Self); 3] =
            [(b"[state]", Self::State), (b"solution", Self::Solution), (b"solved", Self::Solution)];
        let may_name = text.len() < 400 && text.iter().any(|&byte| byte | 32 == b's');
        names.into_iter().find(|(name, _)| may_name && has(text, name)).map(|(_, role)| role)
    }
}

/// Where a puzzle was found.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Found {
    #[default]
    InGrid,
    /// On a line, or in a document.
    AsItem,
}

#[derive(Default)]
pub(super) struct Entries {
    outlet: Outlet,
    /// The last puzzle, and the one before if that may be its givens. A grid to come may belong with them.
    held: Vec<Game>,
    held_role: Role,
    heading: Option<Role>,
    title: Option<String>,
    /// How many lines have been items of a list.
    listed: usize,
    /// Whether the last line was an item of a list, with no name above it.
    in_list: bool,
    after_title: bool,
    /// Lines that are bad items if the text turns out to be a list.
    doubts: Vec<Unreadable>,
    /// Should nothing else be found: a puzzle in a comment, or the best guess at what went wrong.
    last_resort: Option<Reading>,
    has_prose: bool,
    has_spoken: bool,
}

impl Entries {
    /// Takes a line that holds no puzzle, with its fault if it might have been meant as one.
    pub fn note(&mut self, text: &Text, is_apart: bool, fault: Option<Unreadable>, sink: Readings) {
        self.heading = Role::named_in(&text.bytes).or(self.heading.filter(|_| text.is_code));
        self.title = text.title.clone().or(self.title.take());
        let is_heading = text.is_code || self.heading.is_some() || is_caption(&text.bytes);
        self.has_prose |= fault.is_none();
        self.outlet.is_post |= self.has_spoken && fault.is_none();
        self.in_list &= !is_apart && !is_heading && self.doubts.len() < 100;
        self.after_title = !self.in_list;
        if self.in_list {
            let fault = fault.unwrap_or_else(|| Refusal::NotAPuzzle.because(message!("read-line-empty")));
            self.doubts.push(fault.at(text.line));
            self.report_doubts(sink);
        } else if self.last_resort.is_none() {
            self.last_resort = fault.map(|fault| Err(fault.at(text.line)));
        }
    }

    /// A list may comment a puzzle out, but a text with no other surely means that one.
    pub fn comment(&mut self, text: &Text) {
        if !self.has_spoken
            && !matches!(self.last_resort, Some(Ok(_)))
            && let Some(reading @ Ok(_)) = apps::in_line(&text.bytes).pop()
        {
            self.last_resort = Some(placed(reading, text.line));
        }
    }

    /// Someone is quoted, so the same puzzle may come again.
    pub fn quotation(&mut self) {
        self.outlet.is_post = true;
    }

    pub fn add(&mut self, text: &Text, found: Found, reading: Reading, sink: Readings) {
        let is_item = found == Found::AsItem && !text.is_code;
        self.in_list = is_item && !std::mem::take(&mut self.after_title);
        self.listed += usize::from(is_item);
        self.outlet.is_post |= found == Found::InGrid;
        self.report_doubts(sink);
        self.has_spoken = true;
        let role = Role::named_in(&text.bytes).or(self.heading.take()).unwrap_or_default();
        let title = self.title.take();
        match placed(reading, text.line) {
            // In a program, what is called a solution is never the puzzle, even if that was not found.
            Ok(game) if role == Role::Solution && text.is_code && game.is_solution() => {
                self.has_spoken = !self.held.is_empty() || self.outlet.has_spoken();
            }
            Ok(game) => self.join(game.named(text.title.as_deref().or(title.as_deref())), role, found, sink),
            Err(error) => {
                self.release(0, sink);
                self.outlet.send(Err(error), sink);
            }
        }
    }

    /// Returns whether there was a puzzle to play it on.
    pub fn play(&mut self, saved: SavedMove) -> bool {
        self.held.last_mut().map(|game| saved.play(&mut game.position)).is_some()
    }

    fn join(&mut self, mut game: Game, role: Role, found: Found, sink: Readings) {
        let next = &mut game.position;
        let mut kept = 0;
        if let Some(before @ Game { position: last, .. }) = self.held.last() {
            if self.held_role == Role::Solution && before.is_solution() && follows(next, last) {
                self.held.pop();
            } else if follows(last, next) && last.candidates.is_none() && !last.givens.is_empty() {
                if role == Role::State || (found == Found::InGrid && next.candidates.is_some()) {
                    for cell in last.filled() {
                        next.digits[cell.index()] = last.digit(cell);
                        next.candidates.iter_mut().for_each(|marks| marks[cell.index()] = DigitSet::EMPTY);
                    }
                    let first = self.held.swap_remove(0);
                    (next.givens, game.details.line) = (first.position.givens, first.details.line);
                    game.name(first.details.name.as_deref());
                    self.held.clear();
                } else {
                    kept = 1;
                }
            }
        }
        self.release(kept, sink);
        self.held.push(game);
        self.held_role = role;
    }

    fn report_doubts(&mut self, sink: Readings) {
        if self.listed > 1 && !self.doubts.is_empty() {
            self.release(0, sink);
            self.doubts.drain(..).for_each(|doubt| self.outlet.send(Err(doubt), sink));
        }
    }

    fn release(&mut self, kept: usize, sink: Readings) {
        while self.held.len() > kept {
            self.outlet.send(Ok(self.held.remove(0)), sink);
        }
    }

    pub fn finish(&mut self, sink: Readings) {
        self.release(0, sink);
        // Among words, a stray number is a date or the like, not a puzzle cut short.
        let is_stray = |last: &Reading| {
            self.has_prose && last.as_ref().is_err_and(|error| error.code == Refusal::Length)
        };
        if let Some(last) = self.last_resort.take().filter(|last| !self.has_spoken && !is_stray(last)) {
            self.outlet.send(last, sink);
        }
    }
}

/// Whether the line introduces what follows, or gives a figure about what went before, as in `Difficulty: Easy`.
fn is_caption(text: &[u8]) -> bool {
    let label = text.split(|&byte| byte == b':').next().unwrap_or_default();
    let is_label =
        label.len() > 2 && label.iter().all(|byte| byte.is_ascii_alphabetic() || b" /".contains(byte));
    text.trim_ascii().ends_with(b":")
        || (is_label && text[label.len()..].starts_with(b": ") && text.len() < 60)
}
