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
        let (board, mut common, mut total) = (Board::new(position), Row::ZERO, 0);
        let pieces = self.boards[position.side_to_play()].update(simd, network, &board);
        add_up(simd, &rows(network, &board, pieces, &network.biases), &mut common);
        for ball in position.balls() {
            let inputs = AroundBall::new(position, ball);
            let pieces = self.for_setting(inputs.setting()).update(simd, network, &inputs);
            total += weigh(simd, &rows(network, &inputs, pieces, &common), &network.output);
        }
        network.centipawns(total)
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

/// What adds up to some neurons: two rows of sums, and those of the inputs that are no piece's.
type Rows<'a> = [&'a Row; 6];

#[inline(always)]
fn rows<'a>(
    network: &'a Network,
    inputs: &impl Inputs,
    pieces: &'a Row,
    rest: &'a Row,
) -> Rows<'a> {
    let (&[first, second, third, fourth], of) = (inputs.singles(), &network.inputs);
    [pieces, rest, &of[first], &of[second], &of[third], &of[fourth]]
}

#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn add_up<S: Simd>(simd: S, rows: &Rows, sums: &mut Row) {
    for (place, sums) in sums.0.as_chunks_mut().0.iter_mut().enumerate() {
        *sums = sum(simd, rows, place).to_array();
    }
}

/// The weighted sum of the neurons, each clipped and squared. Weighing before the second
/// multiplication keeps the first within 16 bits.
#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn weigh<S: Simd>(simd: S, rows: &Rows, output: &Row) -> i32 {
    let mut total = i32x16::splat(simd, 0);
    for place in 0..VECTORS {
        let clipped = sum(simd, rows, place).max(0).min(HIDDEN_SCALE);
        total += simd.pairwise_dot_product_i16x32(clipped * vector(simd, output, place), clipped);
    }
    total.reduce_sum()
}

#[inline(always)]
fn sum<S: Simd>(simd: S, rows: &Rows, place: usize) -> i16x32<S> {
    let mut sum = i16x32::splat(simd, 0);
    for row in rows {
        sum += vector(simd, row, place);
    }
    sum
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
