//! A whole step as solvers write it on a forum, where the names of patterns are always in English.

use super::chain::LinkChain;
use super::marks::{Named, deadly_cells, deadly_digits, digits_for, fins, guardians, set_of};
use super::net::{Net, single};
use super::notation::{self, Joint, NetTerms, Term, chain_terms, kraken_terms, results, write};
use super::types::{Notation, Style};
use crate::grid::{CandidateSet, CellSet, DigitSet, Grid, HouseSet, Truth};
use crate::proof::Technique as T;
use crate::proof::{Family, Step};

/// The step with its results. A proof with inner proofs has no such form, nor has a pattern in signed notation.
pub(super) fn formula(grid: &Grid, step: &Step, style: Style) -> Option<String> {
    let writer = Writer { grid, step, style };
    let (argument, gap) = match &step.branches[..] {
        [] => (writer.chains().or_else(|| writer.pattern())?, " "),
        _ => (writer.cases()?, "\n"),
    };
    let gap = if argument.contains('\n') { gap } else { " " };
    Some([&argument, gap, &results(step, style)].concat().trim_start().to_owned())
}

struct Writer<'a> {
    grid: &'a Grid,
    step: &'a Step,
    style: Style,
}

impl Writer<'_> {
    fn chains(&self) -> Option<String> {
        let Self { grid, step, style } = *self;
        let mut written = Vec::new();
        for nodes in &step.chains {
            let chain = LinkChain::read(grid, step, nodes)?;
            written.push(
                write(&chain_terms(grid, &chain, style), style) + if chain.is_ring { " - loop" } else { "" },
            );
        }
        (!written.is_empty()).then(|| written.join("; "))
    }

    fn cases(&self) -> Option<String> {
        let Self { grid, step, style } = *self;
        step.branches
            .iter()
            .flat_map(|branch| &branch.steps)
            .all(|inner| single(inner).is_some())
            .then_some(())?;
        let mut terms = Vec::new();
        for branch in &step.branches {
            let net = Net::read(grid, branch);
            let mut arm = NetTerms::new(grid, &net, branch.breaks, &set_of(&step.eliminations)).all();
            if let (Some(broken), 1, true) = (branch.breaks, step.branches.len(), net.is_tree()) {
                let options = grid.options(broken);
                if matches!(net.by_cause(options)[..], [(0, _), (last, _)] if last + 1 == net.facts.len())
                    && net.is_line()
                {
                    // A plain chain, whose ends both see the assumption.
                    arm.pop();
                    arm.remove(0);
                    arm[0].joint = Joint::Line;
                } else if net.by_cause(options).len() > 1 {
                    arm = kraken_terms(&net, options);
                }
            } else if step.branches.iter().all(|branch| branch.assume.on) {
                arm[0].joint = Joint::Arm;
            }
            terms.append(&mut arm);
        }
        let heading = self.pattern().filter(|_| step.technique == T::Tridagon);
        Some(heading.map_or(String::new(), |heading| heading + "\n") + &write(&terms, style))
    }

    /// `(37)r1c12`
    fn holding(&self, digits: DigitSet, cells: CellSet) -> String {
        ["(", &notation::digits(digits), ")", &notation::squares(cells, self.style.coordinates)].concat()
    }

    /// Each part with all of its candidates.
    fn parts(&self, parts: impl IntoIterator<Item = CellSet>) -> String {
        let mut written = Vec::new();
        for cells in parts {
            written.push(self.holding(self.grid.marks_in(cells), cells));
        }
        written.join(", ")
    }

    /// Candidates of which one is true.
    fn either(&self, set: &CandidateSet) -> String {
        let terms: Vec<_> =
            set.iter().map(|one| Term::new(Joint::Strong, true, &CandidateSet::of(one))).collect();
        match terms.len() {
            2 => write(&terms, self.style).split_off(2),
            _ => write(&[Term::new(Joint::Line, true, set)], self.style),
        }
    }

    fn pattern(&self) -> Option<String> {
        let Self { grid, step, style } = *self;
        (style.notation != Notation::Signs).then_some(())?;
        let Named { cells, houses, digits } = Named::by(&step.basis);
        let groups = || step.groups.iter().copied();
        let in_order = || step.basis.iter().map(|truth| Named::by(&[*truth]).cells);
        let lines = |houses| notation::houses(houses, style.coordinates);
        let base = ["(", &notation::digits(digits), ")", &lines(houses)].concat();
        let subset = ["P", "T", "Q"].get(step.basis.len().wrapping_sub(2)).unwrap_or(&"S");
        let (label, body) = match (step.technique, step.technique.family()) {
            (_, Family::Singles) => ("", String::new()),
            (_, Family::Locked) => ("LC ", base + "\\" + &lines(Named::by(&step.cover).houses)),
            (_, Family::Subsets) if houses.is_empty() => ("N", [subset, &*self.parts([cells])].concat()),
            (_, Family::Subsets) => {
                ("H", [subset, &*self.holding(digits, grid.places_of(digits) & houses.cells())].concat())
            }
            (_, Family::Fish) => {
                let cover = Named::by(&step.cover).houses;
                let name = ["X-Wing ", "Swordfish ", "Jellyfish "].get(houses.len().wrapping_sub(2))?;
                let class = match step.technique {
                    T::FrankenFish => "Franken ",
                    T::MutantFish => "Mutant ",
                    _ => "",
                };
                let fish = [class, name, &*base, "\\", &lines(cover)].concat();
                match fins(grid.places_of(digits), houses, cover) {
                    CellSet::EMPTY => ("", fish),
                    fins => ("", [&self.holding(digits, fins), " = [", &fish, "]"].concat()),
                }
            }
            (_, Family::Uniqueness) => self.deadly(),
            (_, Family::Colouring) => ("Colour wrap", String::new()),
            (T::Template, _) => ("Template ", base),
            (T::XyzWing, _) => ("XYZ-Wing ", self.parts(in_order())),
            (T::WxyzWing, _) => ("WXYZ-Wing ", self.parts(in_order())),
            (T::SueDeCoq, _) => ("Sue de Coq ", self.parts(groups())),
            (T::DeathBlossom, _) => ("Death Blossom ", self.parts(groups())),
            (T::AlignedExclusion, _) => {
                let aligned = groups().next()?;
                let body =
                    notation::squares(aligned, style.coordinates) + " with " + &self.parts(groups().skip(1));
                (if aligned.len() == 2 { "APE " } else { "ATE " }, body)
            }
            (T::SkLoop, _) => ("SK Loop ", self.locked_set(cells)),
            (T::Msls, _) => ("MSLS ", self.locked_set(cells)),
            (T::Fireworks, _) => {
                ("Fireworks ", self.holding(digits, groups().fold(cells, |all, part| all | part)))
            }
            (T::Exocet, _) => {
                let targets = notation::squares(groups().nth(1)?, style.coordinates);
                ("JE ", self.parts([cells]) + ", " + &targets)
            }
            (T::Tridagon, _) => {
                ("Tridagon ", self.holding(grid.marks_in(cells - groups().next_back()?), cells))
            }
            _ => return None,
        };
        Some([label, &body].concat())
    }

    /// The squares, and the digits that each house gives them.
    fn locked_set(&self, cells: CellSet) -> String {
        let mut text = notation::squares(cells, self.style.coordinates) + ":";
        for house in Named::by(&self.step.cover).houses {
            let name = notation::houses(HouseSet::of(house), self.style.coordinates);
            text.extend([" (", &notation::digits(digits_for(&self.step.cover, house)), ")", &name]);
        }
        text
    }

    /// The pattern, its ways out where they are few, and the links or squares that are used with it.
    fn deadly(&self) -> (&'static str, String) {
        let Self { grid, step, .. } = *self;
        let (label, pattern) = match step.technique {
            T::Bug => ("BUG", String::new()),
            T::AvoidableRectangle => ("AR", self.holding(deadly_digits(step), deadly_cells(step))),
            T::UniqueLoop | T::ExtendedRectangle => {
                ("DP", self.holding(deadly_digits(step), deadly_cells(step)))
            }
            _ => ("UR", self.holding(deadly_digits(step), deadly_cells(step))),
        };
        let mut text = pattern;
        if Named::by(&step.basis).houses.is_empty() {
            text.extend([": ", &self.either(&guardians(grid, step))]);
        }
        for (index, &truth) in step.basis.iter().enumerate() {
            let used = match truth {
                Truth::Cell(cell) => self.parts([CellSet::of(cell)]),
                Truth::House(..) => self.either(&grid.options(truth)),
            };
            text.extend([if index == 0 { " with " } else { ", " }, &used]);
        }
        (label, text)
    }
}
