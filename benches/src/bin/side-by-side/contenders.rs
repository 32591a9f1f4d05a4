//! The rows of the table, and the work that each does on one position.

use std::str::FromStr;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Error, Result, ensure};
use clap::ValueEnum;
use rayon::ThreadPoolBuilder;
use taka_benches::reference;
use taka_benches::vectors::{self, SPEED_DEPTH};
use taka_movegen::{Perft, PerftMethod, Position};

use crate::chess;
use crate::engine::Engine;

/// The reference generator would take minutes at the others' depth.
const REFERENCE_DEPTH: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub(crate) enum Row {
    Count,
    List,
    Play,
    TwoThreads,
    Reference,
    ChessCount,
    ChessPlay,
    #[value(skip)]
    Engine,
}

impl Row {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Count => "count",
            Self::List => "list",
            Self::Play => "play",
            Self::TwoThreads => "count, two threads",
            Self::Reference => "reference generator (depth 2)",
            Self::ChessCount => "cozy-chess counting (chess)",
            Self::ChessPlay => "cozy-chess playing (chess)",
            Self::Engine => "outside engine",
        }
    }
}

/// Runs perft on the position with this number, and gives the leaves, which it has checked.
type Run = Box<dyn FnMut(usize) -> Result<u64>>;

pub(crate) struct Contender {
    pub(crate) row: Row,
    pub(crate) run: Run,
}

/// The contenders for the rows named, or for all if none is, and for an outside engine.
pub(crate) fn line_up(only: &[Row], engine: Option<&str>) -> Result<Vec<Contender>> {
    let is_wanted = |row: &Row| only.is_empty() || only.contains(row);
    let rows = Row::value_variants().iter().copied().filter(is_wanted);
    let contender = |row| {
        let run = match row {
            Row::Count => generator(PerftMethod::Count, 1)?,
            Row::List => generator(PerftMethod::List, 1)?,
            Row::Play => generator(PerftMethod::Play, 1)?,
            Row::TwoThreads => generator(PerftMethod::Count, 2)?,
            Row::Reference => reference_generator()?,
            Row::ChessCount => cozy_chess(chess::count)?,
            Row::ChessPlay => cozy_chess(chess::play)?,
            Row::Engine => outside_engine(engine.unwrap_or_default())?,
        };
        Ok(Contender { row, run })
    };
    rows.chain(engine.map(|_| Row::Engine)).map(contender).collect()
}

fn generator(method: PerftMethod, threads: usize) -> Result<Run> {
    let pool = ThreadPoolBuilder::new().num_threads(threads).build()?;
    let (perft, never) = (Perft::new(method), AtomicBool::new(false));
    Ok(checked(speed_cases()?, move |position: &Position| {
        let leaves = pool.install(|| perft.run(position, SPEED_DEPTH, &never));
        Ok(leaves.context("perft was stopped")?.try_into()?)
    }))
}

fn reference_generator() -> Result<Run> {
    let mut cases = Vec::new();
    for [text, _] in vectors::speed() {
        let leaves = taka_movegen::perft(&text.parse()?, REFERENCE_DEPTH);
        cases.push((text.parse()?, leaves.try_into()?));
    }
    Ok(checked(cases, |board| Ok(reference::perft(board, REFERENCE_DEPTH))))
}

fn cozy_chess(perft: fn(&cozy_chess::Board, u32) -> u64) -> Result<Run> {
    let mut cases = Vec::new();
    for (fen, depth, leaves) in chess::POSITIONS {
        cases.push(((fen.parse().ok().context("a chess position is unreadable")?, depth), leaves));
    }
    Ok(checked(cases, move |(board, depth)| Ok(perft(board, *depth))))
}

fn outside_engine(command: &str) -> Result<Run> {
    let mut engine = Engine::start(command).with_context(|| format!("engine `{command}`"))?;
    Ok(checked(speed_cases()?, move |position: &String| engine.perft(position, SPEED_DEPTH)))
}

fn speed_cases<P: FromStr<Err: Into<Error>>>() -> Result<Vec<(P, u64)>> {
    let case = |[text, leaves]: [&str; 2]| Ok((text.parse().map_err(Into::into)?, leaves.parse()?));
    vectors::speed().map(case).collect()
}

/// Holds a perft to the known counts of `cases`, which it goes round if they are few.
fn checked<P: 'static>(
    cases: Vec<(P, u64)>,
    mut perft: impl FnMut(&P) -> Result<u64> + 'static,
) -> Run {
    Box::new(move |index| {
        let (position, expected) = &cases[index % cases.len()];
        let leaves = perft(position)?;
        ensure!(leaves == *expected, "{leaves} leaves in position {}, not {expected}", index + 1);
        Ok(leaves)
    })
}
