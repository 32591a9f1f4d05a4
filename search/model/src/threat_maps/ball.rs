//! Where one side could take one ball with its next turn.

use fearless_simd::Simd;
use taka_movegen::geometry::{kick_reach, move_origins, neighbours, rows_up_to};
use taka_movegen::{Ball, Bitboard, Color, Facing, Position, Square};

use super::attack::Attack;
use super::half::{Half, columns};
use crate::perspective::COLUMNS;

/// A ball offers no threat, one, several, a double threat, or a goal as it lies.
pub(crate) const DANGERS: usize = 5;
const DOUBLE_THREAT: usize = 3;
const GOAL: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct BallThreats<S: Simd> {
    /// The side that would play the ball.
    pub(crate) color: Color,
    /// The squares that it could kick to.
    pub(crate) reach: Bitboard,
    /// The squares on which it could end the turn with the ball.
    pub(crate) landings: Half<S>,
    /// Where a teammate would complete a one-two that scores.
    pub(crate) finishes: Half<S>,
    /// Below [`DANGERS`].
    pub(crate) danger: usize,
}

impl<S: Simd> BallThreats<S> {
    /// The threats of `attack`'s side, whether it holds the ball or must first win it.
    #[inline(always)]
    pub(crate) fn new(position: &Position, ball: Ball, attack: &Attack<S>) -> Self {
        let (simd, at, color) = (attack.free.simd(), ball.square(), attack.color);
        let facing = ball.facing().filter(|_| position.occupied_by(color).contains(at));
        let forward = if color == Color::White { Facing::South } else { Facing::North };
        let pieces = position.occupied_by(color) | position.occupied_by(!color);
        let reach = kick_reach(position.rules(), at, facing.unwrap_or(forward), &pieces);
        let onside = Half::of(simd, rows_up_to(color, attack.line.max(at.advance(color))), color);
        let (kicks, here) = (Half::of(simd, reach, color), Half::of(simd, at.into(), color));
        let receivers = attack.free & onside;
        // Whoever wins a ball may neither have it collected nor play a one-two.
        let carried = kicks.only_if(facing.is_some());
        let spaces = carried & receivers.grown() | Half::of(simd, neighbours(at), color);
        let landings = here | kicks & receivers | (spaces - attack.occupied);
        let finishes = carried & onside & facing_shots(attack, at);
        let has_goal = !(here & attack.shots | finishes & receivers).is_empty();
        let has_double = !(landings & attack.double_threats()).is_empty();
        let threats = (landings & attack.threats()).len().min(DOUBLE_THREAT - 1);
        let danger =
            threats.max(DOUBLE_THREAT * usize::from(has_double)).max(GOAL * usize::from(has_goal));
        Self { color, reach, landings, finishes, danger }
    }
}

/// Where a receiver has an open shot once it has turned to a passer on `from`.
#[inline(always)]
fn facing_shots<S: Simd>(attack: &Attack<S>, from: Square) -> Half<S> {
    let (simd, column) = (attack.free.simd(), usize::from(from.column()));
    attack.open_aside[0] & Half::each_row(simd, columns(column + 1, COLUMNS))
        | attack.open_aside[1] & Half::each_row(simd, columns(0, column))
}

/// The side that holds a ball. A loose one is the mover's, unless only the other side is in range.
#[inline(always)]
pub(super) fn claimant(position: &Position, ball: Ball) -> Color {
    let (us, at) = (position.side_to_play(), ball.square());
    let is_in_range = |color| {
        !(move_origins(position.rules(), color, at) & position.occupied_by(color)).is_empty()
    };
    let is_theirs = match ball.facing() {
        Some(_) => position.occupied_by(!us).contains(at),
        None => !is_in_range(us) && is_in_range(!us),
    };
    if is_theirs { !us } else { us }
}
