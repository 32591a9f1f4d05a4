//! Who is offside for a given kicker.

use super::{IllegalTurn, require};
use crate::board::{Bitboard, Color, Square};
use crate::position::Position;

/// The offside line for one kicker, and the teammates beyond it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offside {
    last_onside_row: u8,
    teammates: Bitboard,
}

impl Offside {
    /// The furthest row on which a teammate is onside, counted from 0 as [`Square::row`] is.
    pub fn last_onside_row(&self) -> u8 {
        self.last_onside_row
    }

    /// The squares of the teammates that are offside, in order.
    pub fn teammates(&self) -> impl Iterator<Item = Square> + use<> {
        self.teammates.into_iter()
    }
}

impl Position {
    /// Who would be offside if the piece on `kicker`, of either side, were to kick.
    ///
    /// An empty square stands for a kicker of the side to play.
    pub fn offside(&self, kicker: Square) -> Offside {
        let color = self.piece_at(kicker).map_or(self.side_to_play(), |piece| piece.color);
        let line = self.offside_line(color).max(kicker.advance(color));
        Offside {
            last_onside_row: if color == Color::White { line } else { Square::ROWS - 1 - line },
            teammates: self.pieces(color).filter(|square| square.advance(color) > line).collect(),
        }
    }

    pub(super) fn check_onside(&self, kicker: Square, teammate: Square) -> Result<(), IllegalTurn> {
        let us = self.side_to_play();
        let advance = teammate.advance(us);
        let is_onside = advance <= kicker.advance(us) || advance <= self.offside_line(us);
        require(is_onside, IllegalTurn::Offside(teammate))
    }
}
