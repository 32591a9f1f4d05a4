//! The trainer: it fits weights to archives, adds side lines to them, and tunes the searches.

mod branch;
mod data;
mod files;
mod fit;
mod player;
mod progress;
mod tune;

use clap::{Parser, Subcommand};

/// Fits the engine's weights to self-play, and prints each one's loss on held-out games
#[derive(Parser)]
#[command(version, after_help = "Example:\n  taka-trainer --out new.weights training/*.tmn")]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    fit: Option<fit::Args>,
}

#[derive(Subcommand)]
enum Command {
    /// Searches side lines of some games, which teach the positions that a search meets
    Branch(branch::Args),
    /// Packs the scored positions of some archives, which are then much quicker to train on again
    Pack(data::pack::Args),
    /// Tunes a search's parameters by SPSA, through games against itself
    Tune(tune::Args),
    /// Measures what other values of some parameters are worth against the built-in ones
    Duel(tune::duel::Args),
}

fn main() -> anyhow::Result<()> {
    match Cli::parse() {
        Cli { command: Some(Command::Branch(args)), .. } => branch::run(&args),
        Cli { command: Some(Command::Pack(args)), .. } => data::pack::run(&args),
        Cli { command: Some(Command::Tune(args)), .. } => tune::run(&args),
        Cli { command: Some(Command::Duel(args)), .. } => tune::duel::run(&args),
        Cli { fit: Some(args), .. } => fit::run(&args),
        Cli { .. } => anyhow::bail!("name some archives, or see --help"),
    }
}
