//! `taka merge`

mod rounds;
mod spool;

use std::ops::RangeInclusive;
use std::process::ExitCode;

use anyhow::{Context, bail};
use taka_protocol::archive::{Entry, Tags, tag};

use super::input::{Files, Input, report};
use super::output::Destination;
use rounds::Rounds;
use spool::Spool;

/// The tags in which the games of one self-play run agree.
const RUN_TAGS: [&str; 5] = [tag::SEED, tag::SETTINGS, tag::WHITE, tag::BLACK, tag::ENGINE];

/// A lost shard leaves a gap in every few games, and the first of them tell which it is.
const MOST_GAPS_NAMED: usize = 20;

/// Join the shards of a self-play run in game order, and name any missing or doubled game
///
/// The order is that of the Round tags. The games that are there get written in any case, each
/// once; the exit code is 0 only if they are the whole run.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  taka merge shard-*.tmn --games 1000 --out run.tmn")]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,
    /// How many games the run has; without it, games missing from its end go unnoticed
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    #[command(flatten)]
    destination: Destination,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut merger = Merger {
        // A run with more shards than games leaves some empty.
        input: args.files.open().allowing_empty_files(),
        expected: args.games.unwrap_or(u64::MAX),
        first: None,
        rounds: Rounds::default(),
        spool: Spool::beside(args.destination.file())?,
    };
    while let Some(entry) = merger.input.next_entry() {
        merger.add(entry)?;
    }
    let Merger { input, rounds, spool, .. } = merger;
    let Some(last) = rounds.last() else { bail!("there is no game to merge") };
    let is_whole = name_missing(rounds.missing(args.games.unwrap_or(last)));
    args.destination.write(&args.files, |out| spool.write_in_order(out))?;
    Ok(if is_whole { input.exit_code() } else { ExitCode::FAILURE })
}

struct Merger<'a> {
    input: Input<'a>,
    expected: u64,
    /// The tags of the first game, and its file's name.
    first: Option<(Tags, String)>,
    rounds: Rounds,
    spool: Spool,
}

impl Merger<'_> {
    fn add(&mut self, entry: Entry) -> anyhow::Result<()> {
        let here = format!("{}: game {}", entry.place(), entry.number());
        if !entry.is_closed() {
            let cause = "no blank line closes it, so it may be cut short: resume its shard";
            self.input.refuse_game(format_args!("{here}: {cause}"));
            return Ok(());
        }
        let Some(mut record) = self.input.replay(entry).map(|read| read.record) else {
            return Ok(());
        };
        self.require_one_run(&record.tags, &here)?;
        match self.admit(&record.tags) {
            Ok(round) => {
                record.tags.remove(tag::SHARD);
                self.spool
                    .add(round, &record.to_string())
                    .context("cannot write a temporary file")?;
            }
            Err(cause) => self.input.refuse_game(format_args!("{here}: {cause}")),
        }
        Ok(())
    }

    /// The game's number in the run, if it has its place there.
    fn admit(&mut self, tags: &Tags) -> Result<u64, String> {
        let round = tags.get(tag::ROUND).and_then(|round| round.trim().parse().ok());
        match round {
            None | Some(0) => Err("it has no Round tag with its number in the run".to_owned()),
            Some(round) if round > self.expected => {
                Err(format!("game {round} of the run is beyond --games {}", self.expected))
            }
            Some(round) if self.rounds.insert(round) => Ok(round),
            Some(round) => Err(format!("game {round} of the run is doubled")),
        }
    }

    fn require_one_run(&mut self, tags: &Tags, here: &str) -> anyhow::Result<()> {
        let file = self.input.file_name();
        let (first, first_file) = self.first.get_or_insert_with(|| (tags.clone(), file.to_owned()));
        // Outside self-play, which has a seed, the players may change from game to game.
        let is_self_play = first.get(tag::SEED).or(tags.get(tag::SEED)).is_some();
        match RUN_TAGS.into_iter().find(|name| is_self_play && tags.get(name) != first.get(name)) {
            None => Ok(()),
            Some(name) => bail!(
                "{file}:{here}: it is from another run: {name} is {:?} here and {:?} in {first_file}",
                tags.get(name).unwrap_or_default(),
                first.get(name).unwrap_or_default(),
            ),
        }
    }
}

/// Reports the gaps, and tells whether there are none.
fn name_missing(gaps: impl Iterator<Item = RangeInclusive<u64>>) -> bool {
    let (mut named, mut total) = (Vec::new(), 0);
    for (index, gap) in gaps.enumerate() {
        let (first, last) = gap.into_inner();
        total += last - first + 1;
        match index {
            ..MOST_GAPS_NAMED if first == last => named.push(first.to_string()),
            ..MOST_GAPS_NAMED => named.push(format!("{first}-{last}")),
            MOST_GAPS_NAMED => named.push("...".to_owned()),
            _ => {}
        }
    }
    if total > 0 {
        report(format_args!(
            "error: {} missing: {}",
            super::counted(total, "game"),
            named.join(", ")
        ));
    }
    total == 0
}
