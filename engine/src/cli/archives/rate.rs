//! `taka rate`

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use taka_protocol::archive::{Tags, tag};

use super::warn_if_mixed;
use crate::archives::{Checked, RuleSets, counted};
use crate::cli::files::{Files, say};
use crate::ratings::{League, LeftOut};

/// Fit Elo ratings to the results of archives, with 95% intervals
///
/// All results count at once, whatever their order, and the advantage of the first turn is fitted
/// with them.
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
    let (mut league, mut rule_sets) = (League::default(), RuleSets::default());
    let outcome = |tags: Tags| {
        let name = |side| tags.get(side).unwrap_or_default().to_owned();
        (name(tag::WHITE), name(tag::BLACK), tags.result(), tags.rules())
    };
    input.each_entry(
        |entry, _| {
            if args.syntax_only {
                Checked::parse(entry).map(|record| outcome(record.tags))
            } else {
                Checked::play(entry).map(|played| outcome(played.tags))
            }
        },
        |(white, black, result, rules)| {
            league.add(&white, &black, result);
            rule_sets.add(rules);
            Ok(())
        },
    )?;
    warn_if_mixed(&rule_sets);
    let ratings = match &args.anchor {
        Some((name, elo)) => league.fit_anchored(name, *elo).context("--anchor")?,
        None => league.fit(),
    };
    name_left_out(ratings.left_out());
    ensure!(ratings.games() > 0, "no game has a result and two different names");
    if let groups @ 2.. = ratings.groups().len() {
        say(format_args!(
            "warning: {groups} groups of players never met, so compare ratings only within a group"
        ));
    }
    let text =
        if args.json { serde_json::to_string(&ratings)? + "\n" } else { ratings.to_string() };
    io::stdout().write_all(text.as_bytes())?;
    Ok(input.exit_code())
}

fn name_left_out(LeftOut { unfinished, unnamed, self_play }: LeftOut) {
    let reasons = [
        (unfinished, "without a result"),
        (unnamed, "without both names"),
        (self_play, "with one name on both sides"),
    ];
    for (games, reason) in reasons.into_iter().filter(|&(games, _)| games > 0) {
        say(format_args!("warning: not rated: {} {reason}", counted(games, "game")));
    }
}

/// A name may hold `=`, as an engine's with its options does.
fn parse_anchor(text: &str) -> Result<(String, f64), &'static str> {
    let parts = text.rsplit_once('=');
    let anchor = parts.and_then(|(name, elo)| Some((name.to_owned(), elo.trim().parse().ok()?)));
    anchor.filter(|&(_, elo)| f64::is_finite(elo)).ok_or("give a name and a rating, as in Ann=1500")
}
