//! Whether one link holds, and why or why not.

use super::argument::{Allows, Statement, union};
use super::choose::Chooser;
use super::deadly;
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid, House, Truth};
use crate::message;
use crate::message::Message;
use crate::proof::DeadlySquare;

/// What a link rests on. A weak one needs only the rules.
#[derive(Clone, Debug, Default)]
pub(super) struct Support {
    pub(super) truths: Vec<Truth>,
    pub(super) deadly: Vec<DeadlySquare>,
    pub(super) reason: Message,
}

impl Support {
    fn on(truths: Vec<Truth>, reason: Message) -> Self {
        Self { truths, deadly: Vec::new(), reason }
    }

    fn on_set(cells: CellSet) -> Self {
        Self::on(cells.iter().map(Truth::Cell).collect(), message!("chain-strong-set", cells))
    }

    /// The squares among its truths.
    pub(super) fn squares(&self) -> CellSet {
        let square = |truth: &Truth| if let Truth::Cell(cell) = *truth { Some(cell) } else { None };
        self.truths.iter().filter_map(square).collect()
    }
}

pub(super) struct Judge<'a> {
    pub(super) grid: &'a Grid,
    pub(super) allows: Allows,
    pub(super) chooser: Chooser,
    outlined: &'a [CellSet],
    /// Removals that a strong link's set should account for, if one can.
    to_lock: CandidateSet,
}

impl<'a> Judge<'a> {
    pub(super) fn new(grid: &'a Grid, allows: Allows, outlined: &'a [CellSet]) -> Self {
        Self { grid, allows, chooser: Chooser::new(), outlined, to_lock: CandidateSet::EMPTY }
    }

    pub(super) fn locking(self, to_lock: CandidateSet) -> Self {
        Self { to_lock, ..self }
    }

    pub(super) fn live(&self) -> CandidateSet {
        *self.grid.candidates()
    }

    /// Checks a link where only the candidates `live` are left.
    pub(super) fn link(
        &self,
        ends: [&Statement; 2],
        strong: bool,
        live: CandidateSet,
    ) -> Result<Support, Message> {
        ends.into_iter().try_for_each(|end| self.require_marks(end))?;
        if strong { self.strong(ends, live) } else { self.weak(ends, live) }
    }

    pub(super) fn require_marks(&self, statement: &Statement) -> Result<(), Message> {
        match statement.iter().find(|set| !set.intersects(self.grid.candidates())) {
            Some(set) => Err(message!("chain-no-candidate", cells = set.cells(), digits = set.digits())),
            None => Ok(()),
        }
    }

    fn weak(&self, [from, to]: [&Statement; 2], live: CandidateSet) -> Result<Support, Message> {
        let [from_marks, to_marks] = [from, to].map(|end| union(end) & self.live());
        if self.chooser.is_impossible(live, &[&from[..], to].concat()) {
            let both = from_marks | to_marks;
            let reason = match (both.cells().single(), both.digits().single()) {
                (Some(cell), _) => message!("chain-weak-square", cell),
                (_, Some(digit)) if !both.cells().common_houses().is_empty() => {
                    message!(
                        "chain-weak-house",
                        house = Vec::from_iter(both.cells().common_houses().first()),
                        digit
                    )
                }
                _ => message!("chain-weak-holds"),
            };
            return Ok(Support::on(Vec::new(), reason));
        }
        let unseen = |one: Candidate| Some((one, (to_marks[one.digit] - one.cell.peers()).first()?));
        Err(match from_marks.iter().find_map(unseen) {
            Some((one, other)) if one.cell == other => {
                message!("chain-weak-overlap", cell = one.cell, digit = one.digit)
            }
            Some((one, other)) => message!("chain-weak-unseen", cell = one.cell, other),
            None => message!("chain-weak-digits"),
        })
    }

    /// Unless one end is true, some set of each end is false: every such pair needs its support.
    fn strong(&self, [from, to]: [&Statement; 2], live: CandidateSet) -> Result<Support, Message> {
        let written = [from, to].map(|end| union(end).cells() & self.grid.open());
        let is_plain = from.len() == 1 && to.len() == 1;
        let mut all = Support::default();
        for (one, other) in from.iter().flat_map(|one| to.iter().map(move |other| (one, other))) {
            let ends = [*one & self.live(), *other & self.live()];
            let support = self
                .locking_set(&ends, live)
                .or_else(|| self.single_truth(&ends, live, is_plain))
                .or_else(|| self.set(&ends, written[0] | written[1], live))
                .or_else(|| deadly::support(self, &ends, live))
                .ok_or_else(|| self.not_strong(&ends, (written[0] == written[1]).then_some(written[0])))?;
            all.truths.extend(support.truths);
            all.reason = support.reason;
            if all.deadly.is_empty() {
                all.deadly = support.deadly;
            }
        }
        if !is_plain && all.squares().is_empty() {
            all.reason = message!("chain-strong-holds");
        }
        Ok(all)
    }

    /// A square or a digit in a house whose options all lie in the ends. In a plain link each end has some.
    pub(super) fn single_truth(
        &self,
        ends: &[CandidateSet],
        live: CandidateSet,
        is_plain: bool,
    ) -> Option<Support> {
        let both = union(ends);
        let fits = |truth: &Truth| {
            let members = truth.members();
            ((members & live) - both).is_empty()
                && !(is_plain && ends.iter().any(|end| !end.intersects(&members)))
        };
        self.chooser.spend(both.len());
        let truth = both.iter().flat_map(|member| member.truths()).find(fits)?;
        let reason = match truth {
            Truth::Cell(cell) => message!("chain-strong-square", cell, digits = both.digits_in(cell)),
            Truth::House(house, digit) => message!("chain-strong-house", house, digit),
        };
        Some(Support::on(vec![truth], reason))
    }

    /// The smallest of the sets behind a link whose spare digits, once locked, remove the most of `to_lock`.
    fn locking_set(&self, ends: &[CandidateSet; 2], live: CandidateSet) -> Option<Support> {
        if self.to_lock.is_empty() {
            return None;
        }
        let left = live - union(ends);
        let meets_both = |cells: CellSet| ends.iter().all(|end| end.cells().intersects(cells));
        let locked = |cells: CellSet| {
            let is_removed = |target: &Candidate| {
                let places = live[target.digit] & cells;
                !places.is_empty() && places.is_subset(left[target.digit] & target.cell.peers())
            };
            self.to_lock.iter().filter(is_removed).count()
        };
        let houses = House::all().map(|house| house.cells() & self.grid.open());
        houses
            .filter(|&open| meets_both(open))
            .flat_map(|open| self.subsets(open, left))
            .filter(|&(cells, digits)| digits.len() < cells.len() && meets_both(cells) && locked(cells) > 0)
            .min_by_key(|&(cells, _)| (std::cmp::Reverse(locked(cells)), cells.len()))
            .map(|(cells, _)| Support::on_set(cells))
    }

    /// Squares that could not all be filled without the ends: those written, outlined, or found by search.
    fn set(&self, ends: &[CandidateSet; 2], written: CellSet, live: CandidateSet) -> Option<Support> {
        let both = union(ends);
        if both.cells().len() == 1 || both.digits().len() == 1 {
            return None;
        }
        let meets_both = |cells: &CellSet| ends.iter().all(|end| end.cells().intersects(*cells));
        let starves = |cells: &CellSet| {
            let squares: Vec<_> = cells.iter().map(|cell| Truth::Cell(cell).members()).collect();
            squares.len() <= 9 && self.chooser.is_impossible(live - both, &squares)
        };
        let outlined = self.outlined.iter().map(|&cells| cells & self.grid.open());
        let named = outlined.filter(meets_both).chain([written]).find(starves);
        let left = live - both;
        let houses = || House::all().map(|house| house.cells() & self.grid.open());
        let straight = || {
            let subsets = houses().filter(meets_both).flat_map(|open| self.subsets(open, left));
            let short = subsets.filter(|(cells, digits)| digits.len() < cells.len()).map(|(cells, _)| cells);
            short.filter(meets_both).min_by_key(|cells| cells.len())
        };
        // A set that is left locked may empty one square outside its house.
        let bent = || {
            let subsets = houses()
                .filter(|open| open.intersects(both.cells()))
                .flat_map(|open| self.subsets(open, left));
            let locked = subsets
                .filter(|(cells, digits)| digits.len() == cells.len() && cells.intersects(both.cells()));
            let emptying = locked.flat_map(|(cells, digits)| {
                let is_emptied = move |outside: &Cell| {
                    let marks = left.digits_in(*outside);
                    marks.is_subset(digits)
                        && marks.iter().all(|digit| (left[digit] & cells).is_subset(outside.peers()))
                };
                (both.cells() - cells).iter().filter(is_emptied).map(move |outside| cells.with(outside))
            });
            emptying.filter(meets_both).min_by_key(|cells| cells.len())
        };
        named.or_else(straight).or_else(bent).map(Support::on_set)
    }

    /// Each subset of a house's squares, with its digits.
    fn subsets(&self, open: CellSet, live: CandidateSet) -> Vec<(CellSet, DigitSet)> {
        let mut subsets = vec![(CellSet::EMPTY, DigitSet::EMPTY)];
        for cell in open.iter().filter(|_| self.chooser.spend(8)) {
            let marks = live.digits_in(cell);
            for index in 0..subsets.len() {
                subsets.push((subsets[index].0.with(cell), subsets[index].1 | marks));
            }
        }
        subsets
    }

    fn not_strong(&self, ends: &[CandidateSet; 2], set: Option<CellSet>) -> Message {
        let both = union(ends);
        let cells = both.cells();
        if let Some(cells) = set.filter(|cells| cells.len() > 1) {
            return message!("chain-strong-not-set", cells, digits = self.grid.marks_in(cells));
        } else if ends[0] == ends[1] {
            return message!("chain-strong-same");
        } else if let Some(cell) = cells.single() {
            return message!(
                "chain-strong-other-digits",
                cell,
                digits = self.grid.marks(cell) - both.digits()
            );
        }
        let Some(digit) = both.digits().single() else { return message!("chain-strong-digits") };
        let others =
            cells.common_houses().iter().map(|house| (house, self.grid.places_in(house, digit) - cells));
        match others.min_by_key(|(_, others)| others.len()) {
            None => message!("chain-strong-no-house", cells),
            Some((house, others)) if cells.len() == 2 && others.len() == 1 => {
                message!("chain-strong-third", house, digit, cell = others)
            }
            Some((house, others)) => message!("chain-strong-other-places", house, digit, cells = others),
        }
    }
}
