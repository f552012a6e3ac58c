//! One branch of a proof while it is being put in order and cut down.

mod line;

pub(super) use line::{Reason, ScriptLine};

use super::board::Board;
use super::geometry::Move;
use crate::grid::{Candidate, CandidateSet, Truth};
use crate::proof::{Assumption, Branch, Step, Technique, Variant};

#[derive(Clone)]
pub(super) struct Script {
    pub(super) assume: Assumption,
    pub(super) lines: Vec<ScriptLine>,
    pub(super) end: End,
}

#[derive(Clone, Copy)]
pub(super) enum End {
    Breaks(Truth),
    Reaches(Assumption),
}

/// Plays as many of `moves` as become forced, each next to the move that it follows from where it can be.
pub(super) fn arrange(board: &mut Board, mut moves: Vec<Move>) -> Vec<ScriptLine> {
    let mut lines: Vec<ScriptLine> = Vec::with_capacity(moves.len());
    // Moves that are forced, the latest last.
    let mut ready: Vec<Move> = Vec::new();
    let before = board.clone();
    while board.broken().is_none() {
        moves.retain(|&waiting| {
            let is_forced = board.reasons(waiting).next().is_some();
            ready.extend(is_forced.then_some(waiting));
            !is_forced
        });
        let Some(next) = ready.pop() else { break };
        // The best reason is one that the move before accounts for alone, and then the one with fewest options.
        let mut after_last = before.clone();
        lines.last().iter().for_each(|last| last.play(&mut after_last));
        let reasons = board.reasons(next);
        if let Some(by) =
            reasons.min_by_key(|&claim| (!after_last.forces(claim), before.width(claim.truth())))
        {
            lines.push(ScriptLine::forced(next, Truth::at(by.truth())));
            board.play(next, drop);
        }
    }
    lines
}

impl Script {
    /// Puts moves in order after an assumption. Fails if they get in each other's way.
    pub(super) fn from_moves(board: &Board, assume: Assumption, moves: Vec<Move>, end: End) -> Option<Self> {
        let mut board = board.assuming(assume);
        let count = moves.len();
        let lines = arrange(&mut board, moves);
        let end = match end {
            End::Breaks(truth) if board.options[truth.index()] == 0 => end,
            End::Breaks(_) => End::Breaks(Truth::at(board.broken()?)),
            End::Reaches(_) if lines.len() == count => end,
            End::Reaches(_) => return None,
        };
        Some(Self { assume, lines, end })
    }

    /// The moves by which a candidate breaks a truth, in order.
    pub(super) fn refuting(
        board: &Board,
        target: Candidate,
        moves: Vec<Move>,
        breaks: Truth,
    ) -> Option<Self> {
        Self::from_moves(board, Assumption::new(target, true), moves, End::Breaks(breaks))
    }

    pub(super) fn size(&self) -> usize {
        usize::from(matches!(self.end, End::Breaks(_)))
            + self.lines.iter().map(ScriptLine::size).sum::<usize>()
    }

    /// Its moves, those of inner proofs included, each once.
    pub(super) fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for line in &self.lines {
            let own = match &line.reason {
                Reason::Forced(forced, _) => vec![*forced],
                Reason::Pattern(_) => Vec::new(),
                Reason::Refuted(inner) => inner.moves(),
            };
            for forced in own {
                if !moves.contains(&forced) {
                    moves.push(forced);
                }
            }
        }
        moves
    }

    /// The truths that force its moves or break.
    pub(super) fn truths(&self) -> impl Iterator<Item = Truth> {
        let reasons = self.lines.iter().filter_map(|line| match line.reason {
            Reason::Forced(_, by) => Some(by),
            _ => None,
        });
        reasons.chain(if let End::Breaks(truth) = self.end { Some(truth) } else { None })
    }

    /// Drops every idle line, and returns the candidates that must be gone before the script starts.
    ///
    /// Working back from the end, a line stays only if it strikes something that is still wanted and
    /// that nothing before it strikes.
    pub(super) fn trim(&mut self, live: &CandidateSet) -> CandidateSet {
        let mut live_before = Vec::with_capacity(self.lines.len());
        let mut live = *live - self.assume.strikes();
        for line in &self.lines {
            live_before.push(live);
            live -= line.strikes;
        }
        let mut wanted = match self.end {
            End::Breaks(truth) => truth.members(),
            End::Reaches(fact) => fact.strikes(),
        };
        for (index, live) in live_before.iter().enumerate().rev() {
            let line = &mut self.lines[index];
            let useful = line.strikes & wanted;
            if !useful.intersects(live) {
                self.lines.remove(index);
                continue;
            }
            wanted = (wanted - useful) | line.needs;
            if line.placement().is_none() {
                line.strikes = useful;
            }
        }
        wanted - self.assume.strikes()
    }

    /// Whether each move follows from the one before alone.
    pub(super) fn is_chain(&self, live: &CandidateSet) -> bool {
        let mut last = self.assume.strikes();
        self.lines.iter().all(|line| {
            let follows = !(line.needs - last).intersects(live);
            last = line.strikes;
            follows
        })
    }

    /// The branch, with no idle move, and the candidates that it leaves.
    fn into_branch(mut self, live: &CandidateSet) -> (Branch, CandidateSet) {
        self.trim(live);
        let mut live = *live - self.assume.strikes();
        let mut steps = Vec::with_capacity(self.lines.len());
        for line in self.lines {
            let struck = line.strikes;
            steps.push(line.into_step(&live));
            live -= struck;
        }
        let breaks = if let End::Breaks(truth) = self.end { Some(truth) } else { None };
        (Branch { assume: self.assume, steps, breaks }, live)
    }

    /// The step that denies the assumption of a script that breaks.
    pub(super) fn into_refutation(mut self, live: &CandidateSet) -> Step {
        self.trim(live);
        let of_singles = self.lines.iter().all(|line| line.placement().is_some() && line.size() == 1);
        let technique = if of_singles { Technique::Contradiction } else { Technique::NestedForcing };
        let mut step = Step::new(technique, Vec::new());
        step.variant = Some(if of_singles && self.is_chain(live) { Variant::Chain } else { Variant::Net });
        if self.assume.on {
            step.eliminations.push(self.assume.candidate());
        } else {
            step.technique = Technique::OnOffForcing;
            step.placements.push(self.assume.candidate());
            step.branches.push(Branch {
                assume: Assumption { on: true, ..self.assume },
                steps: Vec::new(),
                breaks: None,
            });
        }
        step.branches.push(self.into_branch(live).0);
        step
    }
}

/// Completes a step with a branch for each case. It places its goal, or else removes all that the cases
/// which do not break agree on.
pub(super) fn by_cases(mut step: Step, cases: Vec<Script>, goal: Assumption, live: &CandidateSet) -> Step {
    let mut removed = *live;
    for case in cases {
        let (branch, left) = case.into_branch(live);
        if branch.breaks.is_none() {
            removed -= left;
        }
        step.branches.push(branch);
    }
    if goal.on {
        step.placements.push(goal.candidate());
    } else {
        step.eliminations = removed.to_vec();
    }
    step
}
