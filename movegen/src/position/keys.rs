//! Zobrist keys, whose exclusive-or is a position's hash.

use crate::board::{Ball, Color, Role, Square, each, each_square};
use crate::rules::Rules;

pub(super) const BLACK_TO_PLAY: u64 = mix(0);

/// A goalie in its circle has no key.
static PIECES: [[[u64; Square::SLOTS]; 2]; 2] = {
    let mut keys = [[[0; Square::SLOTS]; 2]; 2];
    let mut counter = Ball::SLOTS;
    each!(color in Color::ALL => {
        each!(role in [Role::Field, Role::Goalie] => {
            each_square!(square => {
                counter += 1;
                keys[color as usize][role as usize][square.slot()] = mix(counter);
            });
        });
    });
    keys
};

static BALLS: [u64; Ball::SLOTS] = {
    let mut keys = [0; Ball::SLOTS];
    let mut slot = 0;
    while slot < Ball::SLOTS {
        keys[slot] = mix(slot + 1);
        slot += 1;
    }
    keys
};

/// The `SplitMix64` generator's output number `counter`.
const fn mix(counter: usize) -> u64 {
    let mut bits = (counter as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// The standard set has no key. The others' counters lie beyond those of the pieces and balls.
pub(super) fn rules(rules: Rules) -> u64 {
    if rules.is_standard() { 0 } else { mix(usize::from(rules.to_bits()) << u16::BITS) }
}

#[inline(always)]
pub(super) fn piece(color: Color, role: Role, square: Square) -> u64 {
    PIECES[color as usize][role as usize][square.slot()]
}

#[inline(always)]
pub(super) fn shift(color: Color, role: Role, from: Square, to: Square) -> u64 {
    piece(color, role, from) ^ piece(color, role, to)
}

#[inline(always)]
pub(super) fn ball(ball: Ball) -> u64 {
    BALLS[ball.slot()]
}
