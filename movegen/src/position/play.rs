//! Make-move: plays a turn, and updates the Zobrist hash, which changes nowhere else.

use std::hint::cold_path;

use super::{Position, keys};
use crate::board::{Ball, Color, Role, Square};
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

    /// Plays each of `turns` from this position, and hands over each next one.
    #[inline(always)]
    pub(crate) fn play_each(self, mut turns: &[Turn], mut visit: impl FnMut(Self)) {
        let passed = self.passed();
        // The field pieces' moves come first. In a loop of their own they need no branch on their kind.
        while let [run, others @ ..] = turns
            && run.is_run()
            && run.via() != self.our_goalie()
        {
            let mut next = passed;
            next.toggle_mover(run.via());
            next.toggle_mover(run.to());
            visit(next);
            turns = others;
        }
        while let [first, others @ ..] = turns {
            let next = self.play_unchecked(*first);
            visit(next);
            turns = if first.is_run() || first.to() == first.ball_origin() {
                others
            } else if !first.ends_with_arrival() {
                next.play_like::<false>(*first, others, &mut visit)
            } else if first.to() != next.their_goalie() {
                next.play_like::<true>(*first, others, &mut visit)
            } else {
                others
            };
        }
    }

    /// Plays the leading `turns` that differ from `first`, which led here, only in where and how they
    /// leave the ball. No goalie may have carried it. Gives the turns that are left.
    #[inline(always)]
    fn play_like<'a, const CARRIED: bool>(
        mut self,
        first: Turn,
        mut turns: &'a [Turn],
        visit: &mut impl FnMut(Self),
    ) -> &'a [Turn] {
        let other = self.lift_ball(first.to());
        if CARRIED {
            self.toggle_mover(first.to());
        }
        while let [turn, others @ ..] = turns
            && turn.shares_stem(first)
            && turn.to() != first.ball_origin()
        {
            let mut sibling = self;
            if CARRIED {
                sibling.toggle_mover(turn.to());
            }
            sibling.place_ball(turn.ball_after(), other);
            visit(sibling);
            turns = others;
        }
        turns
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
            state: self.state.passed(),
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
        self.theirs.toggle(from, to);
        if from == self.their_goalie() {
            cold_path();
            self.state = self.state.with_goalies([self.our_goalie(), to]);
            self.hash ^= keys::shift(!self.side_to_play(), Role::Goalie, from, to);
        } else {
            self.hash ^= keys::shift(!self.side_to_play(), Role::Field, from, to);
        }
    }

    #[inline(always)]
    fn shift_tackled(&mut self, from: Square, to: Square) {
        self.ours.toggle(from, to);
        let mut role = Role::Field;
        if from == self.our_goalie() {
            (self.state, role) = (self.state.with_goalies([to, self.their_goalie()]), Role::Goalie);
        }
        self.hash ^= keys::shift(self.side_to_play(), role, from, to);
    }

    /// Plays the ball that a turn finds on `origin`.
    #[inline(always)]
    fn shift_ball(&mut self, origin: Square, turn: Turn) {
        let other = self.lift_ball(origin);
        self.place_ball(turn.ball_after(), other);
        if turn.to() != origin {
            self.quiet_turns = 0;
        }
        if turn.is_goal() {
            cold_path();
            self.state = self.state.with_loss(true);
        }
    }

    /// Takes the ball on `origin` out of the hash, and gives the other ball.
    #[inline(always)]
    fn lift_ball(&mut self, origin: Square) -> Ball {
        let [first, second] = self.ball_slots();
        let (lifted, other) =
            if first.square() == origin { (first, second) } else { (second, first) };
        self.hash ^= keys::ball(lifted);
        other
    }

    #[inline(always)]
    fn place_ball(&mut self, lifted: Ball, other: Ball) {
        self.state = self.state.with_ordered_balls(lifted, other);
        self.hash ^= keys::ball(lifted);
    }

    /// Adds or takes away a field piece of the side that has just played.
    #[inline(always)]
    fn toggle_mover(&mut self, square: Square) {
        self.theirs.toggle_one(square);
        self.hash ^= keys::piece(!self.side_to_play(), Role::Field, square);
    }
}

#[cfg(test)]
impl Position {
    /// The positions of endless random games, which are always the same.
    pub(crate) fn random_walk() -> impl Iterator<Item = Self> {
        (0..).scan(Self::start(), |last, ply: u64| {
            let turns = last.turns();
            *last = match (last.hash() ^ ply).checked_rem(turns.len() as u64) {
                Some(choice) => last.play_unchecked(turns[choice as usize]),
                None => Self::start(),
            };
            Some(*last)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Position;

    #[test]
    fn turns_played_together_lead_where_they_do_one_by_one() {
        for position in Position::random_walk().take(5_000) {
            let (turns, mut together) = (position.turns(), Vec::new());
            position.play_each(&turns, |next| together.push(next));
            let alone: Vec<_> = turns.iter().map(|&turn| position.play_unchecked(turn)).collect();
            assert_eq!(together, alone, "{position}");
        }
    }
}
