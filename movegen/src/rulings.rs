//! The rules that take numbers, and the numbered rulings of `docs/rules.md`.
//!
//! The generator builds its tables from these functions and the step checker calls them, so a
//! ruling, and what each switch does to it, is stated once, here. R2 and R12 need no function:
//! a [`Ball`](crate::Ball) has no owner, no square holds two, and a follow-up may name any facing.

use crate::board::{Color, Direction, Facing, Role, Square};
use crate::rules::{Rules, Setting};

/// The number of this set of rulings, as archives name it in their `Rules` tag.
pub const RULES_VERSION: u32 = 1;

/// The field pieces of a full side.
pub(crate) const FIELD_PIECES: usize = 10;

/// How far a piece without a ball may travel along a line.
#[inline(always)]
pub(crate) const fn move_range(rules: Rules, color: Color, direction: Direction) -> u8 {
    let is_open = direction.is_straight() || rules.has(Setting::MovesFan);
    if direction.progress(color.forward()) > 0 && is_open { 3 } else { 2 }
}

/// Whether a goalie may jump from its circle to `square`.
pub(crate) const fn is_activation_square(color: Color, square: Square) -> bool {
    matches!((square.advance(color), square.column()), (0..=2, 3..=6) | (3, 2 | 4 | 5 | 7))
}

/// Whether `shooter` is near enough to the opponent's goal to shoot.
#[inline]
pub(crate) const fn may_shoot_from(color: Color, shooter: Square) -> bool {
    shooter.is_in_end_of(color.opponent())
}

/// R1: a goal square is for its own goalie alone.
pub(crate) const fn may_stand_on(color: Color, role: Role, square: Square) -> bool {
    !square.is_goal() || (matches!(role, Role::Goalie) && square.is_goal_of(color))
}

/// R1: neither piece of a tackle stands on a goal square.
pub(crate) const fn may_tackle_on(square: Square) -> bool {
    !square.is_goal()
}

/// R3: the facing of a piece that has just picked a ball up.
#[inline]
pub(crate) const fn facing_after_pickup(color: Color) -> Facing {
    color.forward()
}

/// Whether a line is among the five that do not point behind a carrier.
pub(crate) const fn is_in_view(facing: Facing, direction: Direction) -> bool {
    direction.progress(facing) >= 0
}

/// R4: whether a carrier may kick along a line.
pub(crate) const fn may_kick_along(rules: Rules, facing: Facing, direction: Direction) -> bool {
    if rules.has(Setting::KicksFive) {
        is_in_view(facing, direction)
    } else {
        direction.progress(facing) > 0
    }
}

/// R5: whether the opponent's goalie, standing on a kick's line, ends that line.
#[inline]
pub(crate) const fn goalie_stops_kick(rules: Rules, goalie: Square, is_shot: bool) -> bool {
    is_shot && rules.has(Setting::SavesLine) || goalie.is_goal()
}

/// R6: whether a goalie in its circle is among the opponents that set the offside line.
#[inline(always)]
pub(crate) const fn circle_counts_for_offside(rules: Rules) -> bool {
    rules.has(Setting::CircleCounts)
}

/// R6: the rows between a goalie in its circle and its own goal line, for offside.
pub(crate) const CIRCLE_ADVANCE: u8 = 1;

/// Whether a kick goes from one end to the other.
pub(crate) const fn is_end_to_end(from: Square, to: Square) -> bool {
    zone(from).abs_diff(zone(to)) == 2
}

/// R7: whether a kick is short enough for a collect or a one-two to continue it.
pub(crate) const fn may_continue(rules: Rules, from: Square, to: Square) -> bool {
    if rules.has(Setting::RangeEnds) { !is_end_to_end(from, to) } else { zone(from) == zone(to) }
}

/// White's end, midfield and Black's end, numbered from 0.
const fn zone(square: Square) -> u8 {
    1 + square.is_in_end_of(Color::Black) as u8 - square.is_in_end_of(Color::White) as u8
}

/// R8: whether offside binds a collector as it binds a receiver.
#[inline(always)]
pub(crate) const fn collector_must_be_onside(rules: Rules) -> bool {
    rules.has(Setting::CollectorOnside)
}

/// R9: whether a chipped pass may open a one-two.
#[inline(always)]
pub(crate) const fn chip_may_open_one_two(rules: Rules) -> bool {
    !rules.has(Setting::ChipsSecond)
}

/// R9: whether a chip may follow a chip in a one-two.
#[inline(always)]
pub(crate) const fn may_chip_twice(rules: Rules) -> bool {
    rules.has(Setting::ChipsTwo)
}

/// R10: whether a carrier can be tackled by the piece one step from it in `direction`.
pub(crate) const fn may_tackle_from(rules: Rules, facing: Facing, direction: Direction) -> bool {
    is_in_view(facing, direction) || rules.has(Setting::TacklesSeven) && !direction.is_straight()
}

/// R11: the facing of a piece that went from one square to the next in a tackle.
#[inline]
pub(crate) const fn facing_after_tackle(
    rules: Rules,
    color: Color,
    from: Square,
    to: Square,
) -> Facing {
    if to.row() == from.row() || rules.has(Setting::TacklerForward) {
        color.forward()
    } else if (to.row() > from.row()) == rules.has(Setting::TacklerBack) {
        Facing::North
    } else {
        Facing::South
    }
}

/// R13: whether a goalie without a ball may go back to its circle from `square`.
pub(crate) const fn may_return_from(rules: Rules, color: Color, square: Square) -> bool {
    let is_in_range = rules.has(Setting::ReturnActivation) || square.advance(color) <= 2;
    rules.has(Setting::ReturnAnywhere) || is_activation_square(color, square) && is_in_range
}

/// R14: the game is drawn once this many turns in a row have left the balls where they were.
pub const QUIET_TURN_LIMIT: u32 = 50;

/// R14: the game is drawn when a position stands this many times.
pub(crate) const REPETITION_LIMIT: usize = 3;

/// R15: the facing with which the middle piece of a one-two kicks.
#[inline]
pub(crate) const fn facing_in_one_two(
    rules: Rules,
    color: Color,
    first_kicker: Square,
    middle: Square,
) -> Facing {
    if rules.has(Setting::MiddleForward) {
        color.forward()
    } else if first_kicker.column() > middle.column() {
        Facing::East
    } else if first_kicker.column() < middle.column() {
        Facing::West
    } else if first_kicker.row() < middle.row() {
        Facing::North
    } else {
        Facing::South
    }
}

/// R15: whether the middle piece of a one-two kicks along all eight lines, whatever it faces.
#[inline(always)]
pub(crate) const fn middle_kicks_all_round(rules: Rules) -> bool {
    rules.has(Setting::MiddleAny)
}

/// R16: whether a piece that wins a ball from `origin`, which may be the circle, can only turn.
#[inline(always)]
pub(crate) fn may_only_turn_after(rules: Rules, origin: Square) -> bool {
    rules.has(Setting::ActivationTurn) && origin == Square::CIRCLE
}
