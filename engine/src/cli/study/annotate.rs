//! `taka annotate`.

use std::process::ExitCode;

use rayon::iter::{IntoParallelIterator, ParallelIterator};
use taka_movegen::Game;
use taka_search::Control;

use super::batch::BatchArgs;
use crate::archives::ReadGame;
use crate::cli::files::Content;
use crate::cli::terminal::progress_bar;
use crate::study::{Reviewer, StudyError, TurnReview, annotate};

/// Review games: scores, mistakes, missed goals and better lines
///
/// Writes the games back with a score after each turn, from its player's side, `?` and `??` marks
/// with the better line, and a summary for each player in two tags. This takes the place of any
/// earlier review, and what people have written is kept.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  taka annotate game.tmn --out reviewed.tmn")]
pub(crate) struct Args {
    /// Nodes to search for each turn
    #[arg(long, value_name = "N", default_value_t = Reviewer::USUAL_NODES)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    #[command(flatten)]
    batch: BatchArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    args.batch.run(Content::Games, |model, input, out| {
        let reviewer = Reviewer::new(args.nodes).with_model(model);
        for ReadGame { mut record, game, .. } in input.games() {
            annotate(&mut record, &game, &review(&reviewer, &game)?);
            write!(out, "{record}")?;
            out.flush()?;
        }
        Ok(())
    })
}

fn review(reviewer: &Reviewer, game: &Game) -> Result<Vec<TurnReview>, StudyError> {
    let bar = progress_bar(game.turns().len() as u64, "turns");
    let plies = (0..game.turns().len()).into_par_iter();
    let reviews = plies.map(|ply| reviewer.review_turn(game, ply, &Control::new()));
    let reviews = reviews.inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();
    reviews
}
