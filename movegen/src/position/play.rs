//! Plays a turn. The hash changes here and nowhere else.

use std::hint::cold_path;

use super::words::Goalies;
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
        } else if turn.wins_ball() {
            next.shift_mover(turn.from(), turn.travel().1);
            if turn.opening() == Opening::Tackle {
                next.shift_tackled(turn.via(), turn.from());
            }
            next.shift_ball(turn.via(), turn);
        } else {
            if turn.ends_with_arrival() {
                next.shift_mover(turn.via(), turn.to());
            }
            next.shift_ball(turn.from(), turn);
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
                .saturating_add(u32::from(self.side_to_play() == Color::Black)),
            balls: self.balls,
            goalies: self.goalies.swapped(),
            status: self.status.passed(),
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
        self.theirs ^= *Bitboard::of(from) ^ *Bitboard::of(to);
        if from == self.their_goalie() {
            cold_path();
            self.goalies = Goalies::new(self.our_goalie(), to);
            self.hash ^= keys::shift(!self.side_to_play(), Role::Goalie, from, to);
        } else {
            self.hash ^= keys::shift(!self.side_to_play(), Role::Field, from, to);
        }
    }

    #[inline(always)]
    fn shift_tackled(&mut self, from: Square, to: Square) {
        self.ours ^= *Bitboard::of(from) ^ *Bitboard::of(to);
        let mut role = Role::Field;
        if from == self.our_goalie() {
            (self.goalies, role) = (Goalies::new(to, self.their_goalie()), Role::Goalie);
        }
        self.hash ^= keys::shift(self.side_to_play(), role, from, to);
    }

    /// Plays the ball that a turn finds on `origin`.
    #[inline(always)]
    fn shift_ball(&mut self, origin: Square, turn: Turn) {
        let [first, second] = self.balls;
        let (before, other) =
            if first.square() == origin { (first, second) } else { (second, first) };
        let after = turn.ball_after();
        self.balls = [after.min(other), after.max(other)];
        self.hash ^= keys::ball(before) ^ keys::ball(after);
        if turn.to() != origin {
            self.quiet_turns = 0;
        }
        if turn.is_goal() {
            cold_path();
            self.status = self.status.with_loss(true);
        }
    }
}
