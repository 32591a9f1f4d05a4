//! `taka puzzles`.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use indicatif::ProgressBar;
use rayon::iter::{IntoParallelIterator, ParallelIterator};
use taka_search::{Control, Stopped};

use super::batch::BatchArgs;
use crate::archives::{ReadGame, counted};
use crate::cli::files::{Content, Input, has_extension};
use crate::cli::terminal::say;
use crate::study::{Miner, Puzzle, PuzzleSet};

/// Mine games for puzzles: forced goals in 2 and 3 with one idea
///
/// Each puzzle is written as a game that starts from its position and plays its solution, with a
/// difficulty and themes. First turns that differ only in a facing or a route are one idea, and
/// the `Solutions` tag has them all. No puzzle comes twice, nor mirrored.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  taka puzzles games.tmn --goal-in 2 --limit 10 --out puzzles.tmn
  taka puzzles puzzles.tmn --sort --out puzzles.csv")]
pub(crate) struct Args {
    /// Keep only the puzzles of this length, 2 or 3
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=3))]
    goal_in: Option<u32>,
    /// Stop after this many puzzles
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Take only the first N puzzles of a game, as the next one often continues the last
    #[arg(long, value_name = "N")]
    per_game: Option<usize>,
    /// Write the puzzles from easy to hard, not as they are found
    #[arg(long)]
    sort: bool,
    /// What to write [default: tmn, unless --out ends in .csv or .json]
    #[arg(long)]
    format: Option<Format>,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// An archive of games
    Tmn,
    /// A header, then a row for each puzzle
    Csv,
    /// An array of objects
    Json,
}

impl Format {
    fn of_file(path: &Path) -> Self {
        let path = if has_extension(path, "gz") { &path.with_extension("") } else { path };
        let named = [("csv", Self::Csv), ("json", Self::Json)];
        named.into_iter().find(|(name, _)| has_extension(path, name)).map_or(Self::Tmn, |it| it.1)
    }
}

pub(super) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let named = args.format.or(args.json.then_some(Format::Json));
    let format = named.or(args.batch.out_file().map(Format::of_file)).unwrap_or(Format::Tmn);
    let content = if format == Format::Tmn { Content::Games } else { Content::Other };
    args.batch.run(content, |model, input, out| {
        let lengths = args.goal_in.map_or(Miner::USUAL_LENGTHS, |length| length..=length);
        let miner = Miner::new(lengths).with_model(model);
        if format == Format::Tmn && !args.sort {
            return mine(args, &miner, input, |puzzle| write_game(puzzle, out)).map(drop);
        }
        let mut set = mine(args, &miner, input, |_| Ok(()))?;
        if args.sort {
            set.sort();
        }
        Ok(match format {
            Format::Tmn => set.puzzles().iter().try_for_each(|puzzle| write_game(puzzle, out)),
            Format::Csv => set.write_csv(out),
            Format::Json => set.write_json(out),
        }?)
    })
}

fn write_game(puzzle: &Puzzle, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "{}", puzzle.record())?;
    out.flush()
}

/// Gathers the puzzles, and shows each new one to `on_found`.
fn mine(
    args: &Args,
    miner: &Miner,
    input: &mut Input<'_>,
    mut on_found: impl FnMut(&Puzzle) -> io::Result<()>,
) -> anyhow::Result<PuzzleSet> {
    let has_room = |set: &PuzzleSet| args.limit.is_none_or(|limit| set.puzzles().len() < limit);
    let tally = |set: &PuzzleSet, games| {
        format!("{} from {}", counted(set.puzzles().len() as u64, "puzzle"), counted(games, "game"))
    };
    let spinner = ProgressBar::new_spinner();
    let (mut set, mut games) = (PuzzleSet::default(), 0);
    while has_room(&set)
        && let Some(read) = spinner.suspend(|| input.next_game())
    {
        for puzzle in
            puzzles_of(miner, &read)?.into_iter().take(args.per_game.unwrap_or(usize::MAX))
        {
            if has_room(&set) && set.insert(puzzle.clone()) {
                spinner.suspend(|| on_found(&puzzle))?;
            }
        }
        games += 1;
        spinner.set_message(tally(&set, games));
    }
    spinner.finish_and_clear();
    say(tally(&set, games));
    Ok(set)
}

/// A game that is a puzzle already gives that one, and not also the end of its solution.
fn puzzles_of(miner: &Miner, read: &ReadGame) -> Result<Vec<Puzzle>, Stopped> {
    let ReadGame { record, game, .. } = read;
    let positions = if Puzzle::is_recorded_in(&record.tags) { 1 } else { game.positions().len() };
    let plies = (0..positions).into_par_iter();
    let found = plies.filter_map(|ply| miner.puzzle_at(game, ply, &Control::new()).transpose());
    found.map(|puzzle| Ok(puzzle?.credited_to(&record.tags))).collect()
}
