//! The loops over a node's logits and priors, written so that they are vectorised.

use std::f32::consts::LOG2_E;

use fearless_simd::{Level, dispatch};

use super::node::Untried;

/// An action's prior is overwritten with this when it is tried. No other is as low.
pub(super) const TRIED: f32 = 0.0;

/// The least that an action's odds are against the likeliest's, as a power of two. It keeps priors
/// above [`TRIED`], and clear of denormal numbers, which are slow.
const LEAST_POWER: f32 = -80.0;
const LANES: usize = 8;

/// Every logit is minus infinity.
pub(super) struct AllExcluded;

/// The first logit that is NaN or plus infinity.
pub(super) fn first_unusable(logits: &[f32]) -> Option<f32> {
    let is_usable = |logit: f32| logit < f32::INFINITY;
    let usable = dispatch!(Level::new(), _ => {
        logits.iter().map(|&logit| u32::from(is_usable(logit))).sum::<u32>()
    });
    if usable as usize == logits.len() {
        return None;
    }
    logits.iter().copied().find(|&logit| !is_usable(logit))
}

/// Turns logits into probabilities, none of which is zero.
pub(super) fn softmax(row: &mut [f32]) -> Result<(), AllExcluded> {
    dispatch!(Level::new(), _ => {
        let top = reduce(row, f32::NEG_INFINITY, |top, next| if next > top { next } else { top });
        if top == f32::NEG_INFINITY {
            return Err(AllExcluded);
        }
        for number in row.iter_mut() {
            *number = power_of_two(((*number - top) * LOG2_E).max(LEAST_POWER));
        }
        let scale = 1.0 / reduce(row, 0.0, |sum, next| sum + next);
        for number in row.iter_mut() {
            *number *= scale;
        }
        Ok(())
    })
}

/// The first of the highest priors, unless all are [`TRIED`].
pub(super) fn likeliest(priors: &[f32]) -> Option<Untried> {
    // Numbers that are not negative are in the order of their bits.
    dispatch!(Level::new(), _ => {
        let top = priors.iter().fold(0, |top, prior| top.max(prior.to_bits()));
        let mut edge = u32::MAX;
        for (place, prior) in (0..).zip(priors) {
            edge = edge.min(if prior.to_bits() == top { place } else { u32::MAX });
        }
        (top != TRIED.to_bits()).then(|| Untried { edge: edge as usize, prior: f32::from_bits(top) })
    })
}

/// Combines lane by lane, and so in the same order on every CPU.
#[inline(always)]
fn reduce(row: &[f32], neutral: f32, combine: impl Fn(f32, f32) -> f32) -> f32 {
    let (vectors, rest) = row.as_chunks::<LANES>();
    let mut lanes = [neutral; LANES];
    for vector in vectors {
        for lane in 0..LANES {
            lanes[lane] = combine(lanes[lane], vector[lane]);
        }
    }
    lanes.iter().chain(rest).fold(neutral, |so_far, &next| combine(so_far, next))
}

/// `2^power` to five digits, for a power from [`LEAST_POWER`] to 0.
#[inline(always)]
fn power_of_two(power: f32) -> f32 {
    const FRACTION_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    /// Adding this rounds a number, and leaves the result in the lowest bits.
    const ROUNDER: f32 = (3 << (FRACTION_BITS - 1)) as f32;
    let rounded = power + ROUNDER;
    let x = (power - (rounded - ROUNDER)) * std::f32::consts::LN_2;
    let series =
        1.0 + x * (1.0 + x * (0.5 + x * (1.0 / 6.0 + x * (1.0 / 24.0 + x * (1.0 / 120.0)))));
    f32::from_bits(series.to_bits().wrapping_add(rounded.to_bits() << FRACTION_BITS))
}
