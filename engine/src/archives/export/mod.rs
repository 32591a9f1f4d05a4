//! `taka export`

mod format;
mod row;

use std::collections::HashSet;
use std::process::ExitCode;

use rand::distr::Bernoulli;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::input::Files;
use super::output::Destination;
use format::{Format, Table};
use row::Row;

/// Write a row for each position of each game, as CSV or JSON Lines
///
/// A row has a position, the turn played in it, and that turn's score and the game's result, both as
/// the mover sees them.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  taka export games.tmn --out positions.csv.gz
  taka export games.tmn --format jsonl --unique --sample 0.1 --seed 7")]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,
    /// The form of the rows [default: jsonl if --out is named so, else csv]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Keep each row with this probability, from 0 to 1
    #[arg(long, value_name = "P", default_value = "1", value_parser = probability)]
    sample: Bernoulli,
    /// Decides which rows --sample keeps
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Keep a position only the first time that it comes
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    destination: Destination,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let format = args.format.unwrap_or_else(|| Format::for_file(args.destination.file()));
    let mut input = args.files.open();
    let mut seen = HashSet::new();
    let mut random = ChaCha8Rng::seed_from_u64(args.seed);
    args.destination.write(&args.files, |out| {
        let mut table = Table::new(format, out)?;
        for game in input.games() {
            Row::all_of(&game)
                .filter(|row| !args.unique || seen.insert(row.position().hash()))
                .filter(|_| random.sample(args.sample))
                .try_for_each(|row| table.add(row.cells()))?;
        }
        table.finish()
    })?;
    Ok(input.exit_code())
}

fn probability(text: &str) -> Result<Bernoulli, &'static str> {
    let chance = text.parse().ok().and_then(|chance| Bernoulli::new(chance).ok());
    chance.ok_or("a probability is a number from 0 to 1, such as 0.25")
}
