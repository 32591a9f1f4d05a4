//! The hash function of the history and correction tables, where two keys may share an entry.

use taka_movegen::Color;

/// An index of `bits` bits. The two colours never share one for the same key.
pub(super) fn index(key: u32, color: Color, bits: u32) -> usize {
    const SCRAMBLE: u32 = 0x9e37_79b1;
    (key.wrapping_mul(SCRAMBLE) >> (u32::BITS - bits)) as usize ^ color as usize
}
