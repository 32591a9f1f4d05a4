//! What the project's own search needs of the bitboards. None of it is part of the API.

use fearless_simd::{Level, dispatch};

pub use crate::Effect;
use crate::Rules;
pub use crate::board::Bitboard;
use crate::generate::regions::Regions;
use crate::generate::{Lanes, lines};
pub use crate::threat::Threat;
use crate::{Ball, Color, Facing, Position, Square, Turn, TurnList};
use lines::Aim;

/// Fills `list` with one turn for each position that can come next, goals aside.
pub fn distinct_turns(position: &Position, list: &mut TurnList) {
    list.refill(position, true);
}

/// A side's pieces on the board.
#[inline(always)]
pub fn side(position: &Position, color: Color) -> &Bitboard {
    position.side(color)
}

/// The squares from which a side may shoot and that have a line to the goal.
#[inline(always)]
pub fn shooting_squares(color: Color) -> &'static Bitboard {
    &Regions::of(color).shooting
}

/// The squares from which a carrier can be tackled.
#[inline(always)]
pub fn tackle_zone(carrier: Square, facing: Facing) -> &'static Bitboard {
    lines::tackle_zone(Rules::STANDARD, carrier, facing)
}

/// The squares from which a piece could move to `to` on an empty board.
#[inline(always)]
pub fn move_origins(color: Color, to: Square) -> &'static Bitboard {
    lines::move_origins(Rules::STANDARD, color, to)
}

/// The squares on the lines that a carrier could kick along on an empty board.
#[inline(always)]
pub fn view(carrier: Square, facing: Facing) -> Bitboard {
    let [first, last] = lines::rays(carrier, Aim::facing(Rules::STANDARD, facing).lines());
    *first | *last
}

/// The teammates that a carrier of `color` can pass to, if `line` is its [`offside_line`]. It
/// overlooks the other ball and the opposing goalie.
#[inline(always)]
pub fn receivers(
    position: &Position,
    color: Color,
    carrier: Square,
    facing: Facing,
    line: u8,
) -> Bitboard {
    let open = Aim::facing(Rules::STANDARD, facing).lines()
        & !ring(&(position.ours | position.theirs), carrier);
    let [first, last] = lines::rays(carrier, open);
    let reach = *first | *last | *Aim::facing(Rules::STANDARD, facing).neighbours(carrier);
    reach & *position.side(color) & *rows_up_to(color, line.max(carrier.advance(color)))
}

/// The neighbours of a square that are in `pieces`: a bit for each, from north-west to south-east.
#[inline(always)]
pub fn ring(pieces: &Bitboard, square: Square) -> u8 {
    pieces.ring(square)
}

/// Whether a carrier has any of a [`ring`] in its view.
#[inline(always)]
pub fn is_any_in_view(ring: u8, facing: Facing) -> bool {
    ring & Aim::facing(Rules::STANDARD, facing).lines() != 0
}

/// Whether the first four turns differ only in the last facing, in the order of [`Facing::ALL`].
#[inline(always)]
pub fn begins_with_four_facings(turns: &[Turn]) -> bool {
    turns
        .first()
        .and_then(|first| first.facing_variants())
        .is_some_and(|four| turns.starts_with(&four))
}

/// The two balls, or a lone ball twice.
#[inline(always)]
pub fn both_balls(position: &Position) -> [Ball; 2] {
    let [first, second] = position.balls;
    [first, if second == Ball::ABSENT { first } else { second }]
}

/// The eight squares around one.
#[inline(always)]
pub fn surroundings(square: Square) -> &'static Bitboard {
    lines::neighbours(square)
}

/// Some squares and all their neighbours, margin included.
#[inline(always)]
pub fn grown(set: &Bitboard) -> Bitboard {
    dispatch!(Level::baseline(), simd => Lanes::load(simd, set).grown().store())
}

/// The furthest of some squares from a side's own goal line, in rows. Zero if there are none.
#[inline(always)]
pub fn furthest_advance(set: &Bitboard, color: Color) -> u8 {
    let rows = dispatch!(Level::baseline(), simd => Lanes::load(simd, set).filled_rows());
    // Each row has two bits, and each end of the board an empty row beyond it.
    let unused = if color == Color::White { rows.leading_zeros() } else { rows.trailing_zeros() };
    Square::ROWS.saturating_sub(unused as u8 / 2)
}

/// The rows up to `advance` from a side's own goal line.
#[inline(always)]
pub fn rows_up_to(color: Color, advance: u8) -> &'static Bitboard {
    Regions::of(color).advanced_up_to(advance)
}

/// Where a turn's last step ends: `None` for the circle.
#[inline(always)]
pub fn target(turn: Turn) -> Option<Square> {
    (turn.to() != Square::CIRCLE).then_some(turn.to())
}

/// The ball as a turn that plays one leaves it.
#[inline(always)]
pub fn ball_after(turn: Turn) -> Ball {
    turn.ball_after()
}

/// How far from its own goal line a side is onside wherever its kicker stands.
#[inline(always)]
pub fn offside_line(position: &Position, color: Color) -> u8 {
    position.offside_line(color)
}

/// A turn as a number that is never zero.
#[inline(always)]
pub fn pack(turn: Turn) -> u32 {
    turn.to_bits()
}

/// The turn that [`pack`] gave this number for.
#[inline(always)]
pub fn unpack(bits: u32) -> Option<Turn> {
    Turn::from_bits(bits)
}

/// A square's bit in a bitboard: 16 to a row, from row 1 at 16, with column a at 3.
#[inline(always)]
pub fn slot(square: Square) -> u8 {
    square.slot() as u8
}

/// Whether two turns differ at most in their target and their last facing.
#[inline(always)]
pub fn share_stem(first: Turn, second: Turn) -> bool {
    first.shares_stem(second)
}

/// What a turn does to the board.
#[inline(always)]
pub fn effect(turn: Turn) -> Effect {
    turn.effect()
}
