//! `taka find`

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use serde_json::{Value, json};
use taka_movegen::Rules;
use taka_protocol::archive::Entry;

use super::conditions::Conditions;
use super::warn_if_mixed;
use crate::archives::{Checked, Extract, Fingerprint, Outline, Query, RuleSets, counted};
use crate::cli::files::{Content, Destination, Files, Input, say};

/// Write the games that meet some conditions, unchanged
#[derive(clap::Args)]
#[command(after_help = "Examples:
  taka find games.tmn --player Ann --result 1-0 --out wins.tmn
  taka find games.tmn --action one-two-goal --max-turns 30 --count
  taka find a.tmn b.tmn --unique --mirror")]
#[expect(clippy::struct_excessive_bools, reason = "they are flags")]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,
    /// Take the games that fail the conditions instead
    #[arg(long)]
    invert: bool,
    /// Of games with the same start and turns, take only the first
    #[arg(long)]
    unique: bool,
    /// Count a mirror image as the same, for --position, --opening and --unique
    #[arg(long)]
    mirror: bool,
    /// Write only how many games there are
    #[arg(long)]
    count: bool,
    /// Write one JSON object, with the number, the tags and the text of each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    conditions: Conditions,
}

/// A game that meets the conditions.
struct Match {
    /// What is to be written of it.
    text: String,
    rules: Rules,
    fingerprint: Option<Fingerprint>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let input = args.files.open().without_comments();
    let input = input.with_progress(args.count || !args.destination.is_terminal());
    let content = if args.count || args.json { Content::Other } else { Content::Games };
    args.destination.convert(&mut args.files.guard()?, content, input, |input, out| {
        match (args.count, args.json) {
            (true, false) => {
                let found = args.each_match(input, |_| Ok(()))?;
                Ok(writeln!(out, "{found}")?)
            }
            (false, false) => args.write_games(input, out),
            (_, true) => args.write_json(input, out),
        }
    })
}

impl Args {
    fn write_games(&self, input: &mut Input<'_>, out: &mut dyn Write) -> anyhow::Result<()> {
        let mut extract = Extract::new(&mut *out);
        let found = self.each_match(input, |text| extract.add(text))?;
        out.flush()?;
        if io::stderr().is_terminal() {
            say(format_args!("{found} of {} found", counted(input.tally().games, "game")));
        }
        Ok(())
    }

    /// The object is written as the games come, since they may not fit in memory.
    fn write_json(&self, input: &mut Input<'_>, out: &mut dyn Write) -> anyhow::Result<()> {
        let found = if self.count {
            write!(out, "{{")?;
            self.each_match(input, |_| Ok(()))?
        } else {
            write!(out, r#"{{"games":["#)?;
            let mut comma = "";
            let found = self.each_match(input, |game| {
                write!(out, "{}{game}", std::mem::replace(&mut comma, ","))
            })?;
            write!(out, "],")?;
            found
        };
        Ok(writeln!(out, r#""found":{found},"read":{}}}"#, input.tally().games)?)
    }

    /// Gives the text of each game that is wanted to `keep`, and tells how many there were.
    fn each_match(
        &self,
        input: &mut Input<'_>,
        mut keep: impl FnMut(String) -> io::Result<()>,
    ) -> anyhow::Result<u64> {
        let query = self.conditions.query();
        let query = if self.mirror { query.with_mirror() } else { query };
        let (mut seen, mut rule_sets) = (HashSet::new(), RuleSets::default());
        input.each_entry(
            |entry, number| self.examine(&query, entry, number),
            |found| match found {
                Some(found) if found.fingerprint.is_none_or(|it| seen.insert(it)) => {
                    rule_sets.add(found.rules);
                    Ok(keep(found.text)?)
                }
                _ => Ok(()),
            },
        )?;
        warn_if_mixed(&rule_sets);
        Ok(rule_sets.counts().map(|(_, games)| games).sum())
    }

    fn examine(&self, query: &Query, entry: Entry, number: u64) -> Checked<Option<Match>> {
        let text = if self.count { String::new() } else { entry.standalone_text().into_owned() };
        let fingerprint = if self.mirror { Fingerprint::with_mirror } else { Fingerprint::of };
        Checked::play(entry).map(|played| {
            let read = Outline::new(number, &played);
            (query.fits(read) != self.invert).then(|| Match {
                text: if self.json && !self.count { as_json(read, &text) } else { text },
                rules: read.game.rules(),
                fingerprint: self.unique.then(|| fingerprint(read.game)),
            })
        })
    }
}

fn as_json(read: Outline<'_>, text: &str) -> String {
    let tags: Value = read.tags.iter().collect();
    json!({ "game": read.number, "tags": tags, "turns": read.game.turns().len(), "text": text })
        .to_string()
}
