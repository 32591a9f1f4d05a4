//! What the generator hands its turns to, a set at a time.

use fearless_simd::Simd;

use super::lanes::Lanes;
use crate::board::{Color, Square};
use crate::rules::Rules;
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

pub(super) trait Sink<S: Simd> {
    /// Whether to leave out the one-twos that lead where another turn has led.
    fn wants_distinct(&self) -> bool {
        false
    }

    /// A one-two that leaves the board as it was. Only a sink that wants distinct turns gets these.
    fn standstill(&mut self, turn: Turn) {
        self.one(turn);
    }

    /// The moves of the field pieces.
    fn field_moves(&mut self, runners: Runners<S>);

    /// The moves of the goalie on `from`, the one piece of `runners`.
    fn goalie_moves(&mut self, from: Square, runners: Runners<S>);

    fn one(&mut self, turn: Turn);

    /// A turn to each target.
    fn each(&mut self, stem: Turn, targets: Lanes<S>);

    /// A turn to each target with each facing.
    fn each_facing(&mut self, stem: Turn, targets: Lanes<S>);

    /// A kick to each of `spaces`, collected with each facing by each collector next to it.
    fn collects(&mut self, kicker: Square, spaces: Lanes<S>, collectors: Lanes<S>);
}
