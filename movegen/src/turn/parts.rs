//! What a turn does, read from the turn alone, for programs that rank, store or number turns.

use super::{Finish, Opening, STATE_SHIFT, Turn};
use crate::board::{Ball, Square};

/// The bits of a turn's tag that hold the facing of the ball's last carrier.
const FACING: u32 = 0b11 << STATE_SHIFT;

/// What a turn does to the board. `None` in place of a square is the goalie's circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Effect {
    /// Where the mover's one travelling piece starts. If none travels, this is also `end`.
    pub start: Option<Square>,
    /// Where that piece ends.
    pub end: Option<Square>,
    /// Whether the last step is a dribble or a collect.
    pub ends_with_step: bool,
    /// If the turn plays a ball: the square on which it finds it, and the ball as it leaves it.
    pub ball: Option<(Square, Ball)>,
}

impl Turn {
    /// Where the first step starts: `None` for the circle.
    #[inline(always)]
    pub fn origin(self) -> Option<Square> {
        on_board(if self.is_run() { self.via() } else { self.from() })
    }

    /// Where the first step ends: `None` for the circle.
    #[inline(always)]
    pub fn first_target(self) -> Option<Square> {
        let goes_on = self.opening() != Opening::None && self.finish() != Finish::Collect;
        on_board(if goes_on { self.via() } else { self.to() })
    }

    /// Where the last step ends: `None` for the circle.
    #[inline(always)]
    pub fn target(self) -> Option<Square> {
        on_board(self.to())
    }

    /// What the turn does to the board.
    #[inline(always)]
    pub fn effect(self) -> Effect {
        let (start, end) = if self.is_run() { (self.via(), self.to()) } else { self.travel() };
        Effect {
            start: on_board(start),
            end: on_board(end),
            ends_with_step: matches!(self.finish(), Finish::Dribble | Finish::Collect),
            ball: (!self.is_run()).then(|| (self.ball_origin(), self.ball_after())),
        }
    }

    /// Whether two turns differ at most in their [`target`](Self::target) and their last facing.
    #[inline(always)]
    pub const fn shares_stem(self, other: Self) -> bool {
        (self.0 ^ other.0) & !(u8::MAX as u32 | FACING) == 0
    }

    /// If the turn ends with a facing: the same turn with each of [`Facing::ALL`](crate::Facing::ALL).
    ///
    /// All four are legal if this turn is, except that a carrier cannot spend a whole turn on
    /// turning to the facing that it has.
    #[inline(always)]
    pub fn facing_variants(self) -> Option<[Self; 4]> {
        let has_facing = !self.is_run() && self.ball_after().facing().is_some();
        has_facing.then(|| Self(self.0 & !FACING).with_each_facing())
    }

    /// The turn that does the same in the [mirrored](crate::Position::mirrored) position.
    #[must_use]
    pub fn mirrored(self) -> Self {
        let mirror = |square| on_board(square).map_or(Square::CIRCLE, Square::mirrored);
        let stem =
            Self::stem(self.opening(), mirror(self.from()), mirror(self.via()), self.finish());
        let turn = stem.with_target(mirror(self.to()));
        self.ball_after().facing().map_or(turn, |facing| turn.with_facing(facing.mirrored()))
    }

    /// The turn as a number, for a table. The numbers may change between versions: do not store
    /// them in files.
    #[inline(always)]
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// The turn that [`to_bits`](Self::to_bits) gave this number for. No turn has the number zero.
    ///
    /// Another number gives `None`, or a turn that [`Position::is_legal`](crate::Position::is_legal)
    /// can safely be asked about.
    #[inline(always)]
    pub fn from_bits(bits: u32) -> Option<Self> {
        let turn = Self(bits);
        let is_circle = |square| square == Square::CIRCLE;
        let (from, via, to) = (turn.from(), turn.via(), turn.to());
        let is_well_formed = if turn.is_run() && is_circle(from) {
            is_circle(via) && to.is_on_board()
        } else {
            let may_activate = turn.opening() == Opening::Pickup;
            (from.is_on_board() || may_activate && is_circle(from))
                && via.is_on_board()
                && (to.is_on_board() || turn.is_run() && is_circle(to))
        };
        is_well_formed.then_some(turn)
    }
}

#[inline(always)]
fn on_board(square: Square) -> Option<Square> {
    (square != Square::CIRCLE).then_some(square)
}
