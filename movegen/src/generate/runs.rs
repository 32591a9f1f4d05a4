//! A quick legality check for the commonest turns, which a search takes from its tables.

use super::lines;
use super::regions::Regions;
use crate::board::{Bitboard, Square};
use crate::position::Position;
use crate::turn::Turn;

/// Whether `turn` is a legal move or activation that meets no ball.
#[inline]
pub(crate) fn is_legal_run(position: &Position, turn: Turn) -> bool {
    let (from, to, us) = (turn.via(), turn.to(), position.side_to_play());
    if turn != Turn::run(from, to) || position.is_lost() || position.ball_at(to).is_some() {
        return false;
    }
    let (regions, occupied) = (Regions::of(us), position.ours | position.theirs);
    let is_goalie = from == position.our_goalie();
    if from == Square::CIRCLE {
        return is_goalie && (regions.activation - occupied).contains(to);
    }
    let allowed = if is_goalie { regions.goalie_squares } else { regions.field_piece_squares };
    let path = lines::between(from, to) | Bitboard::from(to);
    position.ours.contains(from)
        && position.ball_at(from).is_none()
        && lines::move_origins(position.rules(), us, to).contains(from)
        && (path - (allowed - occupied)).is_empty()
}
