//! `taka stats`

mod census;
mod figures;
mod json;
mod page;

use std::io::{self, Write};
use std::process::ExitCode;

use super::input::Files;
use census::Census;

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
    let mut input = args.files.open();
    let mut census = Census::default();
    input.games().for_each(|game| census.add(&game));
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", json::report(&census))?;
    } else if census.games > 0 {
        page::write(&census, &mut out)?;
    }
    Ok(input.exit_code())
}
