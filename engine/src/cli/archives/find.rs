//! `taka find`: filters games, and drops duplicates.

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use serde_json::{Value, json};
use taka_protocol::archive::Entry;

use super::conditions::Conditions;
use crate::archives::{Checked, Extract, Fingerprint, Outline, Query, counted};
use crate::cli::files::{Content, Destination, Files, Input};
use crate::cli::terminal::say;

/// Write the games that meet some conditions, unchanged
#[derive(clap::Args)]
#[command(after_help = "Examples:
  taka find games.tmn --player Ann --result 1-0 --out wins.tmn
  taka find games.tmn --action one-two-goal --max-turns 30 --count
  taka find a.tmn b.tmn --unique-turns --mirror")]
#[expect(clippy::struct_excessive_bools, reason = "they are flags")]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,
    /// Take the games that fail the conditions instead
    #[arg(long)]
    invert: bool,
    /// Of games with the same players, start and turns, take only the first
    #[arg(long)]
    unique: bool,
    /// The same, whoever played them
    #[arg(long)]
    unique_turns: bool,
    /// Count a mirror image as the same, for --position, --opening and both kinds of --unique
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

/// What the query makes of one game.
struct Examined {
    found: Option<Match>,
    ambiguous_date: Option<String>,
}

/// A game that meets the conditions.
struct Match {
    /// What is to be written of it.
    text: String,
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
        let (mut seen, mut count) = (HashSet::new(), 0);
        let mut undated = None;
        input.each_entry(
            |entry, number| self.examine(&query, entry, number),
            |Examined { found, ambiguous_date }| {
                if let Some(date) = ambiguous_date {
                    undated.get_or_insert((0, date)).0 += 1;
                }
                let is_new = |it: &Match| it.fingerprint.is_none_or(|it| seen.insert(it));
                let Some(found) = found.filter(is_new) else { return Ok(()) };
                count += 1;
                Ok(keep(found.text)?)
            },
        )?;
        if let Some((games, date)) = undated {
            let games = counted(games, "game");
            say(format_args!(
                "warning: the date of {games} cannot be compared, such as {date:?}: write its year first"
            ));
        }
        Ok(count)
    }

    fn examine(&self, query: &Query, entry: Entry, number: u64) -> Checked<Examined> {
        let text = if self.count { String::new() } else { entry.standalone_text().into_owned() };
        Checked::play(entry).map(|played| {
            let read = Outline::new(number, &played);
            let found = (query.fits(read) != self.invert).then(|| Match {
                text: if self.json && !self.count { as_json(read, &text) } else { text },
                fingerprint: self.fingerprint(read),
            });
            Examined { found, ambiguous_date: query.ambiguous_date(read.tags).map(str::to_owned) }
        })
    }

    /// `None` if duplicates are wanted too.
    fn fingerprint(&self, Outline { tags, game, .. }: Outline<'_>) -> Option<Fingerprint> {
        let of_turns = if self.mirror { Fingerprint::with_mirror } else { Fingerprint::of };
        if self.unique_turns {
            return Some(of_turns(game));
        }
        self.unique.then(|| of_turns(game).with_players(tags, game))
    }
}

fn as_json(read: Outline<'_>, text: &str) -> String {
    let tags: Value = read.tags.iter().collect();
    json!({ "game": read.number, "tags": tags, "turns": read.game.turns().len(), "text": text })
        .to_string()
}
