//! `taka rate`: prints Elo ratings.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, ensure};

use crate::archives::{Checked, counted};
use crate::cli::files::Files;
use crate::cli::terminal::say;
use crate::ratings::evidence::Encounter;
use crate::ratings::{League, LeftOut, Ratings};

/// Fit Elo ratings to the results of archives, with 95% intervals
///
/// All results under one rule set count at once, and the advantage of the first turn is fitted with
/// them. A repeated game counts once.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  taka rate league.tmn
  taka rate 2026-*.tmn --anchor Ann=1500 --json")]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,
    /// Fix one player's rating [default: the mean is 0]
    #[arg(long, value_name = "NAME=ELO", value_parser = parse_anchor)]
    anchor: Option<(String, f64)>,
    /// Only read the games, without holding them against the rules
    #[arg(long)]
    syntax_only: bool,
    /// Print the ratings as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    args.files.guard()?;
    let mut input = args.files.open().without_comments().with_progress(true);
    let mut league = League::default();
    input.each_entry(
        |entry, _| {
            if args.syntax_only {
                Checked::parse(entry).map(|record| Encounter::of_record(&record))
            } else {
                Checked::play(entry).map(|played| Encounter::of_game(&played.tags, &played.game))
            }
        },
        |game| {
            league.count(&game);
            Ok(())
        },
    )?;
    let ratings = match &args.anchor {
        Some((name, elo)) => league.fit_anchored(name, *elo).context("--anchor")?,
        None => league.fit(),
    };
    ratings.sets().for_each(|set| warn(set, !ratings.other_sets().is_empty()));
    ensure!(ratings.games() > 0, "no game has a result and two different names");
    let text =
        if args.json { serde_json::to_string(&ratings)? + "\n" } else { ratings.to_string() };
    io::stdout().write_all(text.as_bytes())?;
    Ok(input.exit_code())
}

/// Says what is not rated under one rule set, and what cannot be compared.
fn warn(set: &Ratings, is_one_of_many: bool) {
    let LeftOut { unfinished, unnamed, self_play, repeated } = set.left_out();
    let reasons = [
        (unfinished, "without a result"),
        (unnamed, "without both names"),
        (self_play, "with one name on both sides"),
        (repeated, "that the same players had played before"),
    ];
    let under = if is_one_of_many { format!(" under \"{}\"", set.rules()) } else { String::new() };
    for (games, reason) in reasons.into_iter().filter(|&(games, _)| games > 0) {
        say(format_args!("warning: not rated{under}: {} {reason}", counted(games, "game")));
    }
    if let groups @ 2.. = set.groups().len() {
        say(format_args!(
            "warning: {groups} groups of players never met{under}, so compare ratings only within a group"
        ));
    }
}

/// A name may hold `=`, as an engine's with its options does.
fn parse_anchor(text: &str) -> Result<(String, f64), &'static str> {
    let parts = text.rsplit_once('=');
    let anchor = parts.and_then(|(name, elo)| Some((name.to_owned(), elo.trim().parse().ok()?)));
    anchor.filter(|&(_, elo)| f64::is_finite(elo)).ok_or("give a name and a rating, as in Ann=1500")
}
