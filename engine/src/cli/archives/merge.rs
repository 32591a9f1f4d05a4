//! `taka merge`: joins the shards of a self-play run or a match.

use std::fs::File;
use std::ops::RangeInclusive;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};

use crate::archives::{MergeConflict, MergeError, Merger, counted};
use crate::cli::files::{Content, Destination, Files, Input};
use crate::cli::terminal::say;

/// A lost shard leaves a gap in every few games, and the first of them tell which it is.
const MAX_GAPS_NAMED: usize = 20;

/// Join the shards of a self-play run or a match, and name any missing or doubled game
///
/// The order is that of the Round tags. The games that are there get written in any case, each
/// once; the exit code is 0 only if they are the whole run. A match with an SPRT is whole, and
/// ends, at the game that brings the verdict.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  taka merge shard-*.tmn --games 1000 --out run.tmn")]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,
    /// How many games the run has, or a match with all its pairings; without it, games missing from
    /// the end go unnoticed
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    #[command(flatten)]
    destination: Destination,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    // A run with more shards than games leaves some empty.
    let input = args.files.open().allowing_empty_files().with_progress(true);
    let mut is_whole = false;
    let code = args.destination.convert(
        &mut args.files.guard()?,
        Content::Games,
        input,
        |input, out| {
            let mut merger = Merger::new(scratch_beside(args.destination.file())?, args.games);
            gather(input, &mut merger, args.games)?;
            ensure!(!merger.is_empty(), "there is no game to merge");
            is_whole = name_missing(merger.missing());
            if let Some((verdict, game)) = merger.verdict() {
                say(format_args!("The SPRT {verdict} at game {game}: later ones are left out"));
            }
            Ok(merger.write(out)?)
        },
    )?;
    Ok(if is_whole { code } else { ExitCode::FAILURE })
}

/// Where the output goes there is room for the games, which may not be so elsewhere.
fn scratch_beside(output: Option<&Path>) -> anyhow::Result<File> {
    let file = output.filter(|path| path.is_file() || !path.exists());
    let folder = file.and_then(|path| Some(Path::new(".").join(path.parent()?)));
    let beside = folder.and_then(|folder| tempfile::tempfile_in(folder).ok());
    beside.map_or_else(tempfile::tempfile, Ok).context("cannot create a temporary file")
}

fn gather(
    input: &mut Input<'_>,
    merger: &mut Merger<File>,
    games: Option<u64>,
) -> anyhow::Result<()> {
    let mut first_file = None;
    while let Some(entry) = input.next_entry() {
        let here = format!("{}: game {}", entry.place(), entry.number());
        if let Err(conflict) = MergeConflict::require_whole(&entry) {
            input.refuse_game(format_args!("{here}: {conflict}"));
            continue;
        }
        let Some(read) = input.replay(entry) else { continue };
        let first_file = first_file.get_or_insert_with(|| input.file_name());
        match (merger.add(read.record), games) {
            (Ok(()), _) => {}
            (Err(MergeError::Conflict(MergeConflict::Beyond(round))), Some(games)) => input
                .refuse_game(format_args!(
                    "{here}: game {round} of the run is beyond --games {games}"
                )),
            (Err(MergeError::Conflict(conflict)), _) => {
                input.refuse_game(format_args!("{here}: {conflict}"));
            }
            (Err(MergeError::OtherRun { tag, here: value, first }), _) => bail!(
                "{}:{here}: it is from another run: {tag} is {value:?} here and {first:?} in {first_file}",
                input.file_name(),
            ),
            (Err(other), _) => bail!(other),
        }
    }
    Ok(())
}

/// Reports the gaps, and tells whether there are none.
fn name_missing(gaps: impl Iterator<Item = RangeInclusive<u64>>) -> bool {
    let (mut named, mut total) = (Vec::new(), 0);
    for (index, gap) in gaps.enumerate() {
        let (first, last) = gap.into_inner();
        total += last - first + 1;
        match index {
            ..MAX_GAPS_NAMED if first == last => named.push(first.to_string()),
            ..MAX_GAPS_NAMED => named.push(format!("{first}-{last}")),
            MAX_GAPS_NAMED => named.push("...".to_owned()),
            _ => {}
        }
    }
    if total > 0 {
        say(format_args!("error: {} missing: {}", counted(total, "game"), named.join(", ")));
    }
    total == 0
}
