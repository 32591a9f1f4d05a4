//! Computes the offside line from the bitboards.

use fearless_simd::Simd;

use super::lanes::Lanes;
use crate::board::{Bitboard, Color, Square};
use crate::rules::Rules;
use crate::rulings::{self, CIRCLE_ADVANCE};

const LAST_ROW: u8 = Square::ROWS - 1;
/// For each attacker, the row on which the opposing circle counts, as [`Lanes::filled_rows`] has it.
const CIRCLE_ROWS: [u32; 2] =
    [0b11 << (2 * (Square::ROWS - CIRCLE_ADVANCE)), 0b11 << (2 * (CIRCLE_ADVANCE + 1))];

/// How far from its own goal line `us` is onside wherever the kicker stands.
#[inline(always)]
pub(crate) fn offside_line<S: Simd>(
    simd: S,
    rules: Rules,
    theirs: &Bitboard,
    goalie: Square,
    us: Color,
) -> u8 {
    let theirs = Lanes::load(simd, theirs);
    let (mut filled, mut shared) = (theirs.filled_rows(), theirs.shared_rows());
    if goalie == Square::CIRCLE && rulings::circle_counts_for_offside(rules) {
        let circle = CIRCLE_ROWS[us as usize];
        (filled, shared) = (filled | circle, shared | filled & circle);
    }
    // The second-last opponent shares the deepest row, or else is on the deepest of the others.
    let lanes_beyond = match us {
        Color::White => {
            let others = filled & (u32::MAX >> 2).wrapping_shr(filled.leading_zeros());
            (others | shared).leading_zeros() / 2
        }
        Color::Black => {
            let others = filled & (u32::MAX << 2).wrapping_shl(filled.trailing_zeros());
            (others | shared).trailing_zeros() / 2
        }
    };
    // Without two opponents this wraps, and nobody is offside.
    Square::ROWS.wrapping_sub(lanes_beyond as u8).min(LAST_ROW)
}
