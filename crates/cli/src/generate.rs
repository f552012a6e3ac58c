//! `hence generate`: new puzzles for a level, a technique or a band of ratings.

use std::process::ExitCode;

use hence_core::generate::generate;
use hence_core::practice::{self, Wanted};
use serde_json::json;

use crate::arguments::Generate;
use crate::values::Ratings;
use crate::{batch, output};

pub fn run(request: &Generate) -> ExitCode {
    let seed = request.seed.clone().unwrap_or_else(|| fastrand::u64(..).to_string());
    let (wanted, name, asked) = match (request.technique, request.explainer) {
        (Some(technique), _) => (Some(Wanted::Technique(technique)), "technique", json!(technique)),
        (_, Some(Ratings { least, most, band })) => {
            (Some(Wanted::Explainer(band)), "explainer", json!({ "least": least, "most": most }))
        }
        _ => (None, "level", json!(request.level)),
    };
    batch::in_order(
        |yield_number| (1..=request.count).for_each(yield_number),
        |number| {
            let seed = if number == 1 { seed.clone() } else { format!("{seed}-{number}") };
            let puzzle = match wanted {
                Some(wanted) => practice::puzzle(wanted, &seed, &mut drop)?.line(),
                None => generate(request.level, &seed).line(),
            };
            Ok(if request.json {
                output::json_line(&json!({ "puzzle": puzzle, name: asked, "seed": seed }))
            } else {
                puzzle + "\n"
            })
        },
        |line: Result<String, practice::NoPuzzle>| {
            output::print(&line.unwrap_or_else(|error| output::abort(&error.message())));
        },
    );
    ExitCode::SUCCESS
}
