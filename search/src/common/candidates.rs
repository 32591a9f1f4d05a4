//! The turns that are worth a look in a position.

use taka_movegen::internals::{Threat, distinct_turns, effect, shooting_squares};
use taka_movegen::{Position, TurnList};

use super::draws::Draws;

/// Fills `list` with one turn for each next position, less those sure to leave `threat` standing.
///
/// Returns whether there was any legal turn, so that an empty list tells a loss from a draw.
#[inline]
pub(crate) fn candidates(
    position: &Position,
    threat: Option<&Threat>,
    draws: &Draws,
    list: &mut TurnList,
) -> bool {
    distinct_turns(position, list);
    let has_turn = !list.is_empty();
    // A turn that draws the game is a defence, whatever it does on the board.
    if let Some(threat) = threat.filter(|_| !draws.may_draw_next(position)) {
        threat.keep_possible_defences(list);
    }
    has_turn
}

/// Fills `list` with turns that threaten a goal: those that bring a ball or a piece to where it
/// could be shot or shoot, which is nearly all.
pub(crate) fn threats(position: &Position, list: &mut TurnList) {
    let shooting = shooting_squares(position.side_to_play());
    let has_ball_in_range = position.balls().any(|ball| shooting.contains(ball.square()));
    distinct_turns(position, list);
    list.retain(|turn| {
        let effect = effect(turn);
        let is_promising = has_ball_in_range
            || effect.ball.is_some()
            || effect.end.is_some_and(|end| shooting.contains(end));
        is_promising && Threat::against(&position.play_unchecked(turn)).is_some()
    });
}
