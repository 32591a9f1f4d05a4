//! `taka stats`

use std::io::{self, Write};
use std::process::ExitCode;

use super::charts;
use crate::archives::Statistics;
use crate::archives::stats::Digest;
use crate::cli::files::Files;

/// Sum up archives: results, lengths, endings, duplicates, openings, and how the goals came
#[derive(clap::Args)]
#[command(after_help = "Example:\n  taka stats games.tmn")]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    args.files.guard()?;
    let mut input = args.files.open().with_progress(true);
    let mut statistics = Statistics::default();
    input.each_game(
        |read| Digest::of(&read),
        |digest| {
            statistics.count(&digest);
            Ok(())
        },
    )?;
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", statistics.to_json())?;
    } else if statistics.games() > 0 {
        charts::write(&statistics, &mut out)?;
    }
    Ok(input.exit_code())
}
