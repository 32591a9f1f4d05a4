//! `taka solve`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::thread;

use clap::ArgGroup;
use indicatif::ProgressBar;
use serde_json::json;
use taka_movegen::{Ending, Game};
use taka_protocol::archive::Termination;
use taka_search::{Control, Progress, Solution, Solver};

use super::moment::Moment;
use crate::cli::files::Guard;
use crate::cli::games::worker_count;
use crate::cli::terminal::{progress_bar, say};
use crate::study::{in_text_order, texts};

/// Far beyond what can be refuted in a lifetime, and within what the stack holds.
const MAX_WITHIN: i64 = 25;
/// A refutation of this length can take minutes, so what is proven by then is worth a line.
const FIRST_SLOW_LENGTH: u32 = 5;

/// Prove or refute a forced goal
///
/// Prints the fewest turns in which the side to play scores against any defence, every first turn
/// that does it, and a main line. No turn is pruned on a guess, so "no" is a proof as well. The
/// turns that led to the position count towards the draws.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  taka solve --within 2 --fen '10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:n 0 1'
  taka solve games.tmn --game 3 --ply 40")]
#[command(group(ArgGroup::new("position").args(["file", "fen", "moves"]).required(true).multiple(true)))]
pub(crate) struct Args {
    #[command(flatten)]
    moment: Moment,
    /// The most turns that the side to play may take, the shot included
    #[arg(long, value_name = "N", default_value_t = 3)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_WITHIN))]
    within: u32,
    /// Threads to work on; the result is the same with any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = worker_count())]
    threads: Option<usize>,
    /// Print JSON: `goal_in` (null if there is no goal), `turns` and `line`
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    Guard::new(args.moment.path())?;
    let game = args.moment.game()?;
    let threads = args.threads.and_then(NonZeroUsize::new);
    let threads = threads.or_else(|| thread::available_parallelism().ok());
    let solver = Solver::default().with_threads(threads.unwrap_or(NonZeroUsize::MIN));
    let bar = progress_bar(0, "first turns");
    let solution = solver
        .solve_with_progress(&game, args.within, &Control::new(), |progress| show(&bar, progress))?
        .map(in_text_order);
    bar.finish_and_clear();
    let report = if args.json {
        as_json(solution.as_ref())
    } else {
        in_words(&game, args.within, solution.as_ref())
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(ExitCode::SUCCESS)
}

fn show(bar: &ProgressBar, Progress { length, done, total, .. }: Progress) {
    if done == 0 {
        if length >= FIRST_SLOW_LENGTH {
            bar.suspend(|| say(format_args!("None in {} or fewer. Trying {length}.", length - 1)));
        }
        bar.reset();
        bar.set_length(total as u64);
        bar.set_message(format!("goal in {length}?"));
    }
    bar.set_position(done as u64);
}

fn as_json(solution: Option<&Solution>) -> String {
    let report = json!({
        "goal_in": solution.map(|solution| solution.goal_in),
        "turns": solution.map_or_else(Vec::new, |solution| texts(&solution.first_turns)),
        "line": solution.map_or_else(Vec::new, |solution| texts(&solution.line)),
    });
    report.to_string()
}

fn in_words(game: &Game, within: u32, solution: Option<&Solution>) -> String {
    let mover = game.position().side_to_play();
    match (solution, game.ending()) {
        (Some(solution), _) => format!(
            "{mover} forces a goal in {}.\nFirst turns: {}\nMain line: {}",
            solution.goal_in,
            texts(&solution.first_turns).join(" "),
            texts(&solution.line).join(" "),
        ),
        (None, Some(Ending::Goal(winner))) => format!("The game is over: {winner} has scored."),
        (None, Some(draw)) => {
            format!("{mover} has no forced goal: the game is drawn ({}).", Termination::from(draw))
        }
        (None, None) => format!("{mover} has no forced goal in {within} or fewer turns."),
    }
}
