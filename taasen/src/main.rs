//! The `taasen` program, which reads, checks and answers records of the board game Taasen.

mod board;
mod commands;
mod diagram;
mod game;
mod layout;
mod notation;
mod piece;
mod position;
#[cfg(test)]
mod properties;
mod record;
mod referee;
mod search;
mod turn;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand, value_parser};

/// Each turn multiplies the work by about six, and this many already take a long time.
const DEEPEST_PERFT: i64 = 14;

/// Reads, checks and answers records of Taasen, a board game by Jennifer Diane Reitz.
#[derive(Parser)]
#[command(version, after_help = "Example:\n  echo 'RT11, WP3' | taasen show -")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Replay a record, and name the line and the rule of its first fault
    #[command(after_help = "Example:\n  taasen check game.txt")]
    Check(Input),
    /// Print a record in its canonical form
    #[command(after_help = "Example:\n  taasen fmt mail.txt > game.txt")]
    Fmt(Input),
    /// Draw the board after a record, with whose turn it is and the legal turns
    #[command(after_help = "Example:\n  taasen show game.txt")]
    Show(Input),
    /// Print a good next turn
    #[command(after_help = "Example:\n  taasen reply game.txt")]
    Reply(Input),
    /// Count the ways to play a number of turns from the start
    #[command(after_help = "Example:\n  taasen perft 8")]
    Perft {
        /// The number of turns, at most 14
        #[arg(value_parser = value_parser!(u8).range(..=DEEPEST_PERFT))]
        depth: u8,
    },
}

#[derive(Args)]
struct Input {
    /// The record, or - for standard input
    file: PathBuf,
}

fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Err(error) if !is_closed_pipe(&error) => {
            commands::tell(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(command: Command) -> anyhow::Result<()> {
    let out = &mut io::stdout().lock();
    match command {
        Command::Check(input) => commands::check(&commands::load(&input.file)?.game, out)?,
        Command::Fmt(input) => write!(out, "{}", commands::load(&input.file)?)?,
        Command::Show(input) => commands::show(&commands::load(&input.file)?.game, out)?,
        Command::Reply(input) => commands::reply(&commands::load(&input.file)?.game, out)?,
        Command::Perft { depth } => commands::perft(depth, out)?,
    }
    Ok(out.flush()?)
}

/// A reader that stops listening, as `head` does, is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
}
