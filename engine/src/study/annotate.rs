//! `taka annotate`.

use std::fmt::{self, Display, Formatter};
use std::process::ExitCode;

use rayon::iter::{IndexedParallelIterator, IntoParallelRefIterator, ParallelIterator};
use taka_movegen::{ByColor, Game};
use taka_protocol::archive::{Comment, GameRecord, Line, Mark, RecordedTurn};
use taka_search::Score;

use super::batch::BatchArgs;
use super::review::{Fault, FaultKind, Gravity, Review, ScoredLine, review};
use crate::archives::counted;
use crate::archives::input::ReadGame;
use crate::cli::terminal::progress_bar;
use crate::games::eval_note;

const SUMMARY_TAGS: ByColor<&str> = ByColor { white: "WhiteSummary", black: "BlackSummary" };

/// A better line shows the idea, and a search's later turns are guesses. A proof is shown whole.
const LONGEST_GUESS: usize = 4;

/// Review games: scores, mistakes, missed goals and better lines
///
/// Writes the games back with a score after each turn, from its player's side, `?` and `??` marks
/// with the better line, and a summary for each player in two tags. What was there is kept.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  taka annotate game.tmn --out reviewed.tmn")]
pub(crate) struct Args {
    /// Nodes to search for each turn
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    #[command(flatten)]
    batch: BatchArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    args.batch.run(|input, out| {
        for ReadGame { mut record, game, .. } in input.games() {
            annotate(&mut record, &game, &review_game(&game, args.nodes)?);
            write!(out, "{record}")?;
            out.flush()?;
        }
        Ok(())
    })
}

fn review_game(game: &Game, nodes: u64) -> anyhow::Result<Vec<Review>> {
    let bar = progress_bar(game.turns().len() as u64, "turns");
    let reviews = game.turns().par_iter().enumerate().map(|(ply, &played)| {
        let review = review(&first_turns(game, ply), played, nodes);
        bar.inc(1);
        review
    });
    let reviews = reviews.collect();
    bar.finish_and_clear();
    reviews
}

/// The game as it stood after `count` turns.
fn first_turns(game: &Game, count: usize) -> Game {
    let mut game = game.clone();
    while game.turns().len() > count {
        game.undo();
    }
    game
}

fn annotate(record: &mut GameRecord, game: &Game, reviews: &[Review]) {
    let mut summaries = ByColor::<Summary>::default();
    for ((turn, review), position) in
        record.line.turns.iter_mut().zip(reviews).zip(game.positions())
    {
        turn.add_note(eval_note(review.score));
        if let Some(fault) = &review.fault {
            explain(turn, fault);
        }
        summaries[position.side_to_play()].count(review);
    }
    record.tags.set(SUMMARY_TAGS.white, &summaries.white);
    record.tags.set(SUMMARY_TAGS.black, &summaries.black);
}

/// Adds nothing that is there already, so that a game can be reviewed twice.
fn explain(turn: &mut RecordedTurn, fault: &Fault) {
    if !turn.marks.iter().any(|mark| matches!(mark, Mark::Mistake | Mark::Blunder)) {
        let is_blunder = fault.gravity == Gravity::Blunder;
        turn.marks.insert(0, if is_blunder { Mark::Blunder } else { Mark::Mistake });
    }
    let remark = match fault.kind {
        FaultKind::MissedGoal(turns) => Some(format!("Missed a goal in {turns}.")),
        FaultKind::AllowedGoal(turns) => Some(format!("Allows a goal in {turns}.")),
        FaultKind::LostGround => None,
    };
    if let Some(remark) = remark {
        add_once(&mut turn.comments, Comment::new(&remark));
    }
    add_once(&mut turn.variations, variation(&fault.better));
}

fn add_once<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}

fn variation(better: &ScoredLine) -> Line {
    let length = if matches!(better.score, Score::GoalIn(_)) { usize::MAX } else { LONGEST_GUESS };
    let mut line: Line = better.turns.iter().copied().take(length).collect();
    if let Some(first) = line.turns.first_mut() {
        first.add_note(eval_note(better.score));
    }
    line
}

/// How one player did.
#[derive(Default)]
struct Summary {
    turns: u64,
    mistakes: u64,
    blunders: u64,
    missed_goals: u64,
}

impl Summary {
    fn count(&mut self, review: &Review) {
        self.turns += 1;
        let Some(fault) = &review.fault else { return };
        match fault.gravity {
            Gravity::Mistake => self.mistakes += 1,
            Gravity::Blunder => self.blunders += 1,
        }
        self.missed_goals += u64::from(matches!(fault.kind, FaultKind::MissedGoal(_)));
    }
}

impl Display for Summary {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}: {}, {}, {}",
            counted(self.turns, "turn"),
            counted(self.mistakes, "mistake"),
            counted(self.blunders, "blunder"),
            counted(self.missed_goals, "missed goal"),
        )
    }
}
