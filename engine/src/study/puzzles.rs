//! `taka puzzles`.

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

use indicatif::ProgressBar;
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use taka_movegen::{Game, Piece, Position, Square, Turn};
use taka_protocol::archive::{GameRecord, Tags, tag};
use taka_search::{Control, Solution, goal_in};

use super::batch::BatchArgs;
use super::solve::{solve_in_order, texts};
use crate::archives::counted;
use crate::archives::input::{Input, ReadGame};

/// A goal in 1 is no puzzle, and longer ones cost too much to refute in every position.
const LENGTHS: RangeInclusive<u32> = 2..=3;

const GOAL_IN_TAG: &str = "GoalIn";
const SOLUTIONS_TAG: &str = "Solutions";

/// Mine games for puzzles: forced goals in 2 and 3 with one idea
///
/// Each puzzle is written as a game that starts from its position and plays its solution. First
/// turns that differ only in a facing or a route are one idea, and the `Solutions` tag has them all.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  taka puzzles games.tmn --goal-in 2 --limit 10 --out puzzles.tmn"
)]
pub(crate) struct Args {
    /// Keep only the puzzles of this length, 2 or 3
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=3))]
    goal_in: Option<u32>,
    /// Stop after this many puzzles
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    #[command(flatten)]
    batch: BatchArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    args.batch.run(|input, out| mine(args, input, out))
}

fn mine(args: &Args, input: &mut Input<'_>, out: &mut dyn Write) -> anyhow::Result<()> {
    let lengths = args.goal_in.map_or(LENGTHS, |length| length..=length);
    let limit = args.limit.unwrap_or(usize::MAX);
    let spinner = ProgressBar::new_spinner();
    let mut written = HashSet::new();
    let mut games = 0;
    let tally = |puzzles, games| {
        format!("{} from {}", counted(puzzles as u64, "puzzle"), counted(games, "game"))
    };
    while written.len() < limit
        && let Some(ReadGame { record, game, .. }) = spinner.suspend(|| input.next_game())
    {
        for puzzle in puzzles_in(&game, &lengths)? {
            if written.len() < limit && written.insert(puzzle.position.hash()) {
                let record = puzzle.record(&record.tags)?;
                spinner.suspend(|| write!(out, "{record}").and_then(|()| out.flush()))?;
            }
        }
        games += 1;
        spinner.set_message(tally(written.len(), games));
    }
    spinner.finish_and_clear();
    Ok(writeln!(io::stderr(), "{}", tally(written.len(), games))?)
}

fn puzzles_in(game: &Game, lengths: &RangeInclusive<u32>) -> anyhow::Result<Vec<Puzzle>> {
    let positions = game.positions().par_iter();
    positions.filter_map(|position| Puzzle::find(position, lengths).transpose()).collect()
}

struct Puzzle {
    position: Position,
    solution: Solution,
}

impl Puzzle {
    fn find(position: &Position, lengths: &RangeInclusive<u32>) -> anyhow::Result<Option<Self>> {
        let length = goal_in(position, *lengths.end(), &Control::new())?;
        let Some(length) = length.filter(|length| lengths.contains(length)) else {
            return Ok(None);
        };
        let puzzle = solve_in_order(position, length)?
            .map(|solution| Self { position: *position, solution });
        Ok(puzzle.filter(Self::has_one_idea))
    }

    fn has_one_idea(&self) -> bool {
        let turns = self.solution.first_turns.iter();
        let ideas: Vec<_> = turns.map(|&turn| Idea::of(&self.position, turn)).collect();
        ideas.windows(2).all(|pair| pair[0] == pair[1])
    }

    /// The solution as a game, credited to the players of the game that it came from.
    fn record(&self, source: &Tags) -> anyhow::Result<GameRecord> {
        let Solution { goal_in, first_turns, line, .. } = &self.solution;
        let mut game = Game::new(self.position);
        line.iter().try_for_each(|&turn| game.play(turn))?;
        let mut record = GameRecord::from(&game);
        record.tags.set(tag::EVENT, format_args!("Goal in {goal_in}"));
        for name in [tag::DATE, tag::WHITE, tag::BLACK] {
            if let Some(value) = source.get(name) {
                record.tags.set(name, value);
            }
        }
        record.tags.set(GOAL_IN_TAG, goal_in);
        record.tags.set(SOLUTIONS_TAG, texts(first_turns).join(" "));
        Ok(record)
    }
}

/// Where a turn leaves the pieces and the balls, however they came there and whichever way they face.
#[derive(PartialEq)]
struct Idea(Vec<(Option<Piece>, bool)>);

impl Idea {
    fn of(position: &Position, turn: Turn) -> Self {
        let after = position.play_unchecked(turn);
        let contents = |square| (after.piece_at(square), after.ball_at(square).is_some());
        Self(Square::all().map(contents).collect())
    }
}
