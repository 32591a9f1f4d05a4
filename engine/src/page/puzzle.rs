//! Hints and defences for puzzles. The solver finds them, so any turn that works is accepted.

use serde::Serialize;
use taka_movegen::{Game, Turn};
use taka_search::{Control, Limits, Model, Searcher, Settings, Solver};

use super::step;
use crate::study::StudyError;

/// No request may take long, and a deeper proof can.
const MAX_PUZZLE_TURNS: u32 = 4;

/// A try that is too slow is still followed for this many more turns, to tell it from a bad one.
const EXTRA_TURNS: u32 = 2;

/// Enough to choose a defence that makes sense, among those that hold as long.
const DEFENCE_NODES: u64 = 2000;

#[derive(Serialize)]
pub(super) struct Defence {
    turn: step::Turn,
    /// The turns that the attacker still needs after it, if the solver finds a goal at all.
    goal_in: Option<u32>,
}

/// The first turn of a goal that the side to play forces `within` its turns.
pub(super) fn hint(game: &Game, within: u32) -> Result<Option<step::Turn>, StudyError> {
    let solution = Solver::default().solve(game, within.min(MAX_PUZZLE_TURNS), &Control::new())?;
    let first = solution.and_then(|solution| solution.line.first().copied());
    Ok(first.map(|turn| step::Turn::new(turn, game.position())))
}

/// The turn that holds out longest against an attacker with `within` turns left. A game that has
/// ended has none.
pub(super) fn defend(
    game: &Game,
    within: u32,
    model: &Model,
) -> Result<Option<Defence>, StudyError> {
    let horizon = within.clamp(EXTRA_TURNS, MAX_PUZZLE_TURNS - 1);
    let mut longest: Option<(Turn, Option<u32>)> = None;
    for turn in likeliest_first(game, model)? {
        let goal_in = goal_after(game, turn, horizon)?;
        if goal_in.is_none() || longest.is_none_or(|(_, known)| goal_in > known) {
            longest = Some((turn, goal_in));
        }
        if goal_in.is_none() {
            break;
        }
    }
    let position = game.position();
    Ok(longest.map(|(turn, goal_in)| Defence { turn: step::Turn::new(turn, position), goal_in }))
}

fn likeliest_first(game: &Game, model: &Model) -> Result<Vec<Turn>, StudyError> {
    if game.ending().is_some() {
        return Ok(Vec::new());
    }
    let mut settings = Settings::default();
    settings.model = model.clone();
    settings.hash_mb = 1;
    let limits = Limits::nodes(DEFENCE_NODES);
    let report = Searcher::new(settings)?.search(game, &limits, &Control::new(), |_| {});
    let choice = report.map(|report| report.best().turn());
    let mut turns = game.position().turns().to_vec();
    turns.sort_by_key(|&turn| Some(turn) != choice);
    Ok(turns)
}

fn goal_after(game: &Game, defence: Turn, within: u32) -> Result<Option<u32>, StudyError> {
    let mut game = game.clone();
    game.play(defence).expect("the turn is one of the position's");
    if game.ending().is_some() {
        return Ok(None);
    }
    Ok(Solver::default().goal_in(&game, within, &Control::new())?)
}
