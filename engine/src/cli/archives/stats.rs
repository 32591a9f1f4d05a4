//! `taka stats`: prints statistics as charts, as JSON or as a web page.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::bail;
use taka_protocol::archive::Played;

use super::charts;
use crate::archives::stats::Digest;
use crate::archives::{Checked, Outline, Statistics};
use crate::cli::files::{Content, Files, Input};
use crate::cli::terminal::{WrongCall, is_standard_stream};

/// Sum up archives: results, lengths, endings, duplicates, openings, and how the goals came
///
/// Each rule set gets its own figures. A table sets them side by side, and marks the differences
/// that are more than chance.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  taka stats games.tmn
  taka stats games.tmn --html games.html")]
#[command(mut_arg("paths", |paths| paths.required(false).required_unless_present("html")))]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    /// Write a page with charts to this file; `-` is standard output. If no other file is named,
    /// this one is the archive, and the page goes to standard output
    #[arg(long, value_name = "PAGE", num_args = 0..=1, default_missing_value = "-")]
    html: Option<PathBuf>,
    /// Overwrite the page if it exists
    #[arg(long, requires = "html")]
    force: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    match &args.html {
        Some(archive) if args.files.paths().next().is_none() => {
            write_page(args, &args.files.with_only(archive), Path::new("-"))
        }
        Some(page) => write_page(args, &args.files, page),
        None => print(args),
    }
}

fn print(args: &Args) -> anyhow::Result<ExitCode> {
    args.files.guard()?;
    let mut input = open(&args.files);
    let statistics = gather(&mut input)?;
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", statistics.to_json())?;
    } else if statistics.games() > 0 {
        charts::write(&statistics, &mut out)?;
    }
    Ok(input.exit_code())
}

fn write_page(args: &Args, files: &Files, page: &Path) -> anyhow::Result<ExitCode> {
    if args.json && is_standard_stream(page) {
        bail!(WrongCall("--json takes standard output: name a file for --html".to_owned()));
    }
    let mut statistics = Statistics::default();
    let code =
        files.guard()?.convert(page, Content::Other, args.force, open(files), |input, out| {
            statistics = gather(input)?;
            Ok(out.write_all(statistics.to_html(&title(files)).as_bytes())?)
        })?;
    if args.json {
        writeln!(io::stdout(), "{}", statistics.to_json())?;
    }
    Ok(code)
}

fn open(files: &Files) -> Input<'_> {
    files.open().with_progress(true)
}

fn gather(input: &mut Input<'_>) -> anyhow::Result<Statistics> {
    let mut statistics = Statistics::default();
    let digest = |entry, number| {
        let of = |it: Played| Digest::of(Outline::new(number, &it), it.notes.iter().copied());
        Checked::play(entry).map(of)
    };
    input.each_entry(digest, |digest| {
        statistics.count(&digest);
        Ok(())
    })?;
    Ok(statistics)
}

/// A page is made to be published, so it names no folder.
fn title(files: &Files) -> String {
    match files.paths().collect::<Vec<_>>()[..] {
        [only] if !is_standard_stream(only) => {
            format!("Taka games in {}", only.file_name().unwrap_or_default().display())
        }
        _ => "Taka games".to_owned(),
    }
}
