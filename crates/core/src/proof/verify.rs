//! Replays a step by the one rule that covers every technique.

use super::replay::{Chooser, Live};
use super::shape::{lack_key, lacking};
use super::{Assumption, Branch, Step, Technique};
use crate::grid::{Candidate, CandidateSet, CellSet, Grid, Position};
use crate::message;
use crate::message::Message;
use crate::search::{Solutions, solutions};

/// Far deeper than any puzzle needs, and shallow enough for any stack.
const MAX_DEPTH: usize = 12;

/// The first thing wrong with a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Flaw {
    NoConclusion,
    NotACandidate(Candidate),
    Shape(Technique, &'static str),
    DoesNotBreak(Candidate),
    DoesNotSettle(Candidate, Candidate),
    DoesNotFollow(Candidate),
    NotDeadly,
    NotUnique,
    FalseLink,
    TooLarge,
}

impl Flaw {
    /// What to tell a person, in any language.
    pub fn message(&self) -> Message {
        let about = |id, Candidate { cell, digit }| message!(id, cell, digit);
        match *self {
            Self::NoConclusion => message!("flaw-no-conclusion"),
            Self::NotACandidate(candidate) => about("flaw-not-a-candidate", candidate),
            Self::Shape(technique, lack) => {
                message!("flaw-shape", technique = technique.id(), lack = lack_key(lack))
            }
            Self::DoesNotBreak(assumed) => about("flaw-does-not-break", assumed),
            Self::DoesNotSettle(assumed, goal) => about("flaw-does-not-settle", assumed)
                .with("goalCell", goal.cell)
                .with("goalDigit", goal.digit),
            Self::DoesNotFollow(candidate) => about("flaw-does-not-follow", candidate),
            Self::NotDeadly => message!("flaw-not-deadly"),
            Self::NotUnique => message!("flaw-not-unique"),
            Self::FalseLink => message!("flaw-false-link"),
            Self::TooLarge => message!("flaw-too-large"),
        }
    }
}

/// Replays the proof of `step` on `position`.
///
/// Trial and error has no proof, so it is checked by showing that no solution disagrees with it. For a
/// [choice](Step::is_choice), one that agrees is enough.
pub fn verify(position: &Position, step: &Step) -> Result<(), Flaw> {
    let mut verifier = Verifier { position, chooser: Chooser::new(), known_unique: false };
    if let Some(filled) = step.conclusions().find(|conclusion| position.digit(conclusion.cell).is_some()) {
        return Err(Flaw::NotACandidate(filled.candidate()));
    }
    if step.technique == Technique::TrialAndError {
        return verify_by_search(position, step);
    }
    verifier.replay(Live::new(position), step, 0).map(drop)
}

/// The position after `step`, whose proof is not checked: see [`verify`].
///
/// A position without marks stays without them until a step removes a candidate.
pub fn apply(position: &Position, step: &Step) -> Result<Position, Flaw> {
    let mut grid = Grid::new(position);
    if let Some(dead) = step.conclusions().find(|conclusion| !grid.has(conclusion.candidate())) {
        return Err(Flaw::NotACandidate(dead.candidate()));
    }
    step.play(&mut grid);
    let mut next = grid.position();
    if position.candidates.is_none() && step.eliminations.is_empty() {
        next.candidates = None;
    }
    Ok(next)
}

fn verify_by_search(position: &Position, step: &Step) -> Result<(), Flaw> {
    let live = Live::new(position);
    check_outline(live, step)?;
    let is_solvable = |grid: &Grid| solutions(&grid.position()) != Solutions::None;
    let mut chosen = Grid::new(position);
    for conclusion in step.conclusions() {
        let holds = if step.is_choice() {
            let is_live = chosen.has(conclusion.candidate());
            conclusion.play(&mut chosen);
            is_live && is_solvable(&chosen)
        } else {
            let mut denied = Grid::new(position);
            Assumption { on: !conclusion.on, ..conclusion }.play(&mut denied);
            !is_solvable(&denied)
        };
        require(holds, Flaw::DoesNotFollow(conclusion.candidate()))?;
    }
    Ok(())
}

fn check_outline(live: Live, step: &Step) -> Result<(), Flaw> {
    step.conclusions().next().ok_or(Flaw::NoConclusion)?;
    step.conclusions().try_for_each(|conclusion| require_live(live, conclusion.candidate()))?;
    lacking(step, &live.0).map_or(Ok(()), |lack| Err(Flaw::Shape(step.technique, lack)))
}

fn require_live(live: Live, candidate: Candidate) -> Result<(), Flaw> {
    require(live.0.contains(candidate), Flaw::NotACandidate(candidate))
}

fn require(holds: bool, flaw: Flaw) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(flaw) }
}

struct Verifier<'a> {
    position: &'a Position,
    chooser: Chooser,
    known_unique: bool,
}

impl Verifier<'_> {
    /// Checks `step` and returns what is live after it.
    fn replay(&mut self, live: Live, step: &Step, depth: usize) -> Result<Live, Flaw> {
        require(depth <= MAX_DEPTH, Flaw::TooLarge)?;
        self.chooser.spend(step.conclusions().count() * (1 + step.branches.len() + step.basis.len()))?;
        check_outline(live, step)?;

        let mut sets: Vec<_> = step.basis.iter().map(|truth| truth.members()).collect();
        if !step.deadly.is_empty() {
            sets.push(self.guardians(step)?);
        }
        self.check_chains(live, step, &sets)?;

        // What remains is the case in which every assumption fails.
        let mut remaining = live;
        for branch in &step.branches {
            self.replay_branch(live, step, branch, depth)?;
            remaining = remaining.assuming(Assumption { on: !branch.assume.on, ..branch.assume });
            if !branch.assume.on {
                sets.push(CandidateSet::of(branch.assume.candidate()));
            }
        }
        for conclusion in step.conclusions() {
            let mut sets = sets.clone();
            if !conclusion.on {
                sets.push(CandidateSet::of(conclusion.candidate()));
            }
            let denied = remaining.assuming(Assumption { on: !conclusion.on, ..conclusion });
            require(
                !self.chooser.can_choose(denied, &mut sets)?,
                Flaw::DoesNotFollow(conclusion.candidate()),
            )?;
        }
        Ok(step.conclusions().fold(live, Live::assuming))
    }

    fn replay_branch(&mut self, live: Live, step: &Step, branch: &Branch, depth: usize) -> Result<(), Flaw> {
        let assumed = branch.assume.candidate();
        require_live(live, assumed)?;
        let mut end = live.assuming(branch.assume);
        for inner in &branch.steps {
            end = self.replay(end, inner, depth + 1)?;
        }
        match branch.breaks {
            Some(truth) => require(!end.0.intersects(&truth.members()), Flaw::DoesNotBreak(assumed)),
            None => step.conclusions().try_for_each(|conclusion| {
                require(end.shows(conclusion), Flaw::DoesNotSettle(assumed, conclusion.candidate()))
            }),
        }
    }

    /// The candidates that escape the step's deadly pattern, one of which must hold.
    fn guardians(&mut self, step: &Step) -> Result<CandidateSet, Flaw> {
        let cells: CellSet = step.deadly.iter().map(|square| square.cell).collect();
        let well_formed = cells.len() == step.deadly.len() && !cells.intersects(self.position.givens);
        require(well_formed && self.chooser.is_deadly(&step.deadly)?, Flaw::NotDeadly)?;
        self.known_unique =
            self.known_unique || matches!(solutions(&self.position.start()), Solutions::One(_));
        require(self.known_unique, Flaw::NotUnique)?;
        let escapes = step
            .deadly
            .iter()
            .map(|square| CandidateSet::of_digits(!square.digits, CellSet::of(square.cell)));
        Ok(escapes.fold(CandidateSet::EMPTY, |all, escape| all | escape))
    }

    /// The drawn links carry no weight in the proof, but a false one must not be shown as true.
    fn check_chains(&mut self, live: Live, step: &Step, sets: &[CandidateSet]) -> Result<(), Flaw> {
        for chain in &step.chains {
            for (index, link) in chain.windows(2).enumerate() {
                let [from, to] = [link[0], link[1]].map(|node| node.members() & live.0);
                require(!from.is_empty() && !to.is_empty(), Flaw::FalseLink)?;
                self.chooser.spend(from.len())?;
                let holds = if index % 2 == 0 {
                    !self.chooser.can_choose(Live(live.0 - from - to), &mut sets.to_vec())?
                } else {
                    from.iter().all(|candidate| (to - candidate.rivals()).is_empty())
                };
                require(holds, Flaw::FalseLink)?;
            }
        }
        Ok(())
    }
}
