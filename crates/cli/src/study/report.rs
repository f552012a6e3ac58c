//! Lays out a study's counts as tables.

use hence_core::proof::Technique;
use serde_json::Value;

use super::choices::Choices;
use super::stalls::{KINDS, LONGEST, Stalls};
use super::table::Table;
use super::tally::{Subject, Tally};
use super::{Change, Findings};
use crate::output;

macro_rules! row {
    ($($cell:expr),*) => { vec![$(Value::from($cell)),*] };
}

pub fn tables(findings: &Findings, skipped: u64, changes: &[Change]) -> Vec<Table> {
    let Findings { ladder, stalls, choices, .. } = findings;
    let changes: Vec<_> = changes.iter().map(|change| change.name.as_str()).zip(&findings.changes).collect();
    vec![
        summary(ladder, stalls, skipped),
        families(ladder),
        techniques(ladder),
        follows(ladder, choices),
        available(ladder, choices),
        breaks(stalls),
        shapes(ladder, stalls),
        cases(ladder, stalls),
        squares(stalls),
        effects(ladder, &changes),
        shifts(ladder, &changes),
    ]
}

/// Rounded to some decimal places, or nothing if there is nothing to divide by.
fn ratio(part: f64, whole: u64, places: i32) -> Option<f64> {
    let scale = 10_f64.powi(places);
    // Adding zero turns -0.0 into 0.0.
    (whole > 0).then(|| (part / whole as f64 * scale).round() / scale + 0.0)
}

fn percent(part: u64, whole: u64) -> Option<f64> {
    ratio(100.0 * part as f64, whole, 1)
}

fn summary(ladder: &Tally, stalls: &Stalls, skipped: u64) -> Table {
    let count = |name: &str, count: u64| row![name, count, ratio(count as f64, ladder.puzzles, 3)];
    Table {
        id: "summary",
        labels: &["measure"],
        figures: &["count", "per_puzzle"],
        rows: vec![
            row!["puzzles", ladder.puzzles, ()],
            row!["skipped", skipped, ()],
            count("finished", ladder.finished),
            count("finished without a stall", ladder.puzzles - stalls.puzzles),
            count("stalls", stalls.count),
            count("steps", ladder.steps),
            count("score", ladder.score),
        ],
    }
}

const USAGE: &[&str] = &["puzzles", "percent", "uses", "most_in_one"];

fn usage_rows(ladder: &Tally, labels: impl Fn(&Subject) -> Option<Vec<Value>>) -> Vec<Vec<Value>> {
    let rows = ladder.usage.iter().filter_map(|(subject, usage)| {
        let figures = row![usage.puzzles, percent(usage.puzzles, ladder.puzzles), usage.uses, usage.most];
        Some([labels(subject)?, figures].concat())
    });
    rows.collect()
}

fn families(ladder: &Tally) -> Table {
    let rows = usage_rows(ladder, |subject| match subject {
        Subject::Family(first) => Some(row![output::id(&first.family())]),
        Subject::Technique(..) => None,
    });
    Table { id: "families", labels: &["family"], figures: USAGE, rows }
}

fn techniques(ladder: &Tally) -> Table {
    let rows = usage_rows(ladder, |subject| match subject {
        Subject::Family(_) => None,
        Subject::Technique(technique, variant) => Some(row![technique.id(), variant.clone()]),
    });
    Table { id: "techniques", labels: &["technique", "variant"], figures: USAGE, rows }
}

fn follows(ladder: &Tally, choices: &Choices) -> Table {
    let rows = choices.follows.iter().map(|(&(first, next), &count)| {
        row![first.id(), next.id(), count, percent(count, ladder.uses(first, None))]
    });
    Table {
        id: "follows",
        labels: &["technique", "next"],
        figures: &["count", "percent"],
        rows: rows.collect(),
    }
}

fn available(ladder: &Tally, choices: &Choices) -> Table {
    let rows = choices.available.iter().map(|(&technique, &count)| {
        let used = ladder.uses(technique, None);
        row![technique.id(), choices.moments, count, used, percent(used, count)]
    });
    Table {
        id: "available",
        labels: &["technique"],
        figures: &["moments", "available", "used", "percent"],
        rows: rows.collect(),
    }
}

fn cases(ladder: &Tally, stalls: &Stalls) -> Table {
    // The last kind, a contradiction, always has one case.
    let rows = KINDS[..2].iter().enumerate().filter(|_| stalls.count > 0).map(|(kind, technique)| {
        let counts = ladder.widths[kind].into_iter().chain(stalls.widths[kind]);
        row![technique.id()].into_iter().chain(counts.map(Value::from)).collect()
    });
    Table {
        id: "cases",
        labels: &["kind"],
        figures: &["used_two", "used_three", "used_more", "stall_two", "stall_three", "stall_more"],
        rows: rows.collect(),
    }
}

fn squares(stalls: &Stalls) -> Table {
    let kinds = [("first", stalls.puzzles), ("all", stalls.count)].into_iter().zip(stalls.squares);
    let rows = kinds.filter(|_| stalls.count > 0).map(|((name, count), [open, two_way])| {
        row![name, count, ratio(open as f64, count, 2), ratio(two_way as f64, count, 2)]
    });
    Table {
        id: "squares",
        labels: &["stalls"],
        figures: &["count", "open", "two_candidate"],
        rows: rows.collect(),
    }
}

fn breaks(stalls: &Stalls) -> Table {
    let rows =
        stalls.within.iter().enumerate().skip(1).filter(|_| stalls.count > 0).map(|(moves, counts)| {
            let mut row = row![if moves > LONGEST { "any".to_owned() } else { moves.to_string() }];
            row.extend(counts.map(Value::from));
            row.push(percent(counts[4], stalls.count).into());
            row
        });
    Table {
        id: "stalls",
        labels: &["moves"],
        figures: &["cell", "digit", "cell_or_digit", "contradiction", "any_kind", "percent"],
        rows: rows.collect(),
    }
}

fn shapes(ladder: &Tally, stalls: &Stalls) -> Table {
    let rows = KINDS.iter().zip(stalls.shapes).filter(|_| stalls.count > 0).map(|(&kind, [chains, nets])| {
        row![kind.id(), ladder.uses(kind, Some("chain")), ladder.uses(kind, Some("net")), chains, nets]
    });
    Table {
        id: "shapes",
        labels: &["kind"],
        figures: &["used_chains", "used_nets", "stall_chains", "stall_nets"],
        rows: rows.collect(),
    }
}

fn effects(ladder: &Tally, changes: &[(&str, &Tally)]) -> Table {
    let unchanged = [("unchanged", ladder)];
    let rows = unchanged.iter().filter(|_| !changes.is_empty()).chain(changes).map(|&(name, tally)| {
        row![name, tally.finished, tally.steps, tally.score, tally.easier, tally.harder]
    });
    Table {
        id: "changes",
        labels: &["change"],
        figures: &["finished", "steps", "score", "puzzles_easier", "puzzles_harder"],
        rows: rows.collect(),
    }
}

fn shifts(ladder: &Tally, changes: &[(&str, &Tally)]) -> Table {
    let mut rows = Vec::new();
    for &(name, tally) in changes {
        for &technique in Technique::ALL {
            let (before, after) = (ladder.uses(technique, None), tally.uses(technique, None));
            if before != after {
                let shift = ratio(100.0 * (after as f64 - before as f64), before, 1);
                rows.push(row![name, technique.id(), before, after, shift]);
            }
        }
    }
    Table { id: "shifts", labels: &["change", "technique"], figures: &["before", "after", "percent"], rows }
}
