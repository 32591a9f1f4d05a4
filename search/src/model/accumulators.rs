//! Runs the network, starting from the sums of earlier positions.
//!
//! A search scores positions that are much alike, so each needs only a few rows added and taken
//! away, and the search needs no hooks for making and unmaking turns.

use fearless_simd::prelude::SimdBase;
use fearless_simd::{Level, Simd, dispatch, i16x32, i32x16};
use taka_movegen::{Bitboard, ByColor, Position};

use super::changes::{Change, Changes};
use super::inputs::{AroundBall, Board, Inputs};
use super::network::{HIDDEN, HIDDEN_SCALE, Network, Row};
use super::perspective::SIDES;
use crate::allocation::boxed;

const LANES: usize = 32;
const VECTORS: usize = HIDDEN / LANES;

/// The accumulators that are kept for balls. It is prime, so that settings spread evenly over them.
const BALL_ACCUMULATORS: usize = 251;

/// The pieces last seen, and the sum of their rows.
#[derive(Clone, Copy)]
struct Accumulator {
    pieces: [Bitboard; SIDES],
    sums: Row,
}

impl Default for Accumulator {
    fn default() -> Self {
        Self { pieces: [Bitboard::EMPTY; SIDES], sums: Row::ZERO }
    }
}

impl Accumulator {
    /// The sum of the rows of all `inputs`. Only the pieces' part is kept: the other inputs change
    /// so often that adding them afresh costs less than asking whether they have.
    #[inline(always)]
    fn update<S: Simd>(&mut self, simd: S, network: &Network, inputs: &impl Inputs) -> Sums<S> {
        let (mut sums, pieces) = (Sums::load(simd, &self.sums), inputs.pieces());
        for Change { waits, slot, sign } in Changes::new(simd, pieces, &self.pieces) {
            sums.add_times(&network.inputs[inputs.of_piece(waits, slot)], sign);
        }
        *self = Self { pieces: *pieces, sums: sums.store() };
        for &input in inputs.singles() {
            sums.add(&network.inputs[input]);
        }
        sums
    }
}

/// An accumulator for the board as each side sees it, and a cache of them for the balls.
pub(super) struct Accumulators {
    boards: ByColor<Accumulator>,
    balls: Box<[Accumulator; BALL_ACCUMULATORS]>,
    /// The [setting](AroundBall::setting) for which each of `balls` holds.
    settings: [u16; BALL_ACCUMULATORS],
}

impl Default for Accumulators {
    fn default() -> Self {
        let balls = boxed(Accumulator::default());
        Self { boards: ByColor::default(), balls, settings: [0; BALL_ACCUMULATORS] }
    }
}

impl Accumulators {
    #[inline]
    pub(super) fn evaluate(&mut self, network: &Network, position: &Position) -> i32 {
        dispatch!(Level::new(), simd => self.evaluate_with(simd, network, position))
    }

    #[inline(always)]
    fn evaluate_with<S: Simd>(&mut self, simd: S, network: &Network, position: &Position) -> i32 {
        let board = &mut self.boards[position.side_to_play()];
        let mut common = board.update(simd, network, &Board::new(position));
        common.add(&network.biases);
        let (common, mut total) = (common.store(), i32x16::splat(simd, 0));
        for ball in position.balls() {
            let inputs = AroundBall::new(position, ball);
            let mut sums = self.for_setting(inputs.setting()).update(simd, network, &inputs);
            sums.add(&common);
            total += sums.weigh(&network.output);
        }
        network.centipawns(total.reduce_sum())
    }

    #[inline(always)]
    fn for_setting(&mut self, setting: usize) -> &mut Accumulator {
        let place = setting % BALL_ACCUMULATORS;
        if usize::from(self.settings[place]) != setting {
            (self.settings[place], self.balls[place]) = (setting as u16, Accumulator::default());
        }
        &mut self.balls[place]
    }
}

/// The hidden layer before its activation, in registers.
///
/// Its loops count, because a `zip` is not always inlined into code built for another CPU.
#[derive(Clone, Copy)]
struct Sums<S: Simd>([i16x32<S>; VECTORS]);

impl<S: Simd> Sums<S> {
    #[inline(always)]
    fn load(simd: S, row: &Row) -> Self {
        let mut sums = Self([i16x32::splat(simd, 0); VECTORS]);
        sums.add(row);
        sums
    }

    #[inline(always)]
    fn store(self) -> Row {
        let mut row = Row::ZERO;
        for vector in 0..VECTORS {
            row.0.as_chunks_mut().0[vector] = self.0[vector].to_array();
        }
        row
    }

    #[inline(always)]
    fn vector(&self, row: &Row, vector: usize) -> i16x32<S> {
        i16x32::load_array_ref(self.0[0].simd, &row.0.as_chunks().0[vector])
    }

    #[inline(always)]
    fn add(&mut self, row: &Row) {
        for vector in 0..VECTORS {
            self.0[vector] += self.vector(row, vector);
        }
    }

    /// Adds or takes away a row. A multiplication is quicker than a branch that is hard to foresee.
    #[inline(always)]
    fn add_times(&mut self, row: &Row, sign: i16) {
        for vector in 0..VECTORS {
            self.0[vector] += self.vector(row, vector) * sign;
        }
    }

    /// The weighted sum of the neurons, each clipped and squared. Weighing before the second
    /// multiplication keeps the first within 16 bits.
    #[inline(always)]
    fn weigh(self, output: &Row) -> i32x16<S> {
        let simd = self.0[0].simd;
        let mut total = i32x16::splat(simd, 0);
        for vector in 0..VECTORS {
            let clipped = self.0[vector].max(0).min(HIDDEN_SCALE);
            let weighed = clipped * self.vector(output, vector);
            total += simd.pairwise_dot_product_i16x32(weighed, clipped);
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
