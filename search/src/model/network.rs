//! The network: one quantised hidden layer, run once for each ball, and three outputs.
//!
//! All of it is integer arithmetic, so every CPU gives the same scores.

use std::sync::LazyLock;

use super::CP_PER_LOGIT;
use super::file::is_within;
use super::inputs::{FIRST_INPUTS, INPUTS, NO_INPUT, SURROUNDINGS};
use crate::allocation::boxed;

/// The width of the hidden layer.
pub const HIDDEN: usize = 96;
/// The score, and then its risk and its hope: how far a short search may fall below it or rise above.
pub const OUTPUTS: usize = 3;
/// The number of weights in the file.
pub const STORED: usize = (INPUTS + 1 + OUTPUTS) * HIDDEN + OUTPUTS;
/// The number of weights in a file of `network/1`, which had fewer inputs and gave only the score.
pub(super) const FIRST_STORED: usize = (FIRST_INPUTS + 2) * HIDDEN + 1;
/// The risk and the hope of an evaluation that does not tell them: about their mean.
pub(super) const USUAL_DOUBT: i16 = 45;
/// The stored value of a hidden weight of 1, which is also where a neuron saturates.
pub const HIDDEN_SCALE: i16 = 255;
/// The stored value of an output weight of 1.
pub const OUTPUT_SCALE: i16 = 64;
/// The largest weight at which no sum or product overflows.
pub const WEIGHT_LIMIT: f32 = 1.98;

const _: () = assert!(
    WEIGHT_LIMIT * OUTPUT_SCALE as f32 * HIDDEN_SCALE as f32 <= i16::MAX as f32,
    "a weighed neuron fits 16 bits"
);

const _: () = assert!(
    2 * HIDDEN as i64 * i16::MAX as i64 * HIDDEN_SCALE as i64 <= i32::MAX as i64,
    "the output of both balls fits 32 bits"
);

/// A weight, or a sum of weights, for each neuron.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [i16; HIDDEN]);

impl Row {
    pub(super) const ZERO: Self = Self([0; HIDDEN]);
}

pub(super) struct Network {
    /// A row for each input, and one of zeros for [`NO_INPUT`].
    pub(super) inputs: Box<[Row; NO_INPUT + 1]>,
    pub(super) biases: Row,
    pub(super) outputs: [Row; OUTPUTS],
    output_biases_cp: [i32; OUTPUTS],
}

impl Network {
    pub(super) fn new(weights: &[i16]) -> Self {
        // The table is built now, so that the first search does not pay for it.
        LazyLock::force(&SURROUNDINGS);
        let (rows, rest) = weights.as_chunks::<HIDDEN>();
        let mut inputs: Box<[Row; NO_INPUT + 1]> = boxed(|| Row::ZERO);
        for (input, &row) in inputs.iter_mut().zip(&rows[..INPUTS]) {
            *input = Row(row);
        }
        Self {
            inputs,
            biases: Row(rows[INPUTS]),
            outputs: std::array::from_fn(|output| Row(rows[INPUTS + 1 + output])),
            output_biases_cp: std::array::from_fn(|output| rest[output].into()),
        }
    }

    /// An output, from its weighted sum of all neurons.
    #[inline(always)]
    pub(super) fn centipawns(&self, output: usize, total: i32) -> i32 {
        let one = i64::from(HIDDEN_SCALE).pow(2) * i64::from(OUTPUT_SCALE);
        (i64::from(total) * i64::from(CP_PER_LOGIT) / one) as i32 + self.output_biases_cp[output]
    }
}

/// The weights of a `network/1` in today's layout, in which they give the same scores.
pub(super) fn widen(first: &[i16]) -> Vec<i16> {
    let (inputs, rest) = first.split_at(FIRST_INPUTS * HIDDEN);
    let (biases_and_output, output_bias) = rest.split_at(2 * HIDDEN);
    let new_inputs = vec![0; (INPUTS - FIRST_INPUTS) * HIDDEN];
    let (new_outputs, new_biases) = ([0; (OUTPUTS - 1) * HIDDEN], [USUAL_DOUBT; OUTPUTS - 1]);
    [inputs, &new_inputs, biases_and_output, &new_outputs, output_bias, &new_biases].concat()
}

/// Whether the stored weights keep to [`WEIGHT_LIMIT`].
pub(super) fn is_in_range(weights: &[i16]) -> bool {
    let limit = |scale: i16| (WEIGHT_LIMIT * f32::from(scale)).round() as i16;
    let (hidden, output) = weights.split_at((INPUTS + 1) * HIDDEN);
    is_within(hidden, limit(HIDDEN_SCALE))
        && is_within(&output[..OUTPUTS * HIDDEN], limit(OUTPUT_SCALE))
}
