//! A position's small parts as the bit fields of one word, so that playing a turn takes few stores.

use std::fmt;

use crate::board::{Ball, Color, Square};
use crate::rules::Rules;

/// The balls, the goalies, the rules, the side to play, and whether that side has conceded a goal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State(u64);

/// Where a field begins, and the values that it can hold.
#[derive(Clone, Copy)]
struct Field(u32, usize);

const FIRST_BALL: Field = Field(0, Ball::SLOTS);
const SECOND_BALL: Field = Field(16, Ball::SLOTS);
const IS_LOST: Field = Field(30, 2);
const IS_BLACKS_TURN: Field = Field(31, 2);
const OUR_GOALIE: Field = Field(32, Square::SLOTS);
const THEIR_GOALIE: Field = Field(40, Square::SLOTS);
const RULES: Field = Field(48, 1 << u16::BITS);

impl State {
    /// The goalies are those of the side to play and of its opponent.
    pub(super) fn new(rules: Rules, us: Color, balls: [Ball; 2], goalies: [Square; 2]) -> Self {
        let state = Self(0).with(IS_BLACKS_TURN, usize::from(us == Color::Black));
        state.with_rules(rules).with_balls(balls).with_goalies(goalies)
    }

    #[inline(always)]
    fn get(self, Field(shift, values): Field) -> usize {
        (self.0 >> shift) as usize % values
    }

    #[inline(always)]
    fn with(self, Field(shift, values): Field, value: usize) -> Self {
        Self(self.0 & !((values as u64 - 1) << shift) | (value as u64) << shift)
    }

    #[inline(always)]
    pub(super) fn balls(self) -> [Ball; 2] {
        [Ball::from_slot(self.get(FIRST_BALL)), Ball::from_slot(self.get(SECOND_BALL))]
    }

    #[inline(always)]
    pub(super) fn with_balls(self, [first, second]: [Ball; 2]) -> Self {
        self.with(FIRST_BALL, first.slot()).with(SECOND_BALL, second.slot())
    }

    /// With two balls in the order of their squares, so that equal positions are equal values.
    #[inline(always)]
    pub(super) fn with_ordered_balls(self, one: Ball, other: Ball) -> Self {
        let pair = Self(0).with_balls([one, other]).0 as u32;
        // The greater ball belongs in the higher half.
        let ordered = pair.max(pair.rotate_left(SECOND_BALL.0));
        Self(self.with_balls([Ball::from_slot(0); 2]).0 | u64::from(ordered))
    }

    /// Each is on a square, or [`Square::CIRCLE`].
    #[inline(always)]
    pub(super) fn goalies(self) -> [Square; 2] {
        let (ours, theirs) = (self.get(OUR_GOALIE), self.get(THEIR_GOALIE));
        [Square::from_slot(ours as u8), Square::from_slot(theirs as u8)]
    }

    #[inline(always)]
    pub(super) fn with_goalies(self, [ours, theirs]: [Square; 2]) -> Self {
        self.with(OUR_GOALIE, ours.slot()).with(THEIR_GOALIE, theirs.slot())
    }

    #[inline(always)]
    pub(super) fn rules(self) -> Rules {
        Rules::from_bits(self.get(RULES) as u16)
    }

    #[inline(always)]
    pub(super) fn with_rules(self, rules: Rules) -> Self {
        self.with(RULES, rules.to_bits().into())
    }

    #[inline(always)]
    pub(super) fn is_lost(self) -> bool {
        self.get(IS_LOST) != 0
    }

    #[inline(always)]
    pub(super) fn with_loss(self, is_lost: bool) -> Self {
        self.with(IS_LOST, is_lost.into())
    }

    #[inline(always)]
    pub(super) fn side_to_play(self) -> Color {
        if self.get(IS_BLACKS_TURN) == 0 { Color::White } else { Color::Black }
    }

    /// With the other side to play, which has conceded nothing.
    #[inline(always)]
    pub(super) fn passed(self) -> Self {
        let [ours, theirs] = self.goalies();
        Self(self.0 ^ 1 << IS_BLACKS_TURN.0).with_loss(false).with_goalies([theirs, ours])
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.balls(), self.goalies(), self.rules(), self.side_to_play(), self.is_lost()).fmt(f)
    }
}
