//! Standard output and error, and the exit status.

use std::io::{self, Write};
use std::process;
use std::sync::OnceLock;

use hence_core::message;
use hence_core::message::{Locale, Message};
use serde::Serialize;

/// The exit status when some input was bad.
pub const BAD_INPUT: u8 = 1;

static LOCALE: OnceLock<Locale> = OnceLock::new();

/// Chooses the language for the whole run.
pub fn speak(tag: &str) {
    let locale = *LOCALE.get_or_init(|| Locale::negotiate(tag));
    // The last two are what a system with no language has in `LANG`.
    let language = tag.split(['-', '_', '.']).next().unwrap_or(tag).to_ascii_lowercase();
    if locale == Locale::english() && !["en", "c", "posix"].contains(&language.as_str()) {
        warn(&format!("there is no language \"{tag}\", so this is in English. Choose from {}", languages()));
    }
}

/// The tags that `--locale` knows.
pub fn languages() -> String {
    Locale::all().map(Locale::tag).collect::<Vec<_>>().join(", ")
}

pub fn words(message: &Message) -> String {
    LOCALE.get().copied().unwrap_or_default().render(message)
}

/// Prints whole lines. A reader that has had enough, such as `head`, ends the program quietly.
pub fn print(text: &str) {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => process::exit(0),
        Err(error) => abort(&message!("cli-unwritable", cause = error.to_string())),
    }
}

/// Messages quote the input, which must not reach the terminal as control codes.
pub fn warn(message: &str) {
    let message = message.replace(char::is_control, "\u{fffd}");
    // There is nowhere left to report a failure to write here.
    let _ = writeln!(io::stderr(), "hence: {message}");
}

/// A warning about one source, after its name if it is a file.
pub fn warn_of(file: Option<&str>, text: &str) {
    warn(&file.map_or_else(|| text.to_owned(), |name| format!("{name}: {text}")));
}

/// Ends a command that cannot run.
pub fn abort(message: &Message) -> ! {
    warn(&words(message));
    process::exit(2)
}

pub fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results are plain data") + "\n"
}

/// The name that a family or a variant has in JSON.
pub fn id(value: &impl Serialize) -> String {
    json_line(value).trim_end().trim_matches('"').to_owned()
}
