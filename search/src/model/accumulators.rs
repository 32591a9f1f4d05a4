//! Runs the network, starting from the sums of earlier positions.
//!
//! A search scores positions that are much alike, so each needs only a few rows added and taken
//! away, and the search needs no hooks for making and unmaking turns.

use fearless_simd::prelude::SimdBase;
use fearless_simd::{Level, Simd, dispatch, i16x32, i32x16};
use taka_movegen::{Bitboard, ByColor, Position};

use super::chances::Chances;
use super::changes::{Change, Changes};
use super::inputs::{AroundBall, Board, Inputs};
use super::network::{HIDDEN, HIDDEN_SCALE, Network, OUTPUTS, Row};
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
    /// The sum of the rows of the pieces of `inputs`. The other inputs change so often that adding
    /// them afresh costs less than asking whether they have.
    // WebAssembly has too few registers for these sums and its caller's values together.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn update<S: Simd>(&mut self, simd: S, network: &Network, inputs: &impl Inputs) -> &Row {
        let changes = Changes::new(simd, inputs.pieces(), &self.pieces);
        self.pieces = *inputs.pieces();
        let mut sums = [i16x32::splat(simd, 0); VECTORS];
        for (place, sum) in sums.iter_mut().enumerate() {
            *sum = vector(simd, &self.sums, place);
        }
        for Change { waits, slot, sign } in changes {
            let row = &network.inputs[inputs.of_piece(waits, slot)];
            for (place, sum) in sums.iter_mut().enumerate() {
                // A multiplication is quicker than a branch that is hard to foresee.
                *sum += vector(simd, row, place) * sign;
            }
        }
        for (place, sum) in sums.iter().enumerate() {
            self.sums.0.as_chunks_mut().0[place] = sum.to_array();
        }
        &self.sums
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
        let balls = boxed(Accumulator::default);
        Self { boards: ByColor::default(), balls, settings: [0; BALL_ACCUMULATORS] }
    }
}

impl Accumulators {
    /// The network's outputs, in centipawns.
    #[inline]
    pub(super) fn evaluate(&mut self, network: &Network, position: &Position) -> [i32; OUTPUTS] {
        dispatch!(Level::new(), simd => self.evaluate_with(simd, network, position))
    }

    #[inline(always)]
    fn evaluate_with<S: Simd>(
        &mut self,
        simd: S,
        network: &Network,
        position: &Position,
    ) -> [i32; OUTPUTS] {
        let chances = Chances::new(simd, position);
        let (board, mut common) = (Board::new(position, &chances), Row::ZERO);
        let pieces = self.boards[position.side_to_play()].update(simd, network, &board);
        add_up(simd, network, [pieces, &network.biases], &board.singles, &mut common);
        let mut totals = [i32x16::splat(simd, 0); OUTPUTS];
        for number in 0..position.balls().count() {
            let inputs = AroundBall::new(position, &chances, number);
            let pieces = self.for_setting(inputs.setting()).update(simd, network, &inputs);
            weigh(simd, network, [pieces, &common], &inputs, &mut totals);
        }
        let mut outputs = [0; OUTPUTS];
        for (output, cp) in outputs.iter_mut().enumerate() {
            *cp = network.centipawns(output, totals[output].reduce_sum());
        }
        outputs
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

/// A sum for each neuron. The sums wrap, which no trained weights bring about.
type Sums<S> = [i16x32<S>; VECTORS];

#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn add_up<S: Simd>(
    simd: S,
    network: &Network,
    rows: [&Row; 2],
    inputs: &[usize; 8],
    total: &mut Row,
) {
    let sums = sum(simd, network, rows, inputs);
    for (place, total) in total.0.as_chunks_mut().0.iter_mut().enumerate() {
        *total = sums[place].to_array();
    }
}

/// Adds one ball's neurons, each clipped and squared, to the outputs' weighted sums. Weighing before
/// the second multiplication keeps the first within 16 bits.
#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn weigh<S: Simd>(
    simd: S,
    network: &Network,
    rows: [&Row; 2],
    inputs: &AroundBall<S>,
    totals: &mut [i32x16<S>; OUTPUTS],
) {
    let mut sums = sum(simd, network, rows, &inputs.singles);
    for input in inputs.secure_shots() {
        add(simd, &mut sums, &network.inputs[input]);
    }
    for (place, sum) in sums.into_iter().enumerate() {
        let clipped = sum.max(0).min(HIDDEN_SCALE);
        for (total, weights) in totals.iter_mut().zip(&network.outputs) {
            *total +=
                simd.pairwise_dot_product_i16x32(clipped * vector(simd, weights, place), clipped);
        }
    }
}

/// The sum of two rows and of those of some inputs.
#[inline(always)]
fn sum<S: Simd>(simd: S, network: &Network, rows: [&Row; 2], inputs: &[usize]) -> Sums<S> {
    let mut sums = [i16x32::splat(simd, 0); VECTORS];
    for row in rows {
        add(simd, &mut sums, row);
    }
    for &input in inputs {
        add(simd, &mut sums, &network.inputs[input]);
    }
    sums
}

#[inline(always)]
fn add<S: Simd>(simd: S, sums: &mut Sums<S>, row: &Row) {
    for (place, sum) in sums.iter_mut().enumerate() {
        *sum += vector(simd, row, place);
    }
}

#[inline(always)]
fn vector<S: Simd>(simd: S, row: &Row, place: usize) -> i16x32<S> {
    i16x32::load_array_ref(simd, &row.0.as_chunks().0[place])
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
