//! `taka bench`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use serde_json::json;
use taka_movegen::Game;
use taka_protocol::tmn::Tmn;
use taka_search::{Control, Limits, Searcher, Settings};

use super::rate;

/// Positions from play, one a line.
const POSITIONS: &str = include_str!("bench_positions.txt");
const DEPTH: u32 = 11;

/// Run a fixed search on one thread. Its node count is the same on every machine
#[derive(clap::Args)]
#[command(after_help = "Example:\n  taka bench")]
pub(crate) struct Args {
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut searcher = Searcher::new(Settings::default())?;
    let mut limits = Limits::default();
    limits.depth = Some(DEPTH);
    let (mut out, mut nodes, mut elapsed) = (io::stdout().lock(), 0, Duration::ZERO);
    for (number, position) in (1..).zip(POSITIONS.lines()) {
        searcher.clear();
        let game = Game::new(position.parse()?);
        let Some(report) = searcher.search(&game, &limits, &Control::new(), |_| {}) else {
            continue;
        };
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
    let nps = rate(nodes.into(), elapsed);
    if args.json {
        writeln!(
            out,
            "{}",
            json!({ "nodes": nodes, "seconds": elapsed.as_secs_f64(), "nps": nps })
        )?;
    } else {
        writeln!(out, "{nodes} nodes {nps} nps")?;
    }
    Ok(ExitCode::SUCCESS)
}
