//! Where one side could take one ball with its next turn.

use fearless_simd::Simd;
use taka_movegen::geometry::{kick_reach, move_origins, neighbours, rows_up_to};
use taka_movegen::{Ball, Bitboard, Color, Facing, Position, Rules, Square};

use super::attack::{Attack, Attacks};
use super::half::{Half, columns};
use crate::perspective::{COLUMNS, SEER};

/// A ball offers no threat, one, several, a double threat, or a goal as it lies.
pub(crate) const DANGERS: usize = 5;
const DOUBLE_THREAT: usize = 3;
const GOAL: usize = 4;

/// Its sets are on the board as that side sees it.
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
    /// The threats of the side that claims a ball.
    #[inline(always)]
    pub(super) fn of(position: &Position, ball: Ball, attacks: &Attacks<S>) -> Self {
        let attack = &attacks[claimant(position, ball, attacks)];
        Self::new(position.rules(), ball.square(), ball.facing(), attack)
    }

    /// The threats of `attack`'s side with the ball on `at`: one that it holds with a `facing`, or
    /// else must first win.
    #[inline(always)]
    pub(crate) fn new(
        rules: Rules,
        at: Square,
        facing: Option<Facing>,
        attack: &Attack<S>,
    ) -> Self {
        let (simd, color) = (attack.free.simd(), attack.color);
        let (at, aim) = (at.seen_by(color), facing.map_or(Facing::South, |way| way.seen_by(color)));
        let reach = kick_reach(rules, at, aim, &attack.all_pieces);
        let onside = Half::of(simd, rows_up_to(SEER, attack.line.max(at.row())));
        let (kicks, here) = (Half::of(simd, reach), Half::of(simd, at.into()));
        let receivers = attack.free & onside;
        // Whoever wins a ball may neither have it collected nor play a one-two.
        let carried = kicks.only_if(facing.is_some());
        let spaces = carried & receivers.grown() | Half::of(simd, neighbours(at));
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
fn claimant<S: Simd>(position: &Position, ball: Ball, attacks: &Attacks<S>) -> Color {
    let (us, at) = (position.side_to_play(), ball.square());
    let is_in_range = |color| {
        let origins = move_origins(position.rules(), SEER, at.seen_by(color));
        !(origins & attacks[color].pieces).is_empty()
    };
    if ball.facing().is_some() {
        if attacks[Color::White].pieces.contains(at) { Color::White } else { Color::Black }
    } else if !is_in_range(us) && is_in_range(!us) {
        !us
    } else {
        us
    }
}
