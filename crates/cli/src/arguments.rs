//! The command line's grammar.

use std::{ffi::OsString, num::NonZeroUsize};

use clap::{Args, Parser, Subcommand, ValueEnum};
use hence_core::explain::{Coordinates, Notation, Style};
use hence_core::generate::Level;
use hence_core::ladder::Options;
use hence_core::proof::Technique;

use crate::output::languages;
use crate::values::{Ratings, Techniques, named, pair, ratings, techniques};

/// A sudoku helper whose hints are proofs.
#[derive(Parser)]
#[command(name = "hence", version, after_help = EXIT_STATUS)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Threads to use [default: one for each core]
    #[arg(long, short, global = true, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    #[arg(long, global = true, default_value = "en", value_name = "TAG")]
    #[arg(help = format!("The language of hints, errors and reports: {}", languages()))]
    pub locale: String,
}

const EXIT_STATUS: &str = "Exit status: 0 if all went well, 1 if some input was bad (the rest still ran), \
                           2 if the command could not run.";

#[derive(Subcommand)]
pub enum Command {
    /// Print each puzzle's steps and its solution
    Solve {
        #[command(flatten)]
        input: Input,
        /// Print each step's whole argument
        #[arg(long, conflicts_with = "json")]
        explain: bool,
        /// Look for a path with few steps past singles, locked candidates and subsets
        #[arg(long)]
        shortcut: bool,
        #[command(flatten)]
        wording: Wording,
        #[command(flatten)]
        ladder: Ladder,
    },
    /// Print the next step, with its argument
    Hint {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        wording: Wording,
        #[command(flatten)]
        ladder: Ladder,
    },
    /// Print each puzzle with its Sudoku Explainer rating, level and score
    Rate {
        #[command(flatten)]
        input: Input,
        /// Only the Sudoku Explainer rating, which is quicker
        #[arg(long)]
        explainer: bool,
        /// Print a line of JSON for each puzzle
        #[arg(long)]
        json: bool,
    },
    /// Print new puzzles, one a line
    Generate(Generate),
    /// Count what a collection needs: techniques, stalls, forcing, and the effect of changing the ladder
    Study(Study),
    /// Replay every step of each solution with the verifier, and count the deductions
    Verify {
        #[command(flatten)]
        input: Input,
        /// Also replay every available step at about one position in N
        #[arg(long, value_name = "N")]
        sample: Option<NonZeroUsize>,
        /// Print the counts as JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        ladder: Ladder,
    },
}

#[derive(Args)]
pub struct Input {
    /// Files in any puzzle format, pictures, or puzzles or links themselves [default: - for standard input]
    #[arg(value_name = "FILE|PUZZLE")]
    pub sources: Vec<OsString>,
}

#[derive(Args)]
pub struct Wording {
    /// Print a line of JSON for each puzzle
    #[arg(long)]
    pub json: bool,
    /// words, eureka or signs
    #[arg(long, default_value = "words", value_parser = named::<Notation>)]
    notation: Notation,
    /// rc (r1c1) or a1 (A1 to J9)
    #[arg(long, default_value = "rc", value_parser = named::<Coordinates>)]
    coordinates: Coordinates,
}

impl Wording {
    pub fn style(&self) -> Style {
        Style { notation: self.notation, coordinates: self.coordinates }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Ladder")]
pub struct Ladder {
    /// Only these, in this order: technique ids, families, "plain" or "all", with commas between
    #[arg(long, short, value_name = "LIST", value_parser = techniques)]
    techniques: Option<Techniques>,
    /// Take the first technique that applies, not the smallest proof
    #[arg(long)]
    strict_order: bool,
    /// The most cases in a forcing proof
    #[arg(long, value_name = "N")]
    max_branches: Option<usize>,
    /// The most moves in each case
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,
    /// Give the sound steps of a puzzle with several solutions
    #[arg(long)]
    allow_many_solutions: bool,
}

impl Ladder {
    pub fn options(&self) -> Options {
        Options {
            techniques: self.techniques.clone(),
            strict_order: self.strict_order,
            max_branches: self.max_branches,
            max_moves: self.max_moves,
            allow_many_solutions: self.allow_many_solutions,
        }
    }
}

#[derive(Args)]
pub struct Generate {
    /// easy, medium, hard, expert, evil or extreme
    #[arg(long, short, default_value = "medium")]
    pub level: Level,
    /// In place of a level: a technique that the puzzle needs, such as x-wing
    #[arg(long, short, value_name = "ID", conflicts_with_all = ["level", "explainer"])]
    pub technique: Option<Technique>,
    /// In place of a level: Sudoku Explainer ratings, such as 7.1, 7.4-8.2 or 9.4-
    #[arg(long, short, value_name = "BAND", value_parser = ratings, conflicts_with = "level", allow_hyphen_values = true)]
    pub explainer: Option<Ratings>,
    /// Any text: the same level and seed give the same puzzles everywhere [default: random]
    #[arg(long, short)]
    pub seed: Option<String>,
    /// How many. After the first, their seeds are SEED-2, SEED-3 and so on
    #[arg(long, short = 'n', default_value = "1", value_name = "N")]
    pub count: u64,
    /// Print a line of JSON for each puzzle, with its seed
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Study {
    #[command(flatten)]
    pub input: Input,
    /// A stall is a position whose step is none of these, or that has no step
    #[arg(long, default_value = "plain", value_name = "LIST", value_parser = techniques)]
    pub basic: Techniques,
    /// Count how often these are available, wherever the step is not a single
    #[arg(long, default_value = "plain", value_name = "LIST", value_parser = techniques)]
    pub available: Techniques,
    /// Solve again with these switched off, and compare. May be repeated
    #[arg(long, value_name = "LIST", value_parser = techniques)]
    pub without: Vec<Techniques>,
    /// Solve again with technique A just before B, and compare. May be repeated
    #[arg(long = "move", value_name = "A:B", value_parser = pair)]
    pub moves: Vec<(Technique, Technique)>,
    /// How to write the tables
    #[arg(long, short, default_value = "table")]
    pub format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    pub json: bool,
    #[command(flatten)]
    pub ladder: Ladder,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Table,
    Csv,
    Json,
}
