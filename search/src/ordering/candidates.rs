//! The turns that are worth a look in a position.

use taka_movegen::{Position, Threat, TurnList};

use crate::task::draws::Draws;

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
    position.distinct_turns_into(list);
    let has_turn = !list.is_empty();
    // A turn that draws the game is a defence, whatever it does on the board.
    if let Some(threat) = threat.filter(|_| !draws.may_draw_next(position)) {
        threat.keep_possible_defences(list);
    }
    has_turn
}
