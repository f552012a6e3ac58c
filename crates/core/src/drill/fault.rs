//! Says what is wrong with a wrong answer, and where.

use serde::Serialize;

use super::marking::{Answer, Review, instances, is_listable, review};
use super::near_miss::{lures, picture};
use crate::explain::{Role, Shape};
use crate::grid::{Candidate, CandidateSet, CellSet, Grid, Position, Truth};
use crate::message;
use crate::message::Message;
use crate::proof::{Family, Step, Technique, Tier};
use crate::search::{Solutions, solutions};

/// One thing that is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "DrillFault"))]
#[non_exhaustive]
pub struct Fault {
    pub text: Message,
    /// What to draw on the drill's position.
    pub shapes: Vec<Shape>,
}

/// What is wrong with an answer, if [`check_drill`](super::check_drill) calls it wrong.
pub fn fault(position: &Position, technique: Technique, answer: &Answer) -> Option<Fault> {
    let Review { unexplained, nearest } = review(position, technique, answer);
    let case = Case { position, grid: &Grid::new(position), technique };
    let stray =
        |marks: &[Candidate], set: CandidateSet| marks.iter().copied().find(|&mark| set.contains(mark));
    let (mut fault, mark, shape) = if let Some(mark) = stray(&answer.placements, unexplained.placed) {
        (case.placing(mark), mark, Shape::Digit { cell: mark.cell, digit: mark.digit, role: Role::Assumed })
    } else if let Some(mark) = stray(&answer.eliminations, unexplained.removed) {
        let found = nearest.map(|(_, step)| step);
        (case.removing(mark, found, answer), mark, drawn(mark, Role::Remove))
    } else {
        return nearest.is_none().then(|| Fault { text: message!("drill-nothing"), shapes: Vec::new() });
    };
    fault.shapes.extend([Shape::Squares { cells: CellSet::of(mark.cell), role: Role::Broken }, shape]);
    Some(fault)
}

fn drawn(Candidate { cell, digit }: Candidate, role: Role) -> Shape {
    Shape::Mark { cell, digit, role }
}

struct Case<'a> {
    position: &'a Position,
    grid: &'a Grid,
    technique: Technique,
}

impl Case<'_> {
    /// A sentence about one of the player's marks.
    fn says(&self, id: &'static str, Candidate { cell, digit }: Candidate) -> Message {
        let technique = self.technique.name_message();
        Message::new(id).with("cell", cell).with("digit", digit).with("technique", technique)
    }

    fn placing(&self, mark: Candidate) -> Fault {
        self.clash(mark).or_else(|| self.by_another(mark, true)).unwrap_or_else(|| self.unforced(mark))
    }

    fn clash(&self, mark: Candidate) -> Option<Fault> {
        let other = mark.cell.peers().iter().find(|&peer| self.grid.digit(peer) == Some(mark.digit))?;
        let house = (mark.cell.house_set() & other.house_set()).first()?;
        Some(Fault {
            text: self.says("drill-clash", mark).with("house", house).with("other", other),
            shapes: vec![
                Shape::House { house, role: Role::Base },
                drawn(Candidate::new(other, mark.digit), Role::Key),
            ],
        })
    }

    /// Shows the rivals that stand in the way: in the square, or in the house that has the fewest.
    fn unforced(&self, mark: Candidate) -> Fault {
        let rivals = |truth: &Truth| self.grid.options(*truth) & mark.rivals();
        let is_apt = |truth: &Truth| match (self.technique, truth) {
            (Technique::HiddenSingle, Truth::Cell(_)) => false,
            (Technique::NakedSingle, Truth::House(..)) => false,
            _ => self.technique.family() == Family::Singles && !rivals(truth).is_empty(),
        };
        let Some(truth) = mark.truths().into_iter().filter(is_apt).min_by_key(|truth| rivals(truth).len())
        else {
            return Fault { text: self.says("drill-does-not-place", mark), shapes: Vec::new() };
        };
        let rivals = rivals(&truth);
        let mut shapes: Vec<_> = rivals.iter().map(|rival| drawn(rival, Role::Fin)).collect();
        let text = match truth {
            Truth::Cell(cell) => self.says("drill-other-digits", mark).with("digits", rivals.digits_in(cell)),
            Truth::House(house, _) => {
                shapes.push(Shape::House { house, role: Role::Base });
                self.says("drill-other-places", mark).with("house", house).with("cells", rivals.cells())
            }
        };
        Fault { text, shapes }
    }

    /// `found` is the instance that gives the rest of the answer.
    fn removing(&self, mark: Candidate, found: Option<Step>, answer: &Answer) -> Fault {
        if let Some(step) = found.or_else(|| self.mistaken_for_its_result(answer)) {
            let id = if is_part_of(mark, &step) { "drill-part-of-pattern" } else { "drill-out-of-reach" };
            return Fault { text: self.says(id, mark), shapes: self.pattern(&step) };
        }
        let is_true =
            matches!(solutions(self.position), Solutions::One(all) if all[mark.cell.index()] == mark.digit);
        let id = if is_true { "drill-removes-solution" } else { "drill-does-not-remove" };
        let plain = || Fault { text: self.says(id, mark), shapes: Vec::new() };
        self.by_another(mark, false).or_else(|| self.overlooked(mark, answer)).unwrap_or_else(plain)
    }

    /// An instance whose own candidates are what the player struck out.
    fn mistaken_for_its_result(&self, answer: &Answer) -> Option<Step> {
        let marks = &answer.eliminations;
        let steps = (marks.len() > 1 && is_listable(self.technique))
            .then(|| instances(self.position, self.technique, &CandidateSet::ALL))?;
        steps.into_iter().find(|step| marks.iter().all(|&mark| is_part_of(mark, step)))
    }

    /// A sound move, of the wrong kind.
    fn by_another(&self, mark: Candidate, places: bool) -> Option<Fault> {
        let targets = if places { mark.rivals() } else { CandidateSet::of(mark) };
        let gives = |step: &Step| if places { &step.placements } else { &step.eliminations }.contains(&mark);
        let mut others =
            Technique::ALL.iter().filter(|&&other| other.tier() == Tier::Plain && other != self.technique);
        let step =
            others.find_map(|&other| instances(self.position, other, &targets).into_iter().find(gives))?;
        let id = if places { "drill-placed-by-another" } else { "drill-removed-by-another" };
        let text = self.says(id, mark).with("other", step.technique.name_message());
        Some(Fault { text, shapes: self.pattern(&step) })
    }

    /// A pattern that would give the whole answer, but for one candidate.
    fn overlooked(&self, mark: Candidate, answer: &Answer) -> Option<Fault> {
        let is_quick = self.technique.tier() == Tier::Plain && self.technique.family() != Family::Colouring;
        let leaves_options = |spoiler: &Candidate| {
            is_quick && spoiler.truths().into_iter().all(|truth| self.grid.options(truth).len() > 1)
        };
        let spoilers =
            self.grid.candidates().iter().filter(|spoiler| *spoiler != mark).filter(leaves_options);
        let mut all =
            spoilers.flat_map(|spoiler| lures(self.grid, self.technique, spoiler, CandidateSet::of(mark)));
        let lure =
            all.find(|lure| answer.eliminations.iter().all(|mark| lure.step.eliminations.contains(mark)))?;
        let text = Message::sentences(vec![self.says("drill-nearly-a-pattern", mark), lure.flaw()]);
        let mut shapes = without_results(lure.shapes(self.grid));
        shapes.push(lure.pointer());
        Some(Fault { text, shapes })
    }

    fn pattern(&self, step: &Step) -> Vec<Shape> {
        without_results(picture(self.grid, step))
    }
}

/// What a pattern removes is still the player's to find.
fn without_results(mut shapes: Vec<Shape>) -> Vec<Shape> {
    shapes.retain(|shape| {
        !matches!(
            shape,
            Shape::Mark { role: Role::Remove | Role::Place, .. } | Shape::Digit { role: Role::Placed, .. }
        )
    });
    shapes
}

fn is_part_of(mark: Candidate, step: &Step) -> bool {
    !step.eliminations.contains(&mark) && step.basis.iter().any(|truth| truth.contains(mark))
}
