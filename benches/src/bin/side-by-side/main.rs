//! Times turn generators side by side, and prints their rates and ratios.

mod chess;
mod contenders;
mod engine;
mod table;

use std::io::{self, Write};
use std::num::NonZeroUsize;

use anyhow::{Context, Result};
use clap::Parser;

use self::contenders::{Contender, Row};
use self::table::Rates;

/// Times perft by this project's generator, its reference generator and cozy-chess.
///
/// The rows take turns a position at a time, so that a noisy machine slows them alike. Every count
/// is checked. Each figure is the median over the rounds.
#[derive(Parser)]
#[command(name = "side-by-side")]
#[command(after_help = "Example:\n  cargo run --release --bin side-by-side -- --only count,list")]
struct Args {
    /// How many times to go through the positions
    #[arg(long, value_name = "N", default_value = "5")]
    rounds: NonZeroUsize,
    /// Use only the first N positions of vectors/speed.txt
    #[arg(long, value_name = "N")]
    positions: Option<NonZeroUsize>,
    /// Time only these rows
    #[arg(long, value_name = "ROW,...", value_delimiter = ',')]
    only: Vec<Row>,
    /// Also time an engine that answers `position fen` and `go perft` (a program and its
    /// arguments, split at spaces)
    #[arg(long, value_name = "CMD")]
    engine: Option<String>,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut contenders = contenders::line_up(&args.only, args.engine.as_deref())?;
    let available = taka_reference::vectors::speed().count();
    let positions = args.positions.map_or(available, |wanted| wanted.get().min(available));

    let mut rates = Rates::default();
    for round in 1..=args.rounds.get() {
        writeln!(io::stderr(), "round {round} of {}", args.rounds)?;
        time_round(&mut contenders, positions, &mut rates)?;
    }
    Ok(write!(io::stdout(), "{rates}")?)
}

fn time_round(contenders: &mut [Contender], positions: usize, rates: &mut Rates) -> Result<()> {
    let mut totals = vec![(0, 0.0); contenders.len()];
    for position in 0..positions {
        for (contender, (leaves, seconds)) in contenders.iter_mut().zip(&mut totals) {
            let (count, time) = (contender.run)(position).with_context(|| contender.row.title())?;
            *leaves += count;
            *seconds += time.as_secs_f64();
        }
    }
    for (contender, (leaves, seconds)) in contenders.iter().zip(totals) {
        rates.record(contender.row, leaves as f64 / seconds);
    }
    Ok(())
}
