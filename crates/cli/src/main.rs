//! `hence`: the solver at the command line, for one puzzle or whole files of them.

mod arguments;
mod batch;
mod commands;
mod generate;
mod input;
mod output;
mod picture;
mod problem;
mod study;
mod values;
mod verify;

use std::process::ExitCode;

use clap::Parser;
use hence_core::{ladder, message, shortcut};

use crate::arguments::{Arguments, Command};

fn main() -> ExitCode {
    let arguments = Arguments::parse_from(std::env::args_os().map(input::shielded));
    output::speak(&arguments.locale);
    let threads = rayon::ThreadPoolBuilder::new().num_threads(arguments.jobs.map_or(0, usize::from));
    if let Err(error) = threads.build_global() {
        output::abort(&message!("cli-no-threads", cause = error.to_string()));
    }
    match &arguments.command {
        Command::Solve { input, explain, shortcut, wording, ladder } => {
            let solver = if *shortcut { shortcut::shortcut } else { ladder::solve };
            commands::solve(input, solver, &ladder.options(), wording, *explain)
        }
        Command::Hint { input, wording, ladder } => commands::hint(input, &ladder.options(), wording),
        Command::Rate { input, explainer, json } => commands::rate(input, *explainer, *json),
        Command::Generate(request) => generate::run(request),
        Command::Study(request) => study::run(request),
        Command::Verify { input, sample, json, ladder } => {
            verify::run(input, &ladder.options(), *sample, *json)
        }
    }
}
