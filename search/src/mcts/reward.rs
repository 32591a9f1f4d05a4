//! Converts between scores and rewards, which run from 0 for a loss to 1 for a win.
//!
//! Only arithmetic that IEEE 754 fixes is used in a playout, so a search is the same everywhere.

use crate::value::Value;
use taka_model::CP_PER_LOGIT;

pub(super) const DRAW: f32 = 0.5;

/// Close to `e^x`, for `x` at or below zero.
#[inline(always)]
pub(super) fn decay(x: f32) -> f32 {
    const SQUARINGS: u32 = 6;
    /// Far enough down to count as nothing, and short of denormal numbers, which are slow.
    const LEAST: f32 = -40.0;
    // `max` would mind NaN, which is a library call in WebAssembly.
    let x = if x > LEAST { x } else { LEAST };
    let mut power = 1.0 / (1.0 - x / f32::from(1_u8 << SQUARINGS));
    for _ in 0..SQUARINGS {
        power *= power;
    }
    power
}

#[inline(always)]
pub(super) fn from_value(value: Value) -> f32 {
    let logit = value.get() as f32 / CP_PER_LOGIT as f32;
    let favourite = 1.0 / (1.0 + decay(-logit.abs()));
    if logit >= 0.0 { favourite } else { 1.0 - favourite }
}

pub(super) fn to_value(reward: f32) -> Value {
    const MAX_CP: i32 = 2048;
    let (mut low, mut high) = (-MAX_CP, MAX_CP);
    while low < high {
        let middle = (low + high).div_euclid(2);
        if from_value(Value::estimate(middle)) < reward { low = middle + 1 } else { high = middle }
    }
    Value::estimate(low)
}
