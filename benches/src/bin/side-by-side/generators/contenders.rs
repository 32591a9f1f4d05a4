//! The rows of the table, and the work that each does on one position.

use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};
use std::{panic, thread};

use anyhow::{Context, Error, Result, ensure};
use clap::ValueEnum;
use rayon::ThreadPoolBuilder;
use taka_movegen::{Perft, PerftMethod, Position};
use taka_reference as reference;
use taka_reference::vectors::{self, SPEED_DEPTH};

use super::chess;
use super::engine::Engine;

/// The reference generator would take minutes at the others' depth.
const REFERENCE_DEPTH: u32 = 2;
/// A quicker perft is repeated, or waking a sleeping core would be much of what is measured.
const SHORTEST_TIMING: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub(crate) enum Row {
    Count,
    List,
    Play,
    TwoThreads,
    TwoApart,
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
            Self::TwoApart => "two separate counts",
            Self::Reference => "reference generator (depth 2)",
            Self::ChessCount => "cozy-chess counting (chess)",
            Self::ChessPlay => "cozy-chess playing (chess)",
            Self::Engine => "outside engine",
        }
    }
}

/// Runs perft on the position with this number. Gives the leaves, checked, and the time taken.
type Run = Box<dyn FnMut(usize) -> Result<(u64, Duration)> + Send>;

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
            Row::TwoApart => two_apart()?,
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
    let mut run = timed(speed_cases()?, move |position: &Position| {
        let leaves = perft.run(position, SPEED_DEPTH, &never);
        Ok(leaves.context("perft was stopped")?.try_into()?)
    });
    Ok(Box::new(move |index| pool.install(|| run(index))))
}

/// Two counts at once that share nothing: the most that this machine gives to two threads.
fn two_apart() -> Result<Run> {
    let mut runs = [generator(PerftMethod::Count, 1)?, generator(PerftMethod::Count, 1)?];
    Ok(Box::new(move |index| {
        let [first, second] = &mut runs;
        let (first, second) = thread::scope(|scope| {
            let second = scope.spawn(|| second(index));
            (first(index), second.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        });
        let ((leaves, first), (_, second)) = (first?, second?);
        // The two rates add up.
        Ok((leaves, first.mul_f64(second.div_duration_f64(first + second))))
    }))
}

fn reference_generator() -> Result<Run> {
    let mut cases = Vec::new();
    for [text, _] in vectors::speed() {
        let leaves = taka_movegen::perft(&text.parse()?, REFERENCE_DEPTH);
        cases.push((text.parse()?, leaves.try_into()?));
    }
    Ok(timed(cases, |board| Ok(reference::perft(board, REFERENCE_DEPTH))))
}

fn cozy_chess(perft: fn(&cozy_chess::Board, u32) -> u64) -> Result<Run> {
    let mut cases = Vec::new();
    for (fen, depth, leaves) in chess::POSITIONS {
        cases.push(((fen.parse().ok().context("a chess position is unreadable")?, depth), leaves));
    }
    Ok(timed(cases, move |(board, depth)| Ok(perft(board, *depth))))
}

fn outside_engine(command: &str) -> Result<Run> {
    let mut engine = Engine::start(command).with_context(|| format!("engine `{command}`"))?;
    Ok(timed(speed_cases()?, move |position: &String| engine.perft(position, SPEED_DEPTH)))
}

fn speed_cases<P: FromStr<Err: Into<Error>>>() -> Result<Vec<(P, u64)>> {
    let case = |[text, leaves]: [&str; 2]| Ok((text.parse().map_err(Into::into)?, leaves.parse()?));
    vectors::speed().map(case).collect()
}

/// Times a perft, and holds it to the known counts of `cases`, which it goes round if they are few.
fn timed<P: Send + 'static>(
    cases: Vec<(P, u64)>,
    mut perft: impl FnMut(&P) -> Result<u64> + Send + 'static,
) -> Run {
    Box::new(move |index| {
        let ((position, expected), number) = (&cases[index % cases.len()], index + 1);
        let (start, mut runs) = (Instant::now(), 0);
        while start.elapsed() < SHORTEST_TIMING || runs == 0 {
            let leaves = perft(position)?;
            ensure!(leaves == *expected, "{leaves} leaves in position {number}, not {expected}");
            runs += 1;
        }
        Ok((*expected, start.elapsed() / runs))
    })
}
