//! `hence study`: what a collection of puzzles needs.

mod choices;
mod report;
mod stalls;
mod table;
mod tally;

use std::process::ExitCode;

use hence_core::grid::{Grid, Position};
use hence_core::ladder::{self, Options};
use hence_core::message;
use hence_core::message::Message;
use hence_core::proof::{Family, Technique};

use self::choices::Choices;
use self::stalls::Stalls;
use self::tally::Tally;
use crate::arguments::{Format, Study};
use crate::problem::Problem;
use crate::{batch, output};

/// A change to the ladder, to compare with the ladder itself.
struct Change {
    name: String,
    options: Options,
}

/// The counts for one puzzle or for many.
#[derive(Default)]
struct Findings {
    ladder: Tally,
    stalls: Stalls,
    choices: Choices,
    changes: Vec<Tally>,
}

pub fn run(request: &Study) -> ExitCode {
    let mut options = request.ladder.options();
    let changes = changes(request, &mut options).unwrap_or_else(|message| output::abort(&message));
    let mut total =
        Findings { changes: changes.iter().map(|_| Tally::default()).collect(), ..Findings::default() };
    let mut skipped = 0;
    let status = batch::each_puzzle(
        &request.input,
        |_, position| examine(position, &options, request, &changes),
        |_, result, _| match result {
            Ok(findings) => {
                total.ladder.add(&findings.ladder);
                total.stalls.add(&findings.stalls);
                total.choices.add(&findings.choices);
                total.changes.iter_mut().zip(&findings.changes).for_each(|(sum, tally)| sum.add(tally));
            }
            Err(_) => skipped += 1,
        },
    );
    let tables = report::tables(&total, skipped, &changes);
    output::print(&table::write(&tables, if request.json { Format::Json } else { request.format }));
    status
}

/// The default ladder weighs progress and a listed one does not, so a comparison lists both sides.
fn changes(request: &Study, options: &mut Options) -> Result<Vec<Change>, Message> {
    if request.without.is_empty() && request.moves.is_empty() {
        return Ok(Vec::new());
    }
    let ladder = options.techniques.get_or_insert_with(|| Technique::ALL.to_vec()).clone();
    let place = |technique: Technique| {
        let found = ladder.iter().position(|&listed| listed == technique);
        found.ok_or_else(|| message!("cli-not-in-ladder", technique = technique.id()))
    };
    let change = |name, list| Change { name, options: Options { techniques: Some(list), ..options.clone() } };
    let mut changes = Vec::new();
    for off in &request.without {
        let (gone, kept): (Vec<_>, Vec<_>) = ladder.iter().partition(|technique| off.contains(technique));
        place(*gone.first().unwrap_or(&off[0]))?;
        let ids: Vec<_> = gone.iter().map(|technique| technique.id()).collect();
        changes.push(change(format!("without {}", ids.join(" ")), kept));
    }
    for &(moved, before) in &request.moves {
        let (from, to) = (place(moved)?, place(before)?);
        let mut list = ladder.clone();
        list.remove(from);
        list.insert(to - usize::from(from < to), moved);
        changes.push(change(format!("{moved} before {before}"), list));
    }
    Ok(changes)
}

fn examine(
    position: &Position,
    options: &Options,
    request: &Study,
    changes: &[Change],
) -> Result<Findings, Problem> {
    Problem::check(position, options)?;
    let path = ladder::solve(position, options);
    let (mut stalls, mut grid) = (Stalls::default(), Grid::new(position));
    let mut choices = Choices::of(&path.steps);
    // A path that does not finish ends at a position with no step.
    for step in path.steps.iter().map(Some).chain((!path.solved).then_some(None)) {
        if step.is_none_or(|step| step.technique.family() != Family::Singles) {
            choices.examine(&grid.position(), &request.available, options);
        }
        if step.is_none_or(|step| !request.basic.contains(&step.technique)) {
            stalls.examine(&grid, options);
        }
        step.inspect(|step| step.play(&mut grid));
    }
    let ladder = Tally::of(&path);
    let changes =
        changes.iter().map(|change| Tally::of(&ladder::solve(position, &change.options)).against(&ladder));
    Ok(Findings { changes: changes.collect(), ladder, stalls, choices })
}
