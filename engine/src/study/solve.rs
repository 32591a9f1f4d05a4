//! `taka solve`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use serde_json::json;
use taka_movegen::{Position, Turn};
use taka_protocol::tmn::Tmn;
use taka_search::{Control, Solution, solve};

use crate::session::turn_list::sort_by_text;

/// Far beyond what can be refuted in a lifetime, and within what the stack holds.
const LONGEST: i64 = 25;

/// Prove or refute a forced goal
///
/// Prints the fewest turns in which the side to play scores against any defence, every first turn
/// that does it, and a main line. No turn is pruned on a guess, so "no" is a proof as well.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  \
    taka solve --within 2 --fen '10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:n 0 1'")]
pub(crate) struct Args {
    /// The position string
    #[arg(long, value_name = "POS")]
    fen: String,
    /// The most turns that the side to play may take, the shot included
    #[arg(long, value_name = "N", default_value_t = 3)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=LONGEST))]
    within: u32,
    /// Print JSON: `goal_in` (null if there is no goal), `turns` and `line`
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let position: Position = args.fen.parse().context("--fen")?;
    let solution = solve_in_order(&position, args.within)?;
    let report = if args.json {
        as_json(solution.as_ref())
    } else {
        in_words(&position, args.within, solution.as_ref())
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(ExitCode::SUCCESS)
}

/// Solves to the end, and puts the first turns in the byte order of their text.
pub(super) fn solve_in_order(position: &Position, within: u32) -> anyhow::Result<Option<Solution>> {
    let mut solution = solve(position, within, &Control::new())?;
    if let Some(solution) = &mut solution {
        sort_by_text(&mut solution.first_turns);
    }
    Ok(solution)
}

fn as_json(solution: Option<&Solution>) -> String {
    let report = json!({
        "goal_in": solution.map(|solution| solution.goal_in),
        "turns": solution.map_or_else(Vec::new, |solution| texts(&solution.first_turns)),
        "line": solution.map_or_else(Vec::new, |solution| texts(&solution.line)),
    });
    report.to_string()
}

fn in_words(position: &Position, within: u32, solution: Option<&Solution>) -> String {
    let mover = position.side_to_play();
    match (solution, position.winner()) {
        (Some(solution), _) => format!(
            "{mover} forces a goal in {}.\nFirst turns: {}\nMain line: {}",
            solution.goal_in,
            texts(&solution.first_turns).join(" "),
            texts(&solution.line).join(" "),
        ),
        (None, Some(winner)) => format!("The game is over: {winner} has scored."),
        (None, None) => format!("{mover} has no forced goal in {within} or fewer turns."),
    }
}

pub(super) fn texts(turns: &[Turn]) -> Vec<String> {
    turns.iter().map(|&turn| Tmn(turn).to_string()).collect()
}
