//! Times turn generators within this process.

mod chess;
mod contenders;
mod engine;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;

use anyhow::{Context, Result};

use self::contenders::{Contender, Row};
use crate::table::{Table, ratios};

/// The pairs of rows whose ratio is worth showing.
const RATIOS: [(Row, Row); 10] = [
    (Row::Count, Row::Engine),
    (Row::List, Row::Engine),
    (Row::Play, Row::Engine),
    (Row::Count, Row::ChessCount),
    (Row::Play, Row::ChessPlay),
    (Row::Count, Row::Reference),
    (Row::List, Row::Reference),
    (Row::TwoThreads, Row::Count),
    (Row::TwoApart, Row::Count),
    (Row::TwoThreads, Row::TwoApart),
];
const MILLION: f64 = 1e6;

/// Each row's millions of leaves a second, round by round.
type Rates = BTreeMap<Row, Vec<f64>>;

#[derive(clap::Args)]
pub(crate) struct Options {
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

pub(crate) fn run(args: &Options) -> Result<Vec<Table>> {
    let mut contenders = contenders::line_up(&args.only, args.engine.as_deref())?;
    let available = taka_reference::vectors::speed().count();
    let positions = args.positions.map_or(available, |wanted| wanted.get().min(available));

    let mut rates = Rates::default();
    for round in 1..=args.rounds.get() {
        writeln!(io::stderr(), "round {round} of {}", args.rounds).ok();
        time_round(&mut contenders, positions, &mut rates)?;
    }
    Ok(tables(&rates))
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
        rates.entry(contender.row).or_default().push(leaves as f64 / seconds / MILLION);
    }
    Ok(())
}

fn tables(rates: &Rates) -> Vec<Table> {
    let (mut speeds, mut compared) =
        (Table::new("Million leaves a second", 1), Table::new("Ratio", 2));
    for (row, rates) in rates {
        speeds.add(row.title(), rates.clone());
    }
    for (row, baseline) in RATIOS {
        if let (Some(own), Some(other)) = (rates.get(&row), rates.get(&baseline)) {
            compared.add(format!("{} / {}", row.title(), baseline.title()), ratios(own, other));
        }
    }
    vec![speeds, compared]
}
