//! A position's status and goalies as bit fields, so that playing a turn takes few stores.

use std::fmt;

use crate::board::{Color, Square};
use crate::rules::Rules;

/// The rules, the side to play, and whether that side has conceded a goal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Status(u32);

const BLACK_TO_PLAY: u32 = 1 << u16::BITS;
const LOST: u32 = BLACK_TO_PLAY << u8::BITS;

impl Status {
    #[inline(always)]
    pub(super) fn new(rules: Rules, side_to_play: Color, is_lost: bool) -> Self {
        let side = u32::from(side_to_play == Color::Black) * BLACK_TO_PLAY;
        Self(u32::from(rules.to_bits()) | side).with_loss(is_lost)
    }

    #[inline(always)]
    pub(super) fn rules(self) -> Rules {
        Rules::from_bits(self.0 as u16)
    }

    #[inline(always)]
    pub(super) fn side_to_play(self) -> Color {
        if self.0 & BLACK_TO_PLAY == 0 { Color::White } else { Color::Black }
    }

    #[inline(always)]
    pub(super) fn is_lost(self) -> bool {
        self.0 & LOST != 0
    }

    #[inline(always)]
    pub(super) fn with_rules(self, rules: Rules) -> Self {
        Self(self.0 & !u32::from(u16::MAX) | u32::from(rules.to_bits()))
    }

    #[inline(always)]
    pub(super) fn with_loss(self, is_lost: bool) -> Self {
        Self(if is_lost { self.0 | LOST } else { self.0 & !LOST })
    }

    /// With the other side to play, which has conceded nothing.
    #[inline(always)]
    pub(super) fn passed(self) -> Self {
        Self(self.0 ^ BLACK_TO_PLAY).with_loss(false)
    }
}

impl fmt::Debug for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.rules(), self.side_to_play(), self.is_lost()).fmt(f)
    }
}

/// The goalies of the side to play and of its opponent: each on a square, or [`Square::CIRCLE`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Goalies(u16);

impl Goalies {
    #[inline(always)]
    pub(super) fn new(ours: Square, theirs: Square) -> Self {
        Self((ours.slot() | theirs.slot() << u8::BITS) as u16)
    }

    #[inline(always)]
    pub(super) fn ours(self) -> Square {
        Square::from_slot(self.0 as u8)
    }

    #[inline(always)]
    pub(super) fn theirs(self) -> Square {
        Square::from_slot((self.0 >> u8::BITS) as u8)
    }

    #[inline(always)]
    pub(super) fn swapped(self) -> Self {
        Self(self.0.swap_bytes())
    }
}

impl fmt::Debug for Goalies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.ours(), self.theirs()).fmt(f)
    }
}
