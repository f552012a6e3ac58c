//! Reads an explanation as a sceptic would, and holds each of its messages against the grid.

use std::collections::HashMap;

use crate::explain::marks::{guardians, set_of};
use crate::explain::{Passage, Told};
use crate::grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet};
use crate::message::{Arg, Message};
use crate::proof::Step;

/// A message's arguments, by the type that each must have.
#[derive(Clone, Copy)]
pub(super) struct Said<'a>(pub(super) &'a Message);

macro_rules! getters {
    ($($name:ident -> $kind:ty: $pattern:pat => $value:expr;)*) => {
        impl<'a> Said<'a> {
            $(pub(super) fn $name(self, name: &str) -> $kind {
                match self.0.arg(name) {
                    Some($pattern) => $value,
                    other => panic!("{name} of {} is {other:?}", self.0.id()),
                }
            })*
        }
    };
}

getters! {
    cells -> CellSet: Arg::Cells(cells) => *cells;
    cell -> Cell: Arg::Cells(cells) => cells.single().unwrap();
    digits -> DigitSet: Arg::Digits(digits) => *digits;
    digit -> Digit: Arg::Digits(digits) => digits.single().unwrap();
    houses -> HouseSet: Arg::Houses(houses) => *houses;
    house -> House: Arg::Houses(houses) => houses.single().unwrap();
    number -> usize: Arg::Number(number) => *number as usize;
    text -> &'a str: Arg::Text(text) => text;
    flag -> bool: Arg::Text(text) => text == "yes";
    inner -> Said<'a>: Arg::Message(message) => Said(message);
    list -> &'a [Arg]: Arg::List(items) => items;
}

impl<'a> Said<'a> {
    pub(super) fn each(self, name: &str) -> impl Iterator<Item = Said<'a>> + use<'a> {
        self.list(name)
            .iter()
            .map(|item| if let Arg::Message(it) = item { Said(it) } else { panic!("{item:?}") })
    }

    /// The candidates that it names, by `digit` or `digits` and `cell` or `cells`.
    pub(super) fn marks(self) -> CandidateSet {
        let either = |one, many| if self.0.arg(many).is_some() { many } else { one };
        CandidateSet::of_digits(self.digits(either("digit", "digits")), self.cells(either("cell", "cells")))
    }

    /// The candidates that a list of phrases names.
    pub(super) fn listed(self, name: &str) -> CandidateSet {
        self.each(name).fold(CandidateSet::EMPTY, |all, phrase| all | phrase.marks())
    }
}

/// What has been supposed or shown within one view.
#[derive(Clone, Default)]
pub(super) struct Case {
    pub(super) off: CandidateSet,
    /// Sets of which some member is true, the latest last.
    pub(super) holds: Vec<CandidateSet>,
    pub(super) is_broken: bool,
    pub(super) strong_links: usize,
}

pub(super) struct Reader<'a> {
    pub(super) grid: &'a Grid,
    pub(super) step: &'a Step,
    pub(super) told: &'a Told,
    pub(super) case: Case,
    pub(super) cases: Vec<Case>,
    /// The squares that a word such as "it" or "both" would now stand for.
    pub(super) subject: CellSet,
    pub(super) colours: HashMap<String, CandidateSet>,
    /// What the lines of a counting argument have accounted for, and with how many digits.
    pub(super) counted: (CandidateSet, usize),
    /// The placements and eliminations that the line in hand has stated.
    pub(super) stated: [CandidateSet; 2],
}

pub(super) fn sentences(text: &Message) -> Vec<Said<'_>> {
    if text.id() == "sentences" { Said(text).each("items").collect() } else { vec![Said(text)] }
}

impl<'a> Reader<'a> {
    /// Panics at the first sentence that is false.
    pub(super) fn check(grid: &'a Grid, step: &'a Step, told: &'a Told) {
        let (case, cases, subject, colours, counted, stated) = Default::default();
        let mut reader = Self { grid, step, told, case, cases, subject, colours, counted, stated };
        reader.read(&told.nudge.text);
        reader.read(&told.opening.text);
        for view in &told.views {
            reader.case = Case::default();
            view.lines.iter().for_each(|line| reader.read_move(line));
            reader.read(&view.title);
            reader.cases.push(reader.case.clone());
        }
        reader.read_findings(&told.conclusion.text, step);
        reader.read(&told.summary);
        told.aside.iter().for_each(|aside| reader.read(&aside.text));
    }

    fn read(&mut self, text: &Message) {
        for said in sentences(text) {
            let holds = self.is_true(said).unwrap_or_else(|| panic!("{} has no predicate", said.0.id()));
            assert!(holds, "false: {} ({})\n{}", said.0, said.0.id(), self.context());
        }
    }

    fn read_move(&mut self, line: &Passage) {
        let Some([branch, nth]) = line.inner else { return self.read(&line.text) };
        self.read_findings(&line.text, &self.step.branches[branch].steps[nth]);
        let [placed, removed] = self.stated;
        placed.iter().for_each(|one| self.accept(CandidateSet::of(one)));
        self.case.off |= removed;
    }

    fn read_findings(&mut self, text: &Message, step: &Step) {
        self.stated = Default::default();
        self.read(text);
        let live = self.stated.map(|stated| stated & *self.grid.candidates());
        let is_exact =
            live[0] == set_of(&step.placements) && (set_of(&step.eliminations) - live[1]).is_empty();
        assert!(is_exact, "not the step's conclusions: {text}\n{}", self.context());
    }

    fn context(&self) -> String {
        let told = self.told.clone().in_words(&ToString::to_string);
        let lines: Vec<_> = super::lines(&told).map(|line| &line.text).collect();
        format!("{lines:#?}\n{}", serde_json::json!({ "position": self.grid.position(), "step": self.step }))
    }

    /// Takes it that one of a set is true.
    pub(super) fn accept(&mut self, set: CandidateSet) {
        self.case.off |= rivals_of_all(&set);
        self.case.holds.push(set);
    }

    /// The grid's candidates that this view has not ruled out.
    pub(super) fn live(&self) -> CandidateSet {
        *self.grid.candidates() - self.case.off
    }

    /// Whether one of `claim` must be true, by brute force on what the step rests on.
    pub(super) fn follows(&self, claim: CandidateSet) -> bool {
        let mut needs: Vec<_> = self.step.basis.iter().map(|&truth| self.grid.options(truth)).collect();
        needs.retain(|options| !options.is_empty());
        needs.extend((!self.step.deadly.is_empty()).then(|| guardians(self.grid, self.step)));
        !can_meet(*self.grid.candidates() - claim, &needs)
    }
}

pub(super) fn rivals_of_all(set: &CandidateSet) -> CandidateSet {
    set.iter().fold(CandidateSet::ALL, |common, one| common & one.rivals())
}

/// Whether a live candidate can be taken from each set, with no two of them rivals.
pub(super) fn can_meet(live: CandidateSet, needs: &[CandidateSet]) -> bool {
    let Some(tightest) = (0..needs.len()).min_by_key(|&index| (needs[index] & live).len()) else {
        return true;
    };
    let rest = [&needs[..tightest], &needs[tightest + 1..]].concat();
    (needs[tightest] & live).iter().any(|option| can_meet(live - option.rivals(), &rest))
}
