//! Scratch positions for perft's incremental counts. Their hashes are stale, and they may have no
//! ball.

use super::Position;
use crate::board::{Ball, Bitboard, Square};
use crate::rules::Setting;

impl Position {
    /// Without the opponent's piece on `square`, which has no ball. A goalie goes to its circle, and
    /// counts for offside there under any rules, as it did on the board.
    #[inline(always)]
    pub(crate) fn without_opponent_on(&self, square: Square) -> Self {
        let mut board = Self { theirs: self.theirs - *Bitboard::of(square), ..*self };
        if square == self.their_goalie() {
            let state = self.state.with_goalies([self.our_goalie(), Square::CIRCLE]);
            board.state = state.with_rules(self.rules().with(Setting::CircleCounts));
        }
        board
    }

    /// Without the ball on `square`, even if it has scored.
    #[inline(always)]
    pub(crate) fn without_ball_on(&self, square: Square) -> Self {
        let [first, second] = self.ball_slots();
        let other = if first.square() == square { second } else { first };
        Self { state: self.state.with_balls([other, Ball::ABSENT]).with_loss(false), ..*self }
    }

    /// With a ball in place of the one that [`Self::without_ball_on`] took.
    #[inline(always)]
    pub(crate) fn with_ball(&self, ball: Ball) -> Self {
        Self { state: self.state.with_balls([self.ball_slots()[0], ball]), ..*self }
    }
}
