//! A position as the editor holds it: pieces and balls that nothing has checked yet.

use serde::Deserialize;
use taka_movegen::{self as movegen, Position, PositionBuilder, Role};

use super::error::PageError;
use super::scene::{Ball, Piece, Side};
use super::step::{circle_owner, facing_of};

#[derive(Deserialize)]
pub(super) struct Setup {
    side: Side,
    pieces: Vec<Piece>,
    balls: Vec<Ball>,
}

impl Setup {
    pub(super) fn position(&self) -> Result<Position, PageError> {
        let mut builder = PositionBuilder::default();
        builder.side_to_play(self.side.into());
        // A goalie that is not on the board is in its circle.
        for piece in self.pieces.iter().filter(|piece| circle_owner(&piece.spot).is_none()) {
            let role = if piece.goalie { Role::Goalie } else { Role::Field };
            builder.piece(piece.spot.parse()?, movegen::Piece { color: piece.color.into(), role });
        }
        for ball in &self.balls {
            builder.ball(ball.spot.parse()?, ball.facing.map(facing_of).transpose()?);
        }
        Ok(builder.build()?)
    }
}
