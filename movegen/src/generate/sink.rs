//! The visitor trait that receives generated turns, a bitboard of targets at a time.

use fearless_simd::Simd;

use super::lanes::Lanes;
use crate::board::{Color, Direction, Square};
use crate::rules::Rules;
use crate::rulings::move_range;
use crate::turn::Turn;

/// Some pieces that move without a ball, and the board that they move on.
#[derive(Clone, Copy)]
pub(super) struct Runners<S: Simd> {
    pub(super) rules: Rules,
    pub(super) us: Color,
    pub(super) pieces: Lanes<S>,
    /// The squares that they may cross.
    pub(super) open: Lanes<S>,
    /// A move that ends on one of these is a pickup, and is handed over by itself.
    pub(super) loose_balls: Lanes<S>,
    /// Holds every piece that could reach a loose ball.
    pub(super) near_loose_balls: Lanes<S>,
}

impl<S: Simd> Runners<S> {
    /// Where the moves along one line end, for all pieces at once. No two pieces reach one square
    /// along the same line, since one would have to cross the other.
    #[inline(always)]
    pub(super) fn ends_along(&self, direction: Direction) -> Lanes<S> {
        let mut reached = self.pieces.step(direction) & self.open;
        for _ in 1..move_range(self.rules, self.us, direction) {
            reached = (self.pieces | reached).step(direction) & self.open;
        }
        reached - self.loose_balls
    }
}

/// A loop over the eight lines that is spelt out, so that each line's shifts are constants.
macro_rules! each_line {
    ($direction:ident => $body:block) => {
        each_line!($direction => $body: NorthWest North NorthEast West East SouthWest South SouthEast)
    };
    ($direction:ident => $body:block: $($line:ident)+) => {{
        $(let $direction = $crate::board::Direction::$line; $body)+
    }};
}
pub(super) use each_line;

pub(super) trait Sink<S: Simd> {
    /// Whether it takes one-twos, and more of a ball's winner than its turns on the spot.
    fn wants_second_steps(&self) -> bool {
        true
    }

    /// Whether to leave out the one-twos that lead where another turn has led.
    fn wants_distinct(&self) -> bool {
        false
    }

    /// A one-two that leaves the board as it was. Only a sink that wants distinct turns gets these.
    fn standstill(&mut self, turn: Turn) {
        self.these([turn]);
    }

    /// The moves of the field pieces.
    fn field_moves(&mut self, runners: Runners<S>);

    /// The moves of the goalie on `from`, the one piece of `runners`.
    fn goalie_moves(&mut self, from: Square, runners: Runners<S>);

    fn these<const COUNT: usize>(&mut self, turns: [Turn; COUNT]);

    /// A turn to each target. All lie on lines from the piece, unless it is in the circle.
    fn each(&mut self, stem: Turn, targets: Lanes<S>);

    /// A turn to each target with each facing.
    fn each_facing(&mut self, stem: Turn, targets: Lanes<S>);

    /// As [`each_facing`](Self::each_facing), for targets that are all next to the dribbler.
    #[inline(always)]
    fn dribbles(&mut self, stem: Turn, targets: Lanes<S>) {
        self.each_facing(stem, targets);
    }

    /// A kick to each of `spaces`, collected with each facing by each collector next to it.
    fn collects(&mut self, kicker: Square, spaces: Lanes<S>, collectors: Lanes<S>);
}
