//! Computes the offside line from the bitboards.

use fearless_simd::Simd;

use super::lanes::Lanes;
use crate::board::{Bitboard, Color, Square};
use crate::rules::Rules;
use crate::rulings::{self, CIRCLE_ADVANCE};

const LAST_ROW: u8 = Square::ROWS - 1;

/// How far from its own goal line `us` is onside wherever the kicker stands.
#[inline(always)]
pub(crate) fn offside_line<S: Simd>(
    simd: S,
    rules: Rules,
    theirs: &Bitboard,
    goalie: Square,
    us: Color,
) -> u8 {
    let rows = Lanes::load(simd, theirs).filled_rows();
    let (deepest, second) = match us {
        Color::White => two_deepest(theirs, rows, |rows| 15 - rows.leading_zeros() as i32 / 2),
        Color::Black => {
            let (first, second) =
                two_deepest(theirs, rows, |rows| rows.trailing_zeros() as i32 / 2);
            (15 - first, 15 - second)
        }
    };
    let circle = i32::from(Square::ROWS - CIRCLE_ADVANCE);
    let circle_counts = goalie == Square::CIRCLE && rulings::circle_counts_for_offside(rules);
    let line = if circle_counts { circle.min(deepest).max(second) } else { second };
    // Lanes count from 1, and a missing opponent leaves the line off the board.
    if line < 1 { LAST_ROW } else { line as u8 - 1 }
}

/// The lanes of the two deepest pieces, where `deepest_of` picks a lane from a mask of rows.
#[inline(always)]
fn two_deepest(pieces: &Bitboard, rows: u32, deepest_of: impl Fn(u32) -> i32) -> (i32, i32) {
    let deepest = deepest_of(rows);
    let lane = deepest as usize % 16;
    let is_shared = pieces.0[lane] & pieces.0[lane].wrapping_sub(1) != 0;
    let others = if is_shared { rows } else { rows & !(0b11 << (2 * lane)) };
    (deepest, deepest_of(others))
}
