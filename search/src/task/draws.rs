//! The draws that a line of search can run into.

use taka_movegen::{Game, Position, QUIET_TURN_LIMIT};

/// What the game so far contributes to a draw.
pub(crate) struct Draws {
    /// The sorted hashes of the positions that draw if they stand once more.
    stood_twice: Vec<u64>,
}

impl Draws {
    pub(crate) fn new(game: &Game) -> Self {
        let mut hashes: Vec<u64> = game.positions().iter().map(Position::hash).collect();
        hashes.sort_unstable();
        let repeated = hashes.chunk_by(u64::eq).filter(|same| same.len() > 1);
        Self { stood_twice: repeated.map(|same| same[0]).collect() }
    }

    /// Whether reaching `position` ends the game in a draw.
    #[inline]
    pub(crate) fn is_draw(&self, position: &Position) -> bool {
        position.quiet_turns() >= QUIET_TURN_LIMIT
            || self.stood_twice.binary_search(&position.hash()).is_ok()
    }

    /// Whether the game goes on in `position`, with a goal for the side to play.
    #[inline]
    pub(crate) fn concedes(&self, position: &Position) -> bool {
        position.has_goal() && !self.is_draw(position)
    }

    /// False only if no turn from `position` can draw.
    #[inline]
    pub(crate) fn may_draw_next(&self, position: &Position) -> bool {
        may_draw_before(position, 2) || !self.stood_twice.is_empty()
    }

    /// As [`is_draw`](Self::is_draw), but a return to a position of the line that led here counts
    /// too: whoever could do no better then can do no better now.
    #[inline]
    pub(crate) fn is_draw_after(&self, line: &[u64], position: &Position) -> bool {
        self.is_draw(position)
            || line.iter().rev().skip(1).step_by(2).any(|&hash| hash == position.hash())
    }

    /// Changes with the positions that draw, so that proofs found before are not reused.
    pub(crate) fn signature(&self) -> u64 {
        self.stood_twice.iter().fold(0, |signature, hash| signature ^ hash.rotate_left(1))
    }
}

/// Whether the quiet-turn draw could come before a goal that is `plies` away.
pub(crate) fn may_draw_before(position: &Position, plies: usize) -> bool {
    position.quiet_turns() as usize + plies > QUIET_TURN_LIMIT as usize
}
