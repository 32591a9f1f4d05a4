//! `Turn`, the move type: a whole turn packed into four bytes.

mod group;
mod parts;

use std::fmt;

pub(crate) use self::group::{GROUP, TurnGroup};
pub use self::parts::Effect;
use crate::board::{Ball, Color, Facing, Square};

/// One player's turn, as a position's generator or step checker gave it.
///
/// A turn belongs to its position: [`Position::play`](crate::Position::play) checks that.
// Every turn is an opening that leads from `from` to `via`, and a finish from `via` to `to`.
// The bytes, lowest first, are `to`, `via`, `from` and a tag of the ball's last state, the finish
// and the opening. The generator adds squares and facings to a stem, so their places matter.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Turn(u32);

const _: () = assert!(size_of::<Turn>() == 4);

/// What comes before a turn's last step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    /// Nothing: `from` and `via` are one square.
    None,
    /// The carrier on `from` kicks: to `via` in a one-two, or to `to` for `via` to collect.
    Kick,
    /// The piece on `from`, which may be the circle, goes onto the loose ball on `via`.
    Pickup,
    /// The piece on `from` tackles the carrier on `via`.
    Tackle,
}

/// A turn's last step, by the piece on `via`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    /// It goes to `to` without a ball. An activation comes from the circle, a return goes there.
    Run,
    Dribble,
    Collect,
    /// It turns on the spot: `via` and `to` are one square.
    Face,
    Pass,
    PassIntoSpace,
    Shot,
}

/// The kinds of turn that the rules name. A turn of two steps is named for its first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum TurnKind {
    /// A piece without a ball moves.
    Move,
    /// A move onto a loose ball, and a follow-up.
    Pickup,
    /// A carrier steps to a neighbouring square.
    Dribble,
    /// A carrier turns on the spot.
    Face,
    /// A pass to a teammate.
    Pass,
    /// A pass that leaves the ball loose.
    PassIntoSpace,
    /// A pass into space, and a teammate's step onto the ball.
    Collect,
    /// A carrier scores.
    Shot,
    /// A pass, and the receiver's kick.
    OneTwo,
    /// A tackle, and a follow-up.
    Tackle,
    /// The goalie leaves its circle, with a follow-up if it lands on a ball.
    Activation,
    /// The goalie goes back to its circle.
    Return,
}

const VIA_SHIFT: u32 = 8;
const FROM_SHIFT: u32 = 16;
const STATE_SHIFT: u32 = 24;
const FINISH_SHIFT: u32 = STATE_SHIFT + Ball::STATE_BITS;
const OPENING_SHIFT: u32 = FINISH_SHIFT + 3;

impl Turn {
    /// A turn that still lacks its target and, if it ends with a carrier, the facing.
    #[inline(always)]
    pub(crate) const fn stem(opening: Opening, from: Square, via: Square, finish: Finish) -> Self {
        let is_loose = matches!(finish, Finish::PassIntoSpace | Finish::Shot);
        let state = if is_loose { Ball::LOOSE as u32 } else { 0 };
        Self(
            (via.slot() as u32) << VIA_SHIFT
                | (from.slot() as u32) << FROM_SHIFT
                | state << STATE_SHIFT
                | (finish as u32) << FINISH_SHIFT
                | (opening as u32) << OPENING_SHIFT,
        )
    }

    /// The turn with these bits, which the generator has put together from a stem's.
    #[inline(always)]
    pub(crate) const fn from_raw(bits: u32) -> Self {
        Self(bits)
    }

    /// A move or an activation that meets no ball.
    #[inline(always)]
    pub(crate) const fn run(from: Square, to: Square) -> Self {
        Self::stem(Opening::None, from, from, Finish::Run).with_target(to)
    }

    /// A goalie's return. A turn does not record its side, so this one tells it by its `from`,
    /// which lies in that side's end even where the goalie, on `via`, does not.
    #[inline(always)]
    pub(crate) const fn goalie_return(color: Color, goalie: Square) -> Self {
        let goal_line = if matches!(color, Color::White) { 0 } else { Square::ROWS - 1 };
        let row = if goalie.is_in_end_of(color) { goalie.row() } else { goal_line };
        let home = Square::at(goalie.column(), row);
        Self::stem(Opening::None, home, goalie, Finish::Run).with_target(Square::CIRCLE)
    }

    /// Gives a stem its target.
    #[inline(always)]
    pub(crate) const fn with_target(self, to: Square) -> Self {
        Self(self.0 | to.slot() as u32)
    }

    /// Gives a stem the facing of the ball's last carrier.
    #[inline(always)]
    pub(crate) const fn with_facing(self, facing: Facing) -> Self {
        Self(self.0 | (facing as u32) << STATE_SHIFT)
    }

    /// A stem with each of the four facings.
    #[inline(always)]
    pub(crate) const fn with_each_facing(self) -> [Self; 4] {
        let [north, south, east, west] = Facing::ALL;
        [
            self.with_facing(north),
            self.with_facing(south),
            self.with_facing(east),
            self.with_facing(west),
        ]
    }

    /// The same turn with its target `slots` further on.
    #[inline(always)]
    pub(crate) const fn with_target_offset(self, slots: i8) -> Self {
        Self(self.0.wrapping_add_signed(slots as i32))
    }

    #[inline(always)]
    pub(crate) const fn from(self) -> Square {
        Square::from_slot((self.0 >> FROM_SHIFT) as u8)
    }

    #[inline(always)]
    pub(crate) const fn via(self) -> Square {
        Square::from_slot((self.0 >> VIA_SHIFT) as u8)
    }

    #[inline(always)]
    pub(crate) const fn to(self) -> Square {
        Square::from_slot(self.0 as u8)
    }

    #[inline(always)]
    pub(crate) const fn opening(self) -> Opening {
        match self.0 >> OPENING_SHIFT {
            0 => Opening::None,
            1 => Opening::Kick,
            2 => Opening::Pickup,
            _ => Opening::Tackle,
        }
    }

    #[inline(always)]
    pub(crate) const fn finish(self) -> Finish {
        match self.0 >> FINISH_SHIFT & 7 {
            0 => Finish::Run,
            1 => Finish::Dribble,
            2 => Finish::Collect,
            3 => Finish::Face,
            4 => Finish::Pass,
            5 => Finish::PassIntoSpace,
            _ => Finish::Shot,
        }
    }

    /// Whether the turn leaves both balls alone.
    #[inline(always)]
    pub(crate) const fn is_run(self) -> bool {
        self.0 >> STATE_SHIFT == 0
    }

    /// Whether the turn opens by winning a ball.
    #[inline(always)]
    pub(crate) const fn wins_ball(self) -> bool {
        matches!(self.opening(), Opening::Pickup | Opening::Tackle)
    }

    /// The square on which a turn that is no run finds its ball.
    #[inline(always)]
    pub(crate) const fn ball_origin(self) -> Square {
        if self.wins_ball() { self.via() } else { self.from() }
    }

    /// The ball as a turn that is no run leaves it.
    #[inline(always)]
    pub(crate) const fn ball_after(self) -> Ball {
        Ball::with_state(self.to(), (self.0 >> STATE_SHIFT) as u8 % (1 << Ball::STATE_BITS))
    }

    /// Where the mover's one travelling piece starts and ends: the same square if none travels.
    #[inline(always)]
    pub(crate) const fn travel(self) -> (Square, Square) {
        let start = if self.wins_ball() { self.from() } else { self.via() };
        (start, if self.ends_with_arrival() { self.to() } else { self.via() })
    }

    /// Whether the last step takes a piece to the target.
    #[inline(always)]
    pub(crate) const fn ends_with_arrival(self) -> bool {
        matches!(self.finish(), Finish::Run | Finish::Dribble | Finish::Collect)
    }

    /// Which of the rules' kinds of turn this is.
    #[inline(always)]
    pub fn kind(self) -> TurnKind {
        match (self.opening(), self.finish()) {
            _ if self.from() == Square::CIRCLE => TurnKind::Activation,
            _ if self.to() == Square::CIRCLE => TurnKind::Return,
            (Opening::Pickup, _) => TurnKind::Pickup,
            (Opening::Tackle, _) => TurnKind::Tackle,
            (_, Finish::Collect) => TurnKind::Collect,
            (Opening::Kick, _) => TurnKind::OneTwo,
            (Opening::None, Finish::Run) => TurnKind::Move,
            (Opening::None, Finish::Dribble) => TurnKind::Dribble,
            (Opening::None, Finish::Face) => TurnKind::Face,
            (Opening::None, Finish::Pass) => TurnKind::Pass,
            (Opening::None, Finish::PassIntoSpace) => TurnKind::PassIntoSpace,
            (Opening::None, Finish::Shot) => TurnKind::Shot,
        }
    }

    /// Whether the turn ends in a shot, and so wins the game.
    #[inline]
    pub fn is_goal(self) -> bool {
        self.finish() == Finish::Shot
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tuple = f.debug_tuple("Turn");
        tuple.field(&self.kind()).field(&[self.from(), self.via(), self.to()]);
        if !self.is_run() {
            tuple.field(&self.ball_after().facing());
        }
        tuple.finish()
    }
}
