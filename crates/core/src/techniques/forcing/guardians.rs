//! A tridagon's guardians as the cases of a proof: each breaks, or removes the same candidates.

use super::board::Board;
use super::geometry::CANDIDATES;
use super::script::{End, Script, by_cases};
use super::support::Support;
use super::tracer::{Scope, Tracer};
use crate::grid::{Candidate, Grid, Truth};
use crate::proof::Assumption;
use crate::techniques::Finds;
use crate::techniques::exotic::{Tridagon, tridagons};

/// Stands for the size of a case that does not settle a candidate.
const UNSETTLED: usize = 1 << 16;

pub(super) fn find(grid: &Grid, finds: &mut Finds) {
    if finds.max_size() <= Tridagon::SIZE {
        return;
    }
    let board = Board::with_locks(grid, &finds.limits());
    let mut tracer = Tracer::new(&board);
    let scope = Scope { overrun: usize::MAX, width: 2, ..Scope::quick(finds.limits().max_moves) };
    for tridagon in tridagons(grid) {
        if !(2..=finds.limits().max_branches).contains(&tridagon.guardians.len()) {
            continue;
        }
        let mut sizes = [Tridagon::SIZE; CANDIDATES];
        for guardian in tridagon.guardians.iter() {
            let found = tracer.run(Some(Assumption::new(guardian, true)), scope);
            let mut case = [found.map_or(UNSETTLED, |found| found.moves + 1); CANDIDATES];
            tracer.struck().for_each(|(struck, moves)| case[struck] = case[struck].min(moves));
            sizes.iter_mut().zip(case).for_each(|(size, moves)| *size += moves);
        }
        for target in (*grid.candidates() & *finds.targets()).iter() {
            let size = sizes[target.index()];
            if size < UNSETTLED && finds.open_targets(size).contains(target) {
                let goal = Assumption::new(target, false);
                let guardians = tridagon.guardians.to_vec().into_iter();
                let cases = guardians.map(|guardian| settle(guardian, goal, &board, &mut tracer, scope));
                if let Some(cases) = cases.collect() {
                    finds.offer(by_cases(tridagon.step(&tridagon.guardians), cases, goal, grid.candidates()));
                }
            }
        }
    }
}

/// The shorter way for a guardian to settle the goal: by reaching it, or by breaking.
fn settle(
    guardian: Candidate,
    goal: Assumption,
    board: &Board,
    tracer: &mut Tracer,
    scope: Scope,
) -> Option<Script> {
    let case = Assumption::new(guardian, true);
    let found = tracer.run(Some(case), scope);
    let is_no_longer =
        |support: &Support| found.is_none_or(|found| support.count_ones() as usize <= found.moves + 1);
    let (support, end) = match tracer.support(goal).filter(is_no_longer) {
        Some(support) => (support, End::Reaches(goal)),
        None => (found?.support, End::Breaks(Truth::at(found?.truth))),
    };
    Script::from_moves(board, case, tracer.moves_of(support), end)
}
