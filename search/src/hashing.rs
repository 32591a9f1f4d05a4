//! Multiplicative hashing, by the golden ratio.

use taka_movegen::Color;

/// Spreads a small number over the high bits, so that it can be mixed into a position's hash.
#[inline(always)]
pub(crate) fn scramble(number: u64) -> u64 {
    const FACTOR: u64 = 0x9e37_79b9_7f4a_7c15;
    number.wrapping_mul(FACTOR)
}

/// Makes every bit depend on every bit of `number`, for drawing lots.
pub(crate) fn mix(number: u64) -> u64 {
    let fold = |number: u64| number ^ number >> u32::BITS;
    fold(scramble(fold(scramble(fold(number)))))
}

/// An index of `bits` bits, for a table in which two keys may share an entry. The two colours never
/// share one for the same key.
pub(crate) fn index(key: u32, color: Color, bits: u32) -> usize {
    const FACTOR: u32 = 0x9e37_79b1;
    (key.wrapping_mul(FACTOR) >> (u32::BITS - bits)) as usize ^ color as usize
}
