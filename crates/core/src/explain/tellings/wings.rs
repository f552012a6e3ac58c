//! Wings: a pivot with its pincers, and squares that have the same two digits.

use super::counting::count_room;
use crate::explain::chain::LinkChain;
use crate::explain::marks::{Named, ruled_out_by};
use crate::explain::pen::Pen;
use crate::explain::types::Role;
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Truth};
use crate::message;
use crate::proof::Node;

/// Presents the pivot and its pincers, and returns them.
fn introduce(pen: &mut Pen) -> Option<(Cell, CellSet)> {
    let (grid, step) = (pen.grid, pen.step);
    let cells = Named::by(&step.basis).cells;
    let in_chain = step.chains.first().and_then(|chain| chain.get(2)?.cells.single());
    let pivot = in_chain.or(Named::by(step.basis.get(..1)?).cells.first())?;
    let pincers = cells.without(pivot);
    (cells.is_subset(grid.open()) && pincers.is_subset(pivot.peers()) && pincers.len() > 1).then_some(())?;
    pen.begin(message!("summary-wing", count = pincers.len(), digit = pen.targets().digits().single()?));
    pen.say(message!("tell-pivot", cell = pivot, digits = grid.marks(pivot)))
        .shade(CellSet::of(pivot), Role::Focus);
    pen.say(message!("tell-pincers", cell = pivot, cells = pincers))
        .list_marks(pincers)
        .shade(pincers, Role::Set);
    Some((pivot, pincers))
}

/// XY- and XYZ-Wings: each digit of the pivot gives the same digit to a pincer, or is that digit.
pub(super) fn pivot(pen: &mut Pen) -> Option<()> {
    let grid = pen.grid;
    let (pivot, pincers) = introduce(pen)?;
    let digit = pen.targets().digits().single()?;
    let mut holders = CellSet::EMPTY;
    for option in grid.marks(pivot).without(digit) {
        let cell = pincers.iter().find(|&cell| grid.marks(cell).without(option).single() == Some(digit))?;
        let [case, lost, forced] =
            [(pivot, option), (cell, option), (cell, digit)].map(|(cell, digit)| Candidate::new(cell, digit));
        grid.has(lost).then_some(())?;
        pen.line().say(message!("tell-pincer-case", pivot, option, cell, digit));
        pen.mark(case, Role::Key).mark(lost, Role::Off).mark(forced, Role::On);
        pen.arrow(case.into(), lost.into(), false).arrow(lost.into(), forced.into(), true);
        holders.insert(cell);
    }
    if grid.marks(pivot).contains(digit) {
        pen.line()
            .say(message!("tell-pivot-itself", pivot, digit))
            .mark(Candidate::new(pivot, digit), Role::On);
        holders.insert(pivot);
    }
    pen.removes_only(&CandidateSet::of_digit(digit, holders.common_peers()))?;
    pen.conclude_one_of(digit, holders)
}

pub(super) fn wxyz(pen: &mut Pen) -> Option<()> {
    introduce(pen)?;
    count_room(pen)
}

/// W-Wings and chute remote pairs. Each digit that is removed has a chain, and a view.
pub(super) fn w_wing(pen: &mut Pen) -> Option<()> {
    let (grid, step) = (pen.grid, pen.step);
    let cells = Named::by(&step.basis).cells;
    (cells.len() == 2 && grid.marks_in(cells).len() == 2 && !step.chains.is_empty()).then_some(())?;
    pen.begin(message!("summary-w-wing", digits = grid.marks_in(cells)))
        .list_marks(cells)
        .shade(cells, Role::Focus);
    let mut removed = CandidateSet::EMPTY;
    for nodes in &step.chains {
        let chain = LinkChain::read(grid, step, nodes)?;
        let &[start, link, end] = &chain.links[..] else { return None };
        let (house, digit, kept) = (link.house()?, link.on.digit, start.off.digit);
        (start.squares() | end.squares() == cells && end.on.digit == kept && kept != digit).then_some(())?;
        pen.view(message!("view-digit", digit = kept));
        pen.line().truth(Truth::House(house, digit)).arrow(link.off, link.on, true);
        pen.line().say(message!(
            "tell-w-link",
            one = start.squares(),
            near = link.off.cells,
            other = end.squares(),
            far = link.on.cells,
            house,
            digit,
        ));
        pen.node(start.on, Role::Off).node(end.off, Role::Off);
        pen.arrow(start.on, link.off, false).arrow(end.off, link.on, false);
        pen.line().say(message!("tell-w-ends", cells, lost = digit, digit = kept));
        pen.node(start.off, Role::On).node(end.on, Role::On).aim(start.off).aim(end.on);
        removed |= ruled_out_by(start.off) & ruled_out_by(end.on);
    }
    pen.removes_only(&removed)?;
    pen.conclude_seen(cells)
}

pub(super) fn remote_pair(pen: &mut Pen) -> Option<()> {
    let chain = LinkChain::read(pen.grid, pen.step, pen.step.chains.first()?)?;
    let run: Vec<Cell> = chain.links.iter().map(|link| link.squares().single()).collect::<Option<_>>()?;
    let (cells, digits) = (run.iter().copied().collect::<CellSet>(), chain.digits());
    let ends = chain.first().cells | chain.last().cells;
    let is_run = run.windows(2).all(|pair| pair[0].sees(pair[1])) && cells.len() == run.len();
    (is_run && digits.len() == 2 && run.len().is_multiple_of(2)).then_some(())?;
    pen.removes_only(&CandidateSet::of_digits(digits, ends.common_peers()))?;

    pen.begin(message!("summary-remote-pair", count = run.len(), digits))
        .list_marks(cells)
        .shade(cells, Role::Set);
    pen.line().say(message!("tell-run", run, digits));
    let mut before: Option<Node> = None;
    for link in &chain.links {
        pen.node(link.off, Role::Off).node(link.on, Role::On);
        if let Some(before) = before.replace(link.on) {
            pen.arrow(before, link.off, false);
        }
    }
    pen.line().say(message!("tell-run-ends", cells = ends, digits)).shade(ends, Role::Focus);
    pen.conclude_seen(ends)
}
