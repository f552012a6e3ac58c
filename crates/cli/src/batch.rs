//! Runs work on every core and delivers the results in order, in flat memory.

use std::process::ExitCode;
use std::sync::mpsc;
use std::thread;

use hence_core::grid::Position;
use hence_core::message;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::arguments::Input;
use crate::input::{self, Place, Source};
use crate::output;
use crate::problem::Problem;

/// How far each thread may run ahead of the oldest unfinished item.
const WINDOW: usize = 128;

/// Calls `work` on what `produce` yields, and `deliver` on each result in turn.
pub fn in_order<I: Send, O: Send>(
    produce: impl FnOnce(&mut dyn FnMut(I)) + Send,
    work: impl Fn(I) -> O + Sync,
    mut deliver: impl FnMut(O),
) {
    let (queue, waiting) = mpsc::sync_channel(WINDOW * rayon::current_num_threads());
    let work = &work;
    thread::scope(|threads| {
        threads.spawn(move || {
            rayon::in_place_scope_fifo(|pool| {
                produce(&mut |item| {
                    let (sender, receiver) = mpsc::sync_channel(1);
                    if queue.send(receiver).is_ok() {
                        pool.spawn_fifo(move |_| drop(sender.send(work(item))));
                    }
                });
            });
        });
        for receiver in waiting {
            deliver(receiver.recv().unwrap_or_else(|_| output::abort(&message!("cli-stopped"))));
        }
    });
}

/// A result with the place of its puzzle.
#[derive(Serialize)]
pub struct Placed<'a, T> {
    #[serde(flatten)]
    pub place: Place<'a>,
    #[serde(flatten)]
    pub value: T,
}

/// Prints the text that `work` makes of each puzzle. With `json`, each problem gets a line there too.
pub fn print_each(
    input: &Input,
    json: bool,
    work: impl Fn(Place, &Position) -> Result<String, Problem> + Sync,
) -> ExitCode {
    each_puzzle(input, work, |place, result, bar| match result {
        Ok(text) => bar.suspend(|| output::print(&text)),
        Err(value) if json => bar.suspend(|| output::print(&output::json_line(&Placed { place, value }))),
        Err(_) => {}
    })
}

/// Delivers the result for each puzzle, and reports each problem with its place.
pub fn each_puzzle<O: Send>(
    input: &Input,
    work: impl Fn(Place, &Position) -> Result<O, Problem> + Sync,
    mut deliver: impl FnMut(Place, Result<O, Problem>, &ProgressBar),
) -> ExitCode {
    let sources = Source::all(input);
    let bar = progress_bar(sources.iter().map(Source::size).sum());
    let (mut done, mut status) = (0_u64, ExitCode::SUCCESS);
    in_order(
        |yield_item| input::read(&sources, &mut |place, puzzle| yield_item((place, puzzle))),
        |(place, puzzle)| (place, puzzle.and_then(|position| work(place, &position))),
        |(place, result)| {
            if let Err(problem) = &result {
                bar.suspend(|| output::warn_of(place.file, &problem.at(place.line)));
                status = output::BAD_INPUT.into();
            }
            deliver(place, result, &bar);
            done += 1;
            bar.set_message(done.to_string());
            bar.set_position(place.offset);
        },
    );
    bar.finish_and_clear();
    status
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(bytes: Option<u64>) -> ProgressBar {
    let count = "{msg}";
    let (bar, template) = match bytes {
        Some(bytes) => {
            let figures =
                output::words(&message!("cli-progress", percent = "{percent}", count, time = "{eta}"));
            (ProgressBar::new(bytes), "{wide_bar} ".to_owned() + &figures)
        }
        None => (
            ProgressBar::no_length(),
            output::words(&message!("cli-progress-open", count, time = "{elapsed}")),
        ),
    };
    bar.set_style(ProgressStyle::with_template(&template).expect("the template is valid"));
    bar.with_message("0")
}
