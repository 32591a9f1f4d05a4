//! The rules that take numbers, and the numbered rulings of `docs/rules.md`.
//!
//! The generator builds its tables from these functions and the step checker calls them, so a
//! corrected ruling is a change here. R2 needs no function: a [`Ball`](crate::Ball) has no
//! owner, and no square holds two.

use crate::board::{Color, Direction, Facing, Role, Square};

/// The number of this set of rulings, as archives name it in their `Rules` tag.
pub const RULES_VERSION: u32 = 1;

/// The field pieces of a full side.
pub(crate) const FIELD_PIECES: usize = 10;

/// How far a piece without a ball may travel along a line.
#[inline(always)]
pub(crate) const fn move_range(color: Color, direction: Direction) -> u8 {
    if direction.progress(color.forward()) > 0 { 3 } else { 2 }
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

/// R4: whether a carrier may kick along a line.
pub(crate) const fn is_in_view(facing: Facing, direction: Direction) -> bool {
    direction.progress(facing) >= 0
}

/// R5: whether the opponent's goalie, standing on a kick's line, ends that line.
#[inline]
pub(crate) const fn goalie_stops_kick(goalie: Square, is_shot: bool) -> bool {
    is_shot || goalie.is_goal()
}

/// R6: the rows between a goalie in its circle and its own goal line, for offside.
pub(crate) const CIRCLE_ADVANCE: u8 = 1;

/// R7: whether a kick is too long for a collect or a one-two to continue it.
pub(crate) const fn is_end_to_end(from: Square, to: Square) -> bool {
    (from.is_in_end_of(Color::White) && to.is_in_end_of(Color::Black))
        || (from.is_in_end_of(Color::Black) && to.is_in_end_of(Color::White))
}

/// R8: whether offside binds a collector as it binds a receiver.
pub(crate) const COLLECTOR_MUST_BE_ONSIDE: bool = true;

/// R9: whether a chip may follow a chip in a one-two.
pub(crate) const MAY_CHIP_TWICE: bool = false;

/// R10: whether a carrier can be tackled by the piece one step from it in `direction`.
pub(crate) const fn may_tackle_from(carrier_facing: Facing, direction: Direction) -> bool {
    is_in_view(carrier_facing, direction)
}

/// R11: the facing of a piece that went from one square to the next in a tackle.
#[inline]
pub(crate) const fn facing_after_tackle(color: Color, from: Square, to: Square) -> Facing {
    if to.row() > from.row() {
        Facing::North
    } else if to.row() < from.row() {
        Facing::South
    } else {
        color.forward()
    }
}

/// R12: whether a follow-up turn may name the facing that the piece already has.
pub(crate) const FOLLOW_UP_MAY_KEEP_FACING: bool = true;

/// R13: whether a goalie without a ball may go back to its circle from `square`.
pub(crate) const fn may_return_from(color: Color, square: Square) -> bool {
    is_activation_square(color, square)
}

/// R14: the game is drawn once this many turns in a row have left the balls where they were.
pub const QUIET_TURN_LIMIT: u32 = 50;

/// R14: the game is drawn when a position stands this many times.
pub(crate) const REPETITION_LIMIT: usize = 3;

/// R15: the facing with which the middle piece of a one-two kicks.
#[inline]
pub(crate) const fn facing_in_one_two(first_kicker: Square, middle: Square) -> Facing {
    if first_kicker.column() > middle.column() {
        Facing::East
    } else if first_kicker.column() < middle.column() {
        Facing::West
    } else if first_kicker.row() < middle.row() {
        Facing::North
    } else {
        Facing::South
    }
}
