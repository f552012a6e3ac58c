//! Deadly and exotic patterns.

use super::of;
use crate::explain::marks::{deadly_cells, digits_for, guardians};
use crate::explain::tests::reader::{Reader, Said, can_meet, rivals_of_all};
use crate::grid::{CandidateSet, CellSet, HouseSet, Truth};

impl Reader<'_> {
    pub(super) fn deadly(&mut self, m: Said) -> Option<bool> {
        let (grid, step) = (self.grid, self.step);
        let ways_out = guardians(grid, step);
        Some(match m.0.id() {
            "tell-corners" => {
                let houses = m.cells("cells").any_houses();
                [HouseSet::ROWS, HouseSet::COLUMNS, HouseSet::BOXES]
                    .iter()
                    .all(|&kind| (houses & kind).len() == 2)
            }
            "tell-deadly-squares" => m.cells("cells") == deadly_cells(step),
            "tell-not-given" => !m.cells("cells").intersects(grid.open() | grid.givens()),
            // The verifier has shown that the step's pattern is deadly.
            "tell-deadly" => {
                m.cells("cells") == deadly_cells(step)
                    && step.deadly.iter().all(|it| it.digits == m.digits("digits"))
            }
            "tell-grave" => {
                let left = *grid.candidates() - m.listed("candidates");
                let is_paired =
                    |truth: Truth| grid.options(truth).is_empty() || (truth.members() & left).len() == 2;
                Truth::all().all(is_paired)
            }
            "tell-grave-deadly" => deadly_cells(step) == grid.open(),
            "tell-way-out" if step.deadly.is_empty() => self.follows(m.listed("options")),
            "tell-way-out" => m.listed("options") == ways_out,
            "tell-as-one" => (m.cells("cells"), m.digits("digits")) == (ways_out.cells(), ways_out.digits()),
            "tell-as-subset" => {
                let (others, digits) = (m.cells("others"), m.digits("digits"));
                let is_inside = m.houses("houses").is_subset((others | ways_out.cells()).common_houses());
                is_inside
                    && digits == grid.marks_in(others) | ways_out.digits()
                    && digits.len() == others.len() + 1
            }
            "tell-other-way-out" => {
                self.follows(m.marks())
                    && ways_out.cells() == m.cells("cells")
                    && !ways_out.intersects(&m.marks())
            }
            "tell-would-be-deadly" => {
                let mut needs = self.squares_of(deadly_cells(step));
                needs.extend(step.basis.iter().map(|&truth| grid.options(truth)));
                let forced =
                    of(m.digit("other"), m.cells("sides")) | of(m.digit("digit"), m.cells("opposite"));
                let live = *grid.candidates() - rivals_of_all(&m.marks());
                forced.iter().all(|corner| !can_meet(live - CandidateSet::of(corner), &needs))
            }
            _ => return None,
        })
    }

    pub(super) fn exotic(&mut self, m: Said) -> Option<bool> {
        let (grid, step) = (self.grid, self.step);
        let each_is_in =
            |cells| m.digits("digits").iter().all(|digit| self.follows(of(digit, m.cells(cells))));
        let rises = |cells: CellSet| {
            let columns: Vec<_> = cells.iter().map(|cell| cell.column().number() % 3).collect();
            columns.windows(2).all(|pair| (pair[0] + 2) % 3 == pair[1])
        };
        Some(match m.0.id() {
            "tell-firework-wings" => {
                grid.places_of(m.digits("digits")) & (m.houses("lines").cells() - m.house("block").cells())
                    == m.cells("cells")
            }
            "tell-firework" => m.cell("cell").block() == m.house("block") && each_is_in("cells"),
            "tell-fireworks-fill" => {
                m.cells("cells").len() == m.digits("digits").len() && each_is_in("cells")
            }
            "tell-fireworks-box" => step.groups[1..].iter().all(|&crossing| {
                let (cell, inside) = (crossing.first().unwrap(), step.groups[0].any_peers());
                let digits = digits_for(&step.basis, cell.row());
                digits.iter().all(|digit| self.follows(of(digit, inside & cell.block().cells())))
            }),
            "tell-exocet" => self.has_exactly(m.cells("base"), m.digits("digits")),
            "tell-exocet-digit" => {
                let (digit, [base, targets]) = (m.digit("digit"), [step.groups[0], step.groups[1]]);
                let elsewhere = self.places(m.houses("lines"), digit) - base.common_peers() - targets;
                elsewhere.is_subset(m.houses("cover").cells())
                    && m.houses("cover").len() < m.houses("lines").len()
            }
            "tell-exocet-targets" => m
                .cells("targets")
                .iter()
                .all(|cell| self.follows(CandidateSet::of_digits(m.digits("digits"), CellSet::of(cell)))),
            "tell-tridagon" | "tell-tridagon-order" => {
                let cells = self.basis().cells;
                let needs: Vec<_> = cells.iter().map(|cell| Truth::Cell(cell).members()).collect();
                cells.len() == 12 && !can_meet(CandidateSet::of_digits(m.digits("digits"), cells), &needs)
            }
            "tell-diagonal" => {
                m.cells("cells").is_subset(m.house("block").cells())
                    && rises(m.cells("cells")) == m.flag("rises")
            }
            "tell-tridagon-parity" => {
                step.groups[..4].iter().filter(|&&cells| rises(cells)).count() == m.number("count")
            }
            _ => return None,
        })
    }
}
