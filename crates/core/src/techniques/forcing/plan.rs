//! The outline of a nested proof, and the writing of a short script from it.

use super::board::Board;
use super::geometry::Move;
use super::prober::Prober;
use super::script::{End, Script, ScriptLine, arrange};
use super::tracer::{Scope, Tracer};
use crate::grid::{Candidate, Truth};
use crate::proof::Assumption;
use crate::techniques::exotic::Tridagon;

/// An assumption, and the aids with which singles and locked candidates break it.
#[derive(Clone)]
pub(super) struct Plan {
    pub(super) assume: Candidate,
    pub(super) aids: Vec<Aid>,
}

#[derive(Clone)]
pub(super) enum Aid {
    /// Removes a candidate by an inner contradiction.
    Refute(Plan),
    /// Places the last guardian of the tridagon with this number.
    Guardian(usize),
}

impl Plan {
    pub(super) fn new(assume: Candidate) -> Self {
        Self { assume, aids: Vec::new() }
    }
}

pub(super) struct Writer {
    pub(super) tracer: Tracer,
    pub(super) prober: Prober,
    pub(super) tridagons: Vec<Tridagon>,
}

impl Writer {
    /// The shortest script found for a plan, or for the plan less some of its aids.
    pub(super) fn polish(&mut self, board: &Board, plan: &Plan) -> Option<Script> {
        let mut plan = plan.clone();
        let mut best = self.write(board, &plan, &[])?;
        let mut shorten = |plan: &Plan, best: &mut Script| {
            let script = self.write(board, plan, &best.moves()).filter(|script| script.size() < best.size());
            script.map(|script| *best = script).is_some()
        };
        while !plan.aids.is_empty() && shorten(&plan, &mut best) {}
        for index in (0..plan.aids.len()).rev() {
            let aid = plan.aids.remove(index);
            if !shorten(&plan, &mut best) {
                plan.aids.insert(index, aid);
            }
        }
        Some(best)
    }

    /// `shared` moves are played as soon as they are forced, so that all later parts have them for free.
    fn write(&mut self, start: &Board, plan: &Plan, shared: &[Move]) -> Option<Script> {
        let assume = Assumption::new(plan.assume, true);
        let mut board = start.assuming(assume);
        let mut lines = arrange(&mut board, shared.to_vec());
        for aid in &plan.aids {
            if board.broken().is_none() {
                self.take(aid, &mut board, shared, &mut lines)?;
                lines.append(&mut arrange(&mut board, shared.to_vec()));
            }
        }
        if board.broken().is_none() {
            self.tracer.load(&board);
            let found = self.tracer.run(None, Scope { width: 3, ..Scope::quick(usize::MAX) })?;
            lines.append(&mut arrange(&mut board, self.tracer.moves_of(found.support)));
        }
        let mut script = Script { assume, lines, end: End::Breaks(Truth::at(board.broken()?)) };
        script.trim(&start.live());
        Some(script)
    }

    /// Adds the lines of one aid. Those of its moves that do not need its own assumption go before it.
    pub(super) fn take(
        &mut self,
        aid: &Aid,
        board: &mut Board,
        shared: &[Move],
        lines: &mut Vec<ScriptLine>,
    ) -> Option<()> {
        let line = match aid {
            Aid::Refute(inner) if !board.has(inner.assume) => return Some(()),
            Aid::Refute(inner) => {
                let script = self.write(board, inner, shared)?;
                let count = lines.len();
                lines.append(&mut arrange(board, script.moves()));
                if !board.has(inner.assume) || board.broken().is_some() {
                    return Some(());
                } else if lines.len() > count && !inner.aids.is_empty() {
                    // A move from one of its parts may get in the way of another.
                    return self.take(aid, board, shared, lines);
                }
                ScriptLine::refuted(script, &board.live())
            }
            Aid::Guardian(number) => ScriptLine::guardian(&self.tridagons[*number], &board.live())?,
        };
        line.play(board);
        lines.push(line);
        Some(())
    }
}
