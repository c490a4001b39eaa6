//! The `lusoria` command.

mod arena;
mod bench;
mod engine;
mod puzzles;
mod replay;
mod solve;
mod train;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};
use lusoria::games::{Listing, Rules};

/// Ludus Latrunculorum and Ludus Duodecim Scriptorum on the command line.
#[derive(Parser)]
#[command(name = "lusoria", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Answer engine commands from standard input, one line for each
    #[command(after_help = engine::COMMANDS)]
    Engine,
    /// Check a record, and print the last position and the result of each game
    Replay {
        /// The record, or - for standard input
        file: PathBuf,
    },
    /// Play two players against each other, and report the first one's results
    #[command(after_help = arena::PLAYERS)]
    Arena(arena::Arena),
    /// Search fixed positions, and report the speed and a checksum
    Bench,
    /// Mine puzzles from games between computer players, and print them one to a line
    Puzzles(puzzles::Mining),
    /// Print a file of puzzles with each difficulty estimated from which levels solve it
    RatePuzzles {
        /// Such as www/tasks/puzzles.txt
        file: PathBuf,
    },
    /// Prove a file of puzzles again, and name those that fail
    ProvePuzzles {
        /// Such as www/tasks/more-puzzles.txt
        file: PathBuf,
    },
    /// Mine the lessons on how to win and their puzzles, and print them one to a line
    Advice(puzzles::advice::Mining),
    /// Solve a race of two pieces, and report how much each player gives away
    #[command(after_help = arena::PLAYERS)]
    Solve(solve::Solving),
    /// Learn a computer player's weights from games
    Train(train::Training),
}

fn main() -> ExitCode {
    let done = match Arguments::parse().command {
        Command::Engine => engine::run(),
        Command::Replay { file } => replay::run(&file),
        Command::Arena(arena) => arena.run(),
        Command::Bench => bench::run(),
        Command::Puzzles(mining) => mining.run(),
        Command::RatePuzzles { file } => puzzles::upkeep::rate(&file),
        Command::ProvePuzzles { file } => puzzles::upkeep::prove(&file),
        Command::Advice(mining) => mining.run(),
        Command::Solve(solving) => solving.run(),
        Command::Train(training) => training.run(),
    };
    match done {
        Err(error) if !is_closed_pipe(&error) => {
            // If standard error is closed too, there is nobody left to tell.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Takes the name of a ruleset, and gives its rules with no option changed.
fn ruleset() -> impl TypedValueParser<Value = Rules> {
    let rules = |name: String| Listing::named(&name).expect("it is listed").full_game().rules();
    PossibleValuesParser::new(Listing::all().map(|listing| listing.name)).map(rules)
}

/// Shown on a terminal only.
fn progress_bar(length: u64, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left");
    let style = style.expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_message(unit)
}

/// A reader such as `head` may stop listening, which is no fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
