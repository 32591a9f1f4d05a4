//! Plays a turn. The hash changes here and nowhere else.

use super::{Position, keys};
use crate::board::{Bitboard, Color, Role, Square};
use crate::turn::{Opening, Turn};

impl Position {
    /// The position after a turn from this position's [`turns`](Self::turns).
    ///
    /// Any other turn gives a meaningless position: [`play`](Self::play) checks first.
    #[inline(always)]
    #[must_use]
    pub fn play_unchecked(&self, turn: Turn) -> Self {
        let mut next = self.passed();
        if turn.is_run() {
            next.shift_mover(turn.via(), turn.to());
            return next;
        }
        let (start, end) = turn.travel();
        next.shift_mover(start, end);
        next.shift_ball(turn);
        if turn.opening() == Opening::Tackle {
            next.shift_tackled(turn.via(), turn.from());
        }
        next
    }

    /// The same board with the other side to play, as if the turn had been skipped.
    #[inline(always)]
    pub(crate) fn passed(&self) -> Self {
        Self {
            ours: self.theirs,
            theirs: self.ours,
            hash: self.hash ^ keys::BLACK_TO_PLAY,
            quiet_turns: self.quiet_turns.saturating_add(1),
            move_number: self
                .move_number
                .saturating_add(u32::from(self.side_to_play == Color::Black)),
            balls: self.balls,
            our_goalie: self.their_goalie,
            their_goalie: self.our_goalie,
            side_to_play: !self.side_to_play,
            is_lost: false,
            rules: self.rules,
        }
    }

    /// The board as a turn that is no goal leaves it, but with the same side to play and counters.
    #[inline(always)]
    pub(crate) fn part_way(&self, turn: Turn) -> Self {
        let board = self.play_unchecked(turn).passed();
        Self { quiet_turns: self.quiet_turns, move_number: self.move_number, ..board }
    }

    /// Shifts a piece of the side that has just played.
    #[inline(always)]
    fn shift_mover(&mut self, from: Square, to: Square) {
        self.hash ^= shift(!self.side_to_play, &mut self.theirs, &mut self.their_goalie, from, to);
    }

    #[inline(always)]
    fn shift_tackled(&mut self, from: Square, to: Square) {
        self.hash ^= shift(self.side_to_play, &mut self.ours, &mut self.our_goalie, from, to);
    }

    #[inline(always)]
    fn shift_ball(&mut self, turn: Turn) {
        let [first, second] = self.balls;
        let is_first = first.square() == turn.ball_origin();
        let (before, other) = if is_first { (first, second) } else { (second, first) };
        let after = turn.ball_after();
        self.balls = [after.min(other), after.max(other)];
        self.hash ^= keys::ball(before) ^ keys::ball(after);
        self.is_lost = turn.is_goal();
        if after.square() != before.square() {
            self.quiet_turns = 0;
        }
    }
}

/// Shifts one of a side's pieces, and gives the change to the hash.
#[inline(always)]
fn shift(
    color: Color,
    pieces: &mut Bitboard,
    goalie: &mut Square,
    from: Square,
    to: Square,
) -> u64 {
    *pieces = *pieces ^ *Bitboard::of(from) ^ *Bitboard::of(to);
    let is_goalie = *goalie == from;
    *goalie = if is_goalie { to } else { *goalie };
    let role = if is_goalie { Role::Goalie } else { Role::Field };
    keys::piece(color, role, from) ^ keys::piece(color, role, to)
}
