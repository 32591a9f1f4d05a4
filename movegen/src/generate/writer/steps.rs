//! A lookup table from a set of neighbouring squares to their offsets, for writing dribbles.

use super::FACINGS;

/// For each [block](crate::board::Bitboard::block_around), the offsets of its squares from its
/// centre, each once for every facing.
pub(super) static STEPS: [[i8; 8 * FACINGS]; 512] = {
    const CENTRE: usize = 4;
    let (mut steps, mut block) = ([[0; 8 * FACINGS]; 512], 0);
    while block < steps.len() {
        let (mut left, mut len) = (block & !(1 << CENTRE), 0);
        while left != 0 {
            let place = left.trailing_zeros() as i8;
            steps[block][len] = 16 * (place / 3 - 1) + place % 3 - 1;
            len += 1;
            if len % FACINGS == 0 {
                left &= left - 1;
            }
        }
        block += 1;
    }
    steps
};
