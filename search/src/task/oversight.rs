//! Below full strength the engine errs as people do: some of its turns never cross its mind.

use taka_movegen::{Game, Position, Rules};

use super::Choice;
use crate::Idea;
use crate::hashing::mix;
use crate::request::elo::Handicap;
use crate::value::Value;

/// In its first turn of a game it notices no more than this, so it plays no opening more often.
const OPENING_SIGHT: u64 = Handicap::WHOLE / 3;

/// Drops the choices that are overlooked, as the seed and the position decide. One at least stays.
///
/// While it is alert, it notices every goal, and some way not to concede one if there is any.
pub(super) fn overlook(choices: &mut Vec<Choice>, game: &Game, handicap: Handicap, seed: u64) {
    let seed = mix(mix(seed) ^ game.position().hash());
    let is_alert = seed % Handicap::WHOLE < handicap.alertness;
    let sight = if is_opening(game) { handicap.sight.min(OPENING_SIGHT) } else { handicap.sight };
    let lot = |choice: &Choice| Idea::of(game.position(), choice.turn).lot(seed);
    let is_urgent = |choice: &Choice| is_alert && choice.turn.is_goal();
    let is_shunned = |choice: &Choice| is_alert && choice.settled.is_some_and(Value::is_loss);

    let first_seen = choices.iter().map(|choice| (is_shunned(choice), lot(choice))).min();
    let Some((_, first_lot)) = first_seen else { return };
    let last_lot = first_lot.max(u64::MAX / Handicap::WHOLE * sight);
    choices.retain(|choice| is_urgent(choice) || lot(choice) <= last_lot);
}

fn is_opening(game: &Game) -> bool {
    game.turns().len() < 2 && game.start().with_rules(Rules::STANDARD) == Position::start()
}
