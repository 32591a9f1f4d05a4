//! `taka annotate`.

use std::io::Write;
use std::mem;
use std::process::ExitCode;

use indicatif::ProgressBar;
use taka_search::Control;

use super::batch::BatchArgs;
use crate::archives::{ReadGame, map_in_order};
use crate::cli::files::{Content, Input};
use crate::cli::terminal::progress_bar;
use crate::study::{Reviewer, StudyError, TurnReview, annotate, review_json};

/// The size that makes a game a batch of its own, since its review takes seconds.
const WORTH_A_THREAD: usize = 64 << 10;

/// Review games: scores, accuracy, and each mistake with its reason
///
/// Writes the games back with a score after each turn, from its player's side. A `?` or `??` comes
/// with a reason, the better line and the punishment, and tags sum up each player's game. This
/// takes the place of any earlier review, and what people have written is kept.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  taka annotate game.tmn --out reviewed.tmn")]
pub(crate) struct Args {
    /// Nodes for the searches behind a mark. A sound turn gets fewer, and a close call more
    #[arg(long, value_name = "N", default_value_t = Reviewer::USUAL_NODES)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// Print JSON: `games`, each with `accuracy` and `turns`
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    batch: BatchArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let content = if args.json { Content::Other } else { Content::Games };
    args.batch.run(content, |model, input, out| {
        let reviewer = Reviewer::new(args.nodes).with_model(model);
        if !args.json {
            return write_reviews(&reviewer, input, out, "", annotated);
        }
        write!(out, "{{\"games\":[")?;
        let as_json = |read: ReadGame, reviews: &[_]| review_json(&read.game, reviews);
        write_reviews(&reviewer, input, out, ",", as_json)?;
        Ok(writeln!(out, "]}}")?)
    })
}

fn annotated(ReadGame { mut record, game, .. }: ReadGame, reviews: &[TurnReview]) -> String {
    annotate(&mut record, &game, reviews);
    record.to_string()
}

/// Reviews a game on each thread, and writes them in order.
fn write_reviews(
    reviewer: &Reviewer,
    input: &mut Input<'_>,
    out: &mut dyn Write,
    separator: &str,
    as_text: fn(ReadGame, &[TurnReview]) -> String,
) -> anyhow::Result<()> {
    let bar = progress_bar(0, "turns");
    let games = input.games().inspect(|read| bar.inc_length(read.game.turns().len() as u64));
    let work = |read: ReadGame| review(reviewer, &read, &bar).map(|all| as_text(read, &all));
    let mut before = "";
    let written = map_in_order(
        games,
        |_| WORTH_A_THREAD,
        work,
        |text| {
            let (text, before) = (text?, mem::replace(&mut before, separator));
            Ok(bar.suspend(|| write!(out, "{before}{text}").and_then(|()| out.flush()))?)
        },
    );
    bar.finish_and_clear();
    written
}

fn review(
    reviewer: &Reviewer,
    read: &ReadGame,
    bar: &ProgressBar,
) -> Result<Vec<TurnReview>, StudyError> {
    let backwards = reviewer.backwards(&read.game, &Control::new())?.inspect(|_| bar.inc(1));
    let mut reviews = backwards.collect::<Result<Vec<_>, _>>()?;
    reviews.reverse();
    Ok(reviews)
}
