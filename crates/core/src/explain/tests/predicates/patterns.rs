//! What the grid shows, and the patterns that are read from it.

use super::{of, within};
use crate::explain::marks::held_by;
use crate::explain::tests::reader::{Reader, Said, can_meet, rivals_of_all};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, HouseSet};
use crate::message::Arg;

impl Reader<'_> {
    pub(super) fn on_the_grid(&mut self, m: Said) -> Option<bool> {
        let grid = self.grid;
        Some(match m.0.id() {
            "tell-marks" | "tell-pivot" | "tell-stem" => {
                self.subject = m.marks().cells();
                held_by(grid, self.subject) == m.marks()
            }
            "tell-places" => {
                self.subject = m.cells("cells");
                m.digits("digits").iter().all(|digit| grid.places_in(m.house("house"), digit) == self.subject)
            }
            "tell-between" => self.has_exactly(m.cells("cells"), m.digits("digits")),
            "tell-needs" => {
                m.houses("houses").iter().all(|house| !self.placed_in(house).contains(m.digit("digit")))
            }
            "tell-lacks" => !self.placed_in(m.house("house")).intersects(m.digits("digits")),
            "tell-has" => m.digits("digits").is_subset(self.placed_in(m.house("house"))),
            "tell-last-square" => grid.open() & m.house("house").cells() == m.cells("cell"),
            "tell-last-digit" => !self.placed_in(m.house("house")) == m.digits("digit"),
            "tell-hatch" => {
                grid.digit(m.cell("cell")) == Some(m.digit("digit"))
                    && m.cells("cells").with(m.cell("cell")).is_subset(m.house("house").cells())
            }
            "tell-already-out" => !m.marks().intersects(grid.candidates()),
            "tell-one-of" | "tell-outer-ends" | "tell-w-ends" => {
                self.subject = m.cells("cells");
                self.follows(m.marks())
            }
            "tell-set" => {
                let (cells, digits) = (m.cells("cells"), m.digits("digits"));
                let is_once = |mark: Candidate| {
                    within(of(mark.digit, cells.without(mark.cell)) & *grid.candidates(), mark.rivals())
                };
                self.has_exactly(cells, digits)
                    && digits.len() == cells.len() + 1
                    && held_by(grid, cells).iter().all(is_once)
            }
            "aside-twin" => self.is_locked_in(m.house("house"), m.digit("digit"), m.house("other")),
            "aside-hidden-set" => {
                let (cells, digits) = (m.cells("cells"), m.digits("digits"));
                grid.places_of(digits) & m.house("house").cells() == cells
                    && cells.len() == digits.len() + usize::from(m.flag("almost"))
            }
            "aside-kraken" => {
                self.told.eureka.as_ref().is_some_and(|it| it.matches("||").count() > 1 && !it.contains('*'))
            }
            _ => return None,
        })
    }

    pub(super) fn counting(&mut self, m: Said) -> Option<bool> {
        let (grid, basis) = (self.grid, self.basis());
        let held = held_by(grid, basis.cells);
        let is_inside = |cells: CellSet, houses: HouseSet| houses.is_subset(cells.common_houses());
        Some(match m.0.id() {
            "tell-locked" => {
                m.cells("cells") == self.subject
                    && is_inside(self.subject, m.houses("house"))
                    && self.subject.len() > 1
            }
            "tell-naked-subset" => {
                let (cells, digits) = (m.cells("cells"), m.digits("digits"));
                self.has_exactly(cells, digits)
                    && cells.len() == digits.len()
                    && is_inside(cells, m.houses("houses"))
            }
            "tell-hidden-subset" => {
                let (cells, digits) = (m.cells("cells"), m.digits("digits"));
                grid.places_of(digits) & m.house("house").cells() == cells && cells.len() == digits.len()
            }
            "tell-fins" => {
                self.counted.0 = of(basis.digits.single()?, m.cells("cells"));
                within(
                    self.counted.0,
                    of(basis.digits.single()?, self.places(basis.houses, basis.digits.single()?)),
                )
            }
            "tell-fish-cover" | "tell-fish-full" => {
                let (base, cover, digit) = (m.houses("base"), m.houses("cover"), m.digit("digit"));
                let body = self.places(base, digit) - self.counted.0[digit];
                let is_apart = body.iter().all(|cell| (cell.house_set() & base).len() == 1);
                body.is_subset(cover.cells()) && base.len() == cover.len() && is_apart
            }
            "tell-fin-false" => {
                let digit = m.digit("digit");
                let needs: Vec<_> = m.houses("base").iter().map(|house| of(digit, house.cells())).collect();
                let live = *grid.candidates() - of(digit, m.cells("fins"));
                m.marks().iter().all(|target| !can_meet(live - target.rivals(), &needs))
            }
            "tell-fin-true" => m.cells("cells").is_subset(m.cells("fins").common_peers()),
            "tell-once" => {
                let used = CandidateSet::of_digits(m.digits("digits"), m.house("house").cells()) & held;
                self.counted = (self.counted.0 | used, self.counted.1 + m.digits("digits").len());
                used.digits() == m.digits("digits")
            }
            "tell-just-enough" => {
                m.cells("cells") == basis.cells && self.counted == (held, basis.cells.len())
            }
            "tell-one-short" => {
                let is_short = m.number("room") == self.counted.1 && self.counted.1 < m.cells("cells").len();
                is_short && m.digits("digit") == (held - self.counted.0).digits()
            }
            "tell-counted-twice" => m
                .listed("candidates")
                .iter()
                .all(|mark| self.step.cover.iter().filter(|truth| truth.contains(mark)).count() > 1),
            "tell-core" => {
                let houses = m.houses("line") | m.houses("block");
                is_inside(m.cells("cells"), houses) && self.has_exactly(m.cells("cells"), m.digits("digits"))
            }
            "tell-arm" => {
                is_inside(m.cells("cells"), m.houses("house"))
                    && self.has_exactly(m.cells("cells"), m.digits("digits"))
            }
            "tell-sk-loop" => {
                m.cells("cells") == basis.cells
                    && basis.cells.any_houses() & HouseSet::BOXES == m.houses("boxes")
            }
            "tell-crossings" => {
                m.houses("rows").cells() & m.houses("columns").cells() & grid.open() == m.cells("cells")
            }
            _ => return None,
        })
    }

    pub(super) fn pattern(&mut self, m: Said) -> Option<bool> {
        let grid = self.grid;
        let part = |cells: &str, digit: Digit| of(digit, m.cells(cells) & grid.places(digit));
        let supposing = |cell: &str, digit: &str| {
            *grid.candidates() - Candidate::new(m.cell(cell), m.digit(digit)).rivals()
        };
        let has_to_hold = |live: CandidateSet, set: CellSet, claim: CandidateSet| {
            !can_meet(live - claim, &self.squares_of(set))
        };
        Some(match m.0.id() {
            "tell-inner-ends" => m.cells("cells").is_subset(m.house("house").cells()),
            "tell-cross" => self
                .places(m.houses("house"), m.digit("digit"))
                .is_subset((m.houses("entry") | m.houses("exit")).cells()),
            "tell-cross-near" => {
                let left = supposing("cell", "digit")[m.digit("digit")] & m.house("house").cells();
                m.house("entry").cells().contains(m.cell("cell")) && left.is_subset(m.cells("cells")) && {
                    self.subject.remove(m.cell("cell"));
                    true
                }
            }
            "tell-cross-far" => self.subject == m.cells("cell"),
            "tell-pincers" => m.cells("cells").is_subset(m.cell("cell").peers()),
            "tell-pincer-case" => supposing("pivot", "option").digits_in(m.cell("cell")) == m.digits("digit"),
            "tell-pivot-itself" | "tell-stem-itself" => {
                grid.marks(m.cell("pivot")).contains(m.digit("digit"))
            }
            "tell-petal-case" => {
                let live = supposing("pivot", "option");
                !live.intersects(&part("petal", m.digit("option")))
                    && has_to_hold(live, m.cells("petal"), m.marks())
            }
            "tell-w-link" => {
                let sees = |square, places| m.cells(places).is_subset(m.cell(square).peers());
                let places = grid.places_in(m.house("house"), m.digit("digit"));
                sees("one", "near") && sees("other", "far") && places == m.cells("near") | m.cells("far")
            }
            "tell-run" => {
                let run: Vec<Cell> = m
                    .list("run")
                    .iter()
                    .map(|it| if let Arg::Cells(it) = it { it.first() } else { None })
                    .collect::<Option<_>>()?;
                run.windows(2).all(|pair| pair[0].sees(pair[1]))
                    && run.iter().all(|&cell| grid.marks(cell) == m.digits("digits"))
            }
            "tell-run-ends" => {
                self.subject = m.cells("cells");
                m.digits("digits").iter().all(|digit| self.follows(of(digit, self.subject)))
            }
            "tell-compete" => {
                let [one, other] = ["one", "other"].map(|set| part(set, m.digit("digit")));
                !one.is_empty() && !other.is_empty() && within(other, rivals_of_all(&one))
            }
            "tell-goes-without" => ["one", "other"].iter().all(|set| {
                has_to_hold(
                    *grid.candidates() - part(set, m.digit("lost")),
                    m.cells(set),
                    part(set, m.digit("digit")),
                )
            }),
            "tell-one-each" => {
                let (shared, both) = (m.digits("digits"), m.cells("one") | m.cells("other"));
                let mut held: Vec<_> =
                    shared.iter().map(|digit| of(digit, both & grid.places(digit))).collect();
                for set in ["one", "other"] {
                    held.extend((grid.marks_in(m.cells(set)) - shared).iter().map(|digit| part(set, digit)));
                }
                held.iter().for_each(|&set| self.accept(set));
                held.into_iter().all(|set| self.follows(set))
            }
            "tell-then-only" => self.live().digits_in(m.cell("cell")) == m.digits("digits"),
            "tell-starved" => {
                let starves = |live: CandidateSet| !can_meet(live, &self.squares_of(m.cells("cells")));
                let after =
                    |way: Said| way.listed("items").iter().fold(self.live(), |live, one| live - one.rivals());
                m.each("ways").all(|way| starves(after(way)))
                    && (!m.list("ways").is_empty() || starves(self.live()))
            }
            "tell-no-way" => !can_meet(self.live(), &self.squares_of(m.cells("cells") | self.basis().cells)),
            _ => return None,
        })
    }
}
