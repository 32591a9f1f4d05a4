//! The network: one quantised hidden layer, run once for each ball, and one output.
//!
//! All of it is integer arithmetic, so every CPU gives the same scores.

use std::sync::LazyLock;

use fearless_simd::prelude::SimdBase;
use fearless_simd::{Level, Simd, dispatch, i16x16, i32x8};
use taka_movegen::{ByColor, Color, Position};

use super::CP_PER_LOGIT;
use super::file::is_within;
use super::inputs::{AroundBall, Board, INPUTS, Inputs, SURROUNDINGS};

/// The width of the hidden layer.
pub const HIDDEN: usize = 96;
/// The number of weights in the file.
pub const STORED: usize = (INPUTS + 2) * HIDDEN + 1;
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

const LANES: usize = 16;
const VECTORS: usize = HIDDEN / LANES;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Row([[i16; LANES]; VECTORS]);

impl Row {
    const ZERO: Self = Self([[0; LANES]; VECTORS]);
}

pub(super) struct Network {
    inputs: Vec<Row>,
    biases: Row,
    output: Row,
    output_bias_cp: i32,
}

impl Network {
    pub(super) fn new(weights: &[i16]) -> Self {
        // The table is built now, so that the first search does not pay for it.
        LazyLock::force(&SURROUNDINGS);
        let (rows, rest) = weights.as_chunks::<HIDDEN>();
        let row = |&weights: &[i16; HIDDEN]| Row(bytemuck::cast(weights));
        Self {
            inputs: rows[..INPUTS].iter().map(row).collect(),
            biases: row(&rows[INPUTS]),
            output: row(&rows[INPUTS + 1]),
            output_bias_cp: rest[0].into(),
        }
    }
}

/// Whether the stored weights keep to [`WEIGHT_LIMIT`].
pub(super) fn is_in_range(weights: &[i16]) -> bool {
    let limit = |scale: i16| (WEIGHT_LIMIT * f32::from(scale)).round() as i16;
    let (hidden, output) = weights.split_at((INPUTS + 1) * HIDDEN);
    is_within(hidden, limit(HIDDEN_SCALE)) && is_within(&output[..HIDDEN], limit(OUTPUT_SCALE))
}

/// The inputs last seen, and the sum of their rows.
#[derive(Default)]
struct Accumulator<I> {
    inputs: I,
    sums: Row,
}

impl<I: Inputs> Accumulator<I> {
    #[inline(always)]
    fn update<S: Simd>(&mut self, simd: S, rows: &[Row], inputs: I, us: Color) -> Sums<S> {
        if !inputs.is_close_to(&self.inputs) {
            (self.inputs, self.sums) = (I::default(), Row::ZERO);
        }
        let mut sums = Sums::load(simd, &self.sums);
        inputs.differences(
            &self.inputs,
            us,
            #[inline(always)]
            |input, is_added| {
                if is_added { sums.add(&rows[input]) } else { sums.subtract(&rows[input]) }
            },
        );
        (self.inputs, self.sums) = (inputs, sums.store());
        sums
    }
}

/// For each side to play, an accumulator for the board and one for each ball.
///
/// A search scores positions that are much alike, so each needs only a few rows added and taken
/// away, and the search needs no hooks for making and unmaking turns.
#[derive(Default)]
pub(super) struct Accumulators(ByColor<(Accumulator<Board>, [Accumulator<AroundBall>; 2])>);

impl Accumulators {
    pub(super) fn evaluate(&mut self, network: &Network, position: &Position) -> i32 {
        dispatch!(Level::new(), simd => self.evaluate_with(simd, network, position))
    }

    #[inline(always)]
    fn evaluate_with<S: Simd>(&mut self, simd: S, network: &Network, position: &Position) -> i32 {
        let us = position.side_to_play();
        let (board, balls) = &mut self.0[us];
        let mut common = board.update(simd, &network.inputs, Board::new(position), us);
        common.add(&network.biases);
        let (common, mut total) = (common.store(), i32x8::splat(simd, 0));
        for (place, ball) in position.balls().enumerate() {
            let mut sums =
                balls[place].update(simd, &network.inputs, AroundBall::new(position, ball), us);
            sums.add(&common);
            total += sums.weigh(&network.output);
        }
        let one = i64::from(HIDDEN_SCALE).pow(2) * i64::from(OUTPUT_SCALE);
        (i64::from(total.reduce_sum()) * i64::from(CP_PER_LOGIT) / one) as i32
            + network.output_bias_cp
    }
}

/// The hidden layer before its activation, in registers.
///
/// Its loops count, because a `zip` is not always inlined into code built for another CPU.
#[derive(Clone, Copy)]
struct Sums<S: Simd>([i16x16<S>; VECTORS]);

impl<S: Simd> Sums<S> {
    #[inline(always)]
    fn load(simd: S, row: &Row) -> Self {
        let mut sums = Self([i16x16::splat(simd, 0); VECTORS]);
        sums.add(row);
        sums
    }

    #[inline(always)]
    fn store(self) -> Row {
        let mut row = Row::ZERO;
        for vector in 0..VECTORS {
            row.0[vector] = self.0[vector].to_array();
        }
        row
    }

    #[inline(always)]
    fn vector(&self, row: &Row, vector: usize) -> i16x16<S> {
        i16x16::load_array_ref(self.0[0].simd, &row.0[vector])
    }

    #[inline(always)]
    fn add(&mut self, row: &Row) {
        for vector in 0..VECTORS {
            self.0[vector] += self.vector(row, vector);
        }
    }

    #[inline(always)]
    fn subtract(&mut self, row: &Row) {
        for vector in 0..VECTORS {
            self.0[vector] -= self.vector(row, vector);
        }
    }

    /// The weighted sum of the neurons, each clipped and squared. Weighing before the second
    /// multiplication keeps the first within 16 bits.
    #[inline(always)]
    fn weigh(self, output: &Row) -> i32x8<S> {
        let simd = self.0[0].simd;
        let mut total = i32x8::splat(simd, 0);
        for vector in 0..VECTORS {
            let clipped = self.0[vector].max(0).min(HIDDEN_SCALE);
            let weighed = clipped * self.vector(output, vector);
            total += simd.pairwise_dot_product_i16x16(weighed, clipped);
        }
        total
    }
}

#[cfg(test)]
mod tests {
    use super::{Accumulators, Level, Position, dispatch};

    #[test]
    fn an_updated_score_equals_a_fresh_one_on_the_portable_path() {
        let (mut kept, mut position) = (Accumulators::default(), Position::start());
        let network = &crate::Model::built_in().0.network;
        for ply in 0..5_000 {
            let fresh = dispatch!(Level::baseline(), simd => Accumulators::default().evaluate_with(simd, network, &position));
            assert_eq!(kept.evaluate(network, &position), fresh, "{position}");
            let turns = position.turns();
            position = match (position.hash() ^ ply).checked_rem(turns.len() as u64) {
                Some(choice) => position.play_unchecked(turns[choice as usize]),
                None => Position::start(),
            };
        }
    }
}
