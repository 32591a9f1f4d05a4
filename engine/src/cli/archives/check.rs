//! `taka check`: replays archives, and reports their bad games.

use std::io::{self, Write};
use std::process::ExitCode;

use serde_json::json;

use crate::archives::{Checked, counted};
use crate::cli::files::{Files, Tally};

/// Replay every game of an archive, and name the place and the rule of each fault
#[derive(clap::Args)]
#[command(after_help = "Examples:
  taka check games.tmn
  echo '1. f3>e3:s e12~e13:n' | taka check -")]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,
    /// Only read the games, without holding them against the rules
    #[arg(long)]
    syntax_only: bool,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    args.files.guard()?;
    let mut input = args.files.open().without_comments().with_progress(true);
    let mut turns = 0;
    input.each_entry(
        |entry, _| {
            if args.syntax_only {
                Checked::parse(entry).map(|record| record.line.turns.len())
            } else {
                Checked::play(entry).map(|played| played.game.turns().len())
            }
        },
        |length| {
            turns += length as u64;
            Ok(())
        },
    )?;
    let tally = input.tally();
    let summary = if args.json {
        let Tally { games, bad_games, bad_files, warnings } = tally;
        json!({
            "ok": input.is_sound(),
            "games": games,
            "turns": turns,
            "bad_games": bad_games,
            "bad_files": bad_files,
            "warnings": warnings,
        })
        .to_string()
    } else {
        summary(tally, turns, args.syntax_only)
    };
    match writeln!(io::stdout(), "{summary}") {
        // The verdict stands, whether or not anybody reads the summary.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(input.exit_code()),
    }
}

fn summary(tally: Tally, turns: u64, syntax_only: bool) -> String {
    let verdict = if syntax_only { "well formed" } else { "valid" };
    let good = tally.games - tally.bad_games;
    let mut parts =
        vec![format!("{} {verdict} ({})", counted(good, "game"), counted(turns, "turn"))];
    let faults =
        [(tally.bad_games, "bad game"), (tally.bad_files, "bad file"), (tally.warnings, "warning")];
    parts.extend(
        faults.iter().filter(|fault| fault.0 > 0).map(|&(count, noun)| counted(count, noun)),
    );
    parts.join(", ")
}
