//! Templates, which try the ways to place one digit.

use super::list;
use super::walk::Walk;
use crate::explain::marks::{Named, set_of};
use crate::explain::pen::Pen;
use crate::explain::types::Role;
use crate::grid::{CandidateSet, Truth};
use crate::message;
use crate::proof::Assumption;

#[derive(Clone, Copy)]
struct Move {
    fact: Assumption,
    /// The truth that it meets, with the options that the truth still had. A supposition has none.
    choice: Option<(Truth, CandidateSet)>,
    /// What it was the first to rule out.
    struck: CandidateSet,
}

impl Move {
    fn is_forced(&self) -> bool {
        self.choice.is_some_and(|(_, options)| options.len() == 1)
    }
}

struct Case {
    moves: Vec<Move>,
    fails: Option<Truth>,
}

struct CaseSearch<'p, 'a> {
    pen: &'p Pen<'a>,
    moves: Vec<Move>,
    cases: Vec<Case>,
}

/// Follows the digit where that is short, and otherwise lays out its places in each house.
pub(super) fn tell(pen: &mut Pen) -> Option<()> {
    let Named { houses, digits, .. } = Named::by(&pen.step.basis);
    let digit = digits.single().filter(|&digit| houses.is_subset(pen.grid.places(digit).any_houses()))?;
    let direct = find(pen, false).map(|cases| (cases, "possible"));
    let denied = find(pen, true).map(|cases| (cases, "impossible"));
    pen.begin(message!("summary-template", digit)).say(message!("tell-needs", houses, digit));
    pen.marks_in(houses.cells() & pen.grid.open(), digits, Role::Key);
    if let Some((cases, lead)) = denied.into_iter().chain(direct).min_by_key(|(cases, _)| length(cases)) {
        cases.iter().for_each(|case| write(pen, case));
        return pen.conclude(if lead == "impossible" && cases.len() > 1 { "none" } else { lead });
    }
    list::truths(pen);
    pen.line().say(message!("tell-templates", digit)).conclude("every")
}

fn length(cases: &[Case]) -> usize {
    cases.iter().map(|case| case.moves.len() + 1).sum()
}

/// Cases that each fail or reach the conclusions. If `denying`, they start from a conclusion's denial.
fn find(pen: &Pen, denying: bool) -> Option<Vec<Case>> {
    let mut search = CaseSearch { pen, moves: Vec::new(), cases: Vec::new() };
    let live = *pen.grid.candidates();
    if !denying {
        search.explore(live)?;
    }
    for conclusion in pen.step.conclusions().filter(|_| denying) {
        let live = search.play(live, Assumption { on: !conclusion.on, ..conclusion }, None);
        search.explore(live)?;
        search.moves.pop();
    }
    Some(search.cases)
}

impl CaseSearch<'_, '_> {
    fn play(
        &mut self,
        live: CandidateSet,
        fact: Assumption,
        choice: Option<(Truth, CandidateSet)>,
    ) -> CandidateSet {
        let struck = live & fact.strikes();
        self.moves.push(Move { fact, choice, struck });
        live - struck
    }

    fn explore(&mut self, live: CandidateSet) -> Option<()> {
        let Pen { grid, step, .. } = *self.pen;
        let targets = self.pen.targets();
        let on: CandidateSet =
            self.moves.iter().filter(|made| made.fact.on).map(|made| made.fact.candidate()).collect();
        if !live.intersects(&targets) && (set_of(&step.placements) - (on & live)).is_empty() {
            return self.record(None, targets);
        }
        let unmet = step.basis.iter().filter(|truth| !truth.members().intersects(&(on & live)));
        let truth = *unmet.min_by_key(|truth| (truth.members() & live).len())?;
        let options = truth.members() & live;
        if options.is_empty() {
            return self.record(Some(truth), grid.options(truth));
        }
        for option in options.iter() {
            let live = self.play(live, Assumption::new(option, true), Some((truth, options)));
            self.explore(live)?;
            self.moves.pop();
        }
        Some(())
    }

    /// Keeps the case, less the forced moves that play no part in ruling out `wanted`.
    /// Fails once the cases would take more than two lines for each house, and a few.
    fn record(&mut self, fails: Option<Truth>, mut wanted: CandidateSet) -> Option<()> {
        let Pen { grid, step, .. } = *self.pen;
        let mut moves = Vec::new();
        for made in self.moves.iter().rev() {
            if !made.is_forced()
                || step.placements.contains(&made.fact.candidate())
                || made.struck.intersects(&wanted)
            {
                if let Some((truth, options)) = made.choice {
                    wanted |= grid.options(truth) - options;
                }
                moves.insert(0, *made);
            }
        }
        self.cases.push(Case { moves, fails });
        (length(&self.cases) <= 2 * step.size() + 6).then_some(())
    }
}

fn write(pen: &mut Pen, case: &Case) {
    let mut supposed = case.moves.iter().filter(|made| !made.is_forced()).map(|made| made.fact);
    let title = match (supposed.next(), supposed.next()) {
        (Some(Assumption { cell, digit, on }), None) => message!("view-if", cells = cell, digit, on),
        _ => message!("view-case", number = pen.view_count() + 1),
    };
    pen.view(title);
    let mut walk = Walk::new(case.moves.len());
    for made in &case.moves {
        match made.choice {
            Some((truth, _)) if made.is_forced() => walk.force(pen, truth, made.fact.candidate()),
            Some((truth @ Truth::House(house, digit), options)) => {
                pen.line().say(message!("tell-places-left", house, digit, cells = options[digit]));
                walk.assume(pen.point_at(truth), made.fact);
            }
            _ => walk.assume(pen.line(), made.fact),
        }
    }
    match case.fails {
        Some(truth) => walk.fail(pen, truth),
        None => _ = walk.arrive(pen),
    }
}
