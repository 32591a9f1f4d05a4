//! Times turn generators, or two builds of `taka`, side by side, and prints rates and ratios.

mod builds;
mod generators;
mod table;

use std::io::{self, Write};

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Times perft by this project's generator, its reference generator and cozy-chess.
///
/// The rows take turns a position at a time, so that a noisy machine slows them alike. Every count
/// is checked. Each figure is the median over the rounds.
#[derive(Parser)]
#[command(name = "side-by-side", args_conflicts_with_subcommands = true)]
#[command(after_help = "Example:\n  cargo run --release --bin side-by-side -- --only count,list")]
struct Args {
    #[command(flatten)]
    generators: generators::Options,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Builds(builds::Options),
}

fn main() -> Result<()> {
    let args = Args::parse();
    let tables = match &args.command {
        None => generators::run(&args.generators)?,
        Some(Command::Builds(options)) => builds::run(options)?,
    };
    let filled = tables.iter().filter(|table| !table.is_empty());
    let texts: Vec<_> = filled.map(ToString::to_string).collect();
    Ok(write!(io::stdout(), "{}", texts.join("\n"))?)
}
