//! `taka bench`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use serde_json::json;
use taka_protocol::tmn::Tmn;

use super::rate;
use crate::cli::flags::{EvalFileFlag, RulesFlag};
use crate::measure::bench;

/// Run a fixed search on one thread. Its node count is the same on every machine
#[derive(clap::Args)]
#[command(after_help = "Example:\n  taka bench")]
pub(crate) struct Args {
    #[command(flatten)]
    rules: RulesFlag,
    #[command(flatten)]
    eval_file: EvalFileFlag,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let reports = bench(args.eval_file.model()?, args.rules.rules())?;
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
