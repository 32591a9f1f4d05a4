//! A ball: its square, and the facing of its carrier if it has one.

use std::fmt;

use super::{Facing, Square};

/// A ball: where it is, and how its carrier faces if it has one. Ordered by square.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ball(u16);

impl Ball {
    /// The bits of a ball's state: a facing, or [`Self::LOOSE`].
    pub(crate) const STATE_BITS: u32 = 3;
    pub(crate) const LOOSE: u8 = 4;
    /// The length of a table indexed by [`Self::slot`].
    pub(crate) const SLOTS: usize = Square::SLOTS << Self::STATE_BITS;
    /// The second ball of a position that has only one. It sorts last, and never leaves this crate.
    pub(crate) const ABSENT: Self = Self::with_state(Square::from_slot(u8::MAX), Self::LOOSE);

    #[inline]
    pub(crate) const fn new(square: Square, facing: Option<Facing>) -> Self {
        match facing {
            Some(facing) => Self::with_state(square, facing as u8),
            None => Self::with_state(square, Self::LOOSE),
        }
    }

    #[inline]
    pub(crate) const fn with_state(square: Square, state: u8) -> Self {
        Self((square.slot() as u16) << Self::STATE_BITS | state as u16)
    }

    #[inline(always)]
    pub(crate) const fn from_slot(slot: usize) -> Self {
        Self(slot as u16)
    }

    /// The square that the ball is on.
    #[inline]
    pub const fn square(self) -> Square {
        Square::from_slot((self.0 >> Self::STATE_BITS) as u8)
    }

    /// Its carrier's facing, or `None` for a loose ball.
    #[inline]
    pub const fn facing(self) -> Option<Facing> {
        let state = self.0 as u8;
        if state & Self::LOOSE == 0 { Some(Facing::from_bits(state)) } else { None }
    }

    #[inline]
    pub(crate) const fn slot(self) -> usize {
        self.0 as usize % Self::SLOTS
    }
}

impl fmt::Debug for Ball {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Ball").field(&self.square()).field(&self.facing()).finish()
    }
}
