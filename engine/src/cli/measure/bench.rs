//! `taka bench`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::value_parser;
use serde_json::json;
use taka_protocol::tmn::Tmn;
use taka_search::Settings;

use super::rate;
use crate::cli::flags::{EvalFileFlag, RulesFlag};
use crate::measure::{BENCH_DEPTH, bench_with};

/// No machine finishes a bench of this depth.
const MAX_DEPTH: i64 = 60;

/// Run a fixed search. On one thread its node count is the same on every machine
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  taka bench\n  taka bench --threads 8 --depth 15")]
pub(crate) struct Args {
    #[command(flatten)]
    rules: RulesFlag,
    #[command(flatten)]
    eval_file: EvalFileFlag,
    /// Search on this many threads, and tell the time to the depth
    #[arg(long, value_name = "N", value_parser = thread_count())]
    threads: Option<usize>,
    /// The depth of each search. Many threads need a deeper one
    #[arg(long, value_name = "N", default_value_t = BENCH_DEPTH, value_parser = value_parser!(u32).range(1..=MAX_DEPTH))]
    depth: u32,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn thread_count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=*Settings::THREADS.end() as u64)
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let (mut settings, depth, threads) =
        (Settings::default(), args.depth, args.threads.unwrap_or(1));
    (settings.model, settings.threads) = (args.eval_file.model()?, threads);
    let reports = bench_with(settings, args.rules.rules(), depth)?;
    let (mut out, mut nodes, mut elapsed) = (io::stdout().lock(), 0, Duration::ZERO);
    for (number, report) in (1..).zip(reports) {
        nodes += report.nodes;
        elapsed += report.elapsed;
        if !args.json {
            writeln!(
                out,
                "{number:>2}  {:<20} {:>9} nodes",
                Tmn(report.best().turn()).to_string(),
                report.nodes
            )?;
        }
    }
    let (nps, seconds) = (rate(nodes.into(), elapsed), elapsed.as_secs_f64());
    if args.json {
        let figures = json!({
            "nodes": nodes, "seconds": seconds, "nps": nps, "depth": depth, "threads": threads,
        });
        writeln!(out, "{figures}")?;
    } else {
        if args.threads.is_some() {
            writeln!(out, "{seconds:.3} seconds to depth {depth}")?;
        }
        writeln!(out, "{nodes} nodes {nps} nps")?;
    }
    Ok(ExitCode::SUCCESS)
}
