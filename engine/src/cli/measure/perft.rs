//! `taka perft`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};
use clap::{ValueEnum, value_parser};
use rayon::ThreadPoolBuilder;
use serde_json::{Value, json};
use taka_movegen::{Perft, PerftMethod, Position};
use taka_protocol::text::{Encoding, decoded};
use taka_protocol::tmn::{Tmn, read_turn_explained};

use super::rate;
use crate::cli::flags::RulesFlag;
use crate::cli::terminal::{WrongCall, is_standard_stream, progress_bar};
use crate::measure::{CheckedCount, Suite, divide};

const MAX_SUITE_BYTES: u64 = 16 << 20;

/// Count the sequences of legal turns of a given length
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  taka perft 4\n  taka perft 2 --divide --moves 'f3>e3:s' 'e12*e9'"
)]
pub(crate) struct Args {
    /// The number of turns
    #[arg(value_parser = value_parser!(u32).range(..=i64::from(Perft::MAX_DEPTH)))]
    depth: u32,
    /// The position to count from [default: the start]
    #[arg(long, value_name = "POSITION")]
    fen: Option<String>,
    /// Turns to play first
    #[arg(long, value_name = "TURN", num_args = 1..)]
    moves: Vec<String>,
    #[command(flatten)]
    rules: RulesFlag,
    /// Print the count below each first turn
    #[arg(long)]
    divide: bool,
    /// Check each line `[RULES |] POSITION | N1 N2 ...` of a file, up to the depth
    #[arg(long, value_name = "FILE", conflicts_with_all = ["fen", "moves", "divide"])]
    suite: Option<PathBuf>,
    /// What to do with the last ply
    #[arg(long, default_value = "count")]
    method: Method,
    /// The threads to count on [default: all cores]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Megabytes for a table of positions already counted; 0 is none
    #[arg(long, value_name = "MB", default_value_t = 0)]
    hash: usize,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Method {
    /// Count its turns in bulk
    Count,
    /// Write them out as a list
    List,
    /// Play each one
    Play,
}

impl From<Method> for PerftMethod {
    fn from(method: Method) -> Self {
        match method {
            Method::Count => Self::Count,
            Method::List => Self::List,
            Method::Play => Self::Play,
        }
    }
}

/// What a run found besides its total, for people and as a field of the JSON.
#[derive(Default)]
struct Details {
    lines: Vec<String>,
    field: Option<(&'static str, Value)>,
    has_mismatch: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut perft = Perft::new(args.method.into());
    if args.hash > 0 {
        perft = perft.with_table(args.hash)?;
    }
    let pool = ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).build()?;
    let start = Instant::now();
    let (nodes, details) = pool.install(|| match &args.suite {
        Some(path) => check_suite(&perft, path, args),
        None => Ok(count_position(&perft, &position(args)?, args)),
    })?;
    print(args, nodes, start.elapsed(), &details)?;
    Ok(if details.has_mismatch { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn position(args: &Args) -> anyhow::Result<Position> {
    let start = match args.fen.as_deref() {
        None | Some("startpos") => Position::start(),
        Some(text) => text.parse().context("--fen")?,
    };
    let mut position = start.with_rules(args.rules.rules());
    for (ply, text) in (1..).zip(args.moves.iter().flat_map(|turns| turns.split_whitespace())) {
        let turn =
            read_turn_explained(&position, text).with_context(|| format!("--moves, ply {ply}"))?;
        position = position.play_unchecked(turn);
    }
    Ok(position)
}

fn count_position(perft: &Perft, position: &Position, args: &Args) -> (u128, Details) {
    let Some(depth) = args.depth.checked_sub(1) else { return (1, Details::default()) };
    let bar = progress_bar(position.count_turns().into(), "turns");
    let counts = divide(perft, position, depth, || bar.inc(1));
    bar.finish_and_clear();
    let total = counts.iter().map(|(_, nodes)| nodes).sum();
    if !args.divide {
        return (total, Details::default());
    }
    let mut counts: Vec<_> =
        counts.into_iter().map(|(turn, nodes)| (Tmn(turn).to_string(), nodes)).collect();
    counts.sort_unstable();
    let lines = counts.iter().map(|(turn, nodes)| format!("{turn}: {nodes}")).collect();
    let turns = counts.into_iter().map(|(turn, nodes)| (turn, json_count(nodes))).collect();
    (total, Details { lines, field: Some(("turns", turns)), has_mismatch: false })
}

fn check_suite(perft: &Perft, path: &Path, args: &Args) -> anyhow::Result<(u128, Details)> {
    if args.depth == 0 {
        return Err(WrongCall("a suite's counts start at depth 1".to_owned()).into());
    }
    let name = path.display();
    let text = suite_text(path).with_context(|| format!("cannot read {name}"))?;
    let suite =
        Suite::parse(&text, args.rules.rules()).map_err(|error| anyhow!("{name}:{error}"))?;
    let cases = suite.cases();
    ensure!(!cases.is_empty(), "{name} has no line of the form `POSITION | N1 N2 ...`");

    let bar = progress_bar(cases.len() as u64, "positions");
    let counts =
        bar.wrap_iter(cases.iter()).flat_map(|case| case.check(perft).take(args.depth as usize));
    let (mut total, mut lines, mut mismatches) = (0, Vec::new(), Vec::new());
    for CheckedCount { line, depth, expected, counted } in counts {
        total += counted;
        if counted != expected {
            lines.push(format!(
                "{name}:{line}: depth {depth}: expected {expected}, counted {counted}"
            ));
            let (expected, counted) = (json_count(expected), json_count(counted));
            mismatches.push(
                json!({ "line": line, "depth": depth, "expected": expected, "counted": counted }),
            );
        }
    }
    bar.finish_and_clear();
    lines.push(format!("Positions: {}, mismatches: {}", cases.len(), mismatches.len()));
    let has_mismatch = !mismatches.is_empty();
    Ok((total, Details { lines, field: Some(("mismatches", mismatches.into())), has_mismatch }))
}

fn suite_text(path: &Path) -> anyhow::Result<String> {
    let source: Box<dyn Read + Send> =
        if is_standard_stream(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    decoded(source, Encoding::default())?.take(MAX_SUITE_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= MAX_SUITE_BYTES,
        "a suite has at most {} MiB",
        MAX_SUITE_BYTES >> 20
    );
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// A number, or its digits as a string if it is too large for 64 bits.
fn json_count(count: u128) -> Value {
    u64::try_from(count).map_or_else(|_| count.to_string().into(), Value::from)
}

fn print(args: &Args, nodes: u128, elapsed: Duration, details: &Details) -> io::Result<()> {
    let (mut out, seconds, nps) =
        (io::stdout().lock(), elapsed.as_secs_f64(), rate(nodes, elapsed));
    if args.json {
        let mut report = json!({ "depth": args.depth, "nodes": json_count(nodes), "seconds": seconds, "nps": nps });
        if let Some((name, value)) = &details.field {
            report[name] = value.clone();
        }
        return writeln!(out, "{report}");
    }
    for line in &details.lines {
        writeln!(out, "{line}")?;
    }
    writeln!(out, "Time: {seconds:.3} s\nRate: {:.1} million nodes/s", nps as f64 / 1e6)?;
    writeln!(out, "Nodes searched: {nodes}")
}
