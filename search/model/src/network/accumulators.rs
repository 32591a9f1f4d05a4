//! Runs the network incrementally, from the sums of earlier positions.
//!
//! A search scores positions that are much alike, so each needs only a few rows added and taken
//! away, and the search needs no hooks for making and unmaking turns.

use fearless_simd::prelude::SimdBase;
use fearless_simd::{Level, Simd, dispatch, i16x32, i32x16};
use taka_movegen::{Bitboard, Position};

use super::changes::{Change, Changes};
use super::head::Head;
use super::{HIDDEN_SCALE, Network, OUTPUTS, Row, TILE, Tile};
use crate::inputs::{BallInputs, PieceInputs, SeenBall, SharedInputs};
use crate::perspective::{Perspective, SIDES};
use crate::threat_maps::ThreatMaps;

const LANES: usize = 32;
const VECTORS: usize = TILE / LANES;

/// The accumulators that are kept for balls. It is prime, so that their keys spread evenly.
const BALL_ACCUMULATORS: usize = 251;

/// A sum for each neuron of a tile.
type Sums<S> = [i16x32<S>; VECTORS];

/// The pieces last seen, and the sum of their rows.
#[derive(Clone, Copy)]
struct Accumulator {
    pieces: [Bitboard; SIDES],
    sums: Row,
}

impl Accumulator {
    const EMPTY: Self = Self { pieces: [Bitboard::EMPTY; SIDES], sums: Row::ZERO };

    /// The sum of the rows of the pieces of `inputs`. The other inputs change so often that adding
    /// them afresh costs less than asking whether they have.
    // WebAssembly has too few registers for these sums and its caller's values together.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn update<S: Simd>(&mut self, simd: S, tile: &Tile, inputs: &impl PieceInputs) -> &Row {
        let changes = Changes::new(simd, inputs.pieces(), &self.pieces);
        self.pieces = *inputs.pieces();
        let mut sums = load(simd, &self.sums);
        for Change { side, slot, sign } in changes {
            let row = tile.row(inputs.of_piece(side, slot));
            for (place, sum) in sums.iter_mut().enumerate() {
                // A multiplication is quicker than a branch that is hard to foresee.
                *sum += vector(simd, row, place) * sign;
            }
        }
        store(&sums, &mut self.sums);
        &self.sums
    }
}

/// One tile's accumulators: one for the board from each perspective, and a cache for the balls.
#[derive(Clone)]
struct TileAccumulators {
    boards: [Accumulator; Perspective::COUNT],
    balls: Box<[Accumulator; BALL_ACCUMULATORS]>,
    /// The [key](SeenBall::key) for which each of `balls` holds.
    keys: [u16; BALL_ACCUMULATORS],
    /// For each ball of the position in hand, the sum of the biases and the pieces' rows.
    pieces: [Row; 2],
}

impl TileAccumulators {
    /// The sum of the biases and the pieces' rows: for where they stand, and how they lie from the ball.
    #[inline(always)]
    fn update<S: Simd>(
        &mut self,
        simd: S,
        tile: &Tile,
        position: &Position,
        seen: &SeenBall,
    ) -> Sums<S> {
        let (key, (board, near)) = (seen.key(), seen.pieces(position));
        let place = usize::from(key) % BALL_ACCUMULATORS;
        if self.keys[place] != key {
            (self.keys[place], self.balls[place]) = (key, Accumulator::EMPTY);
        }
        let mut sums = load(simd, &tile.biases);
        add(simd, &mut sums, self.boards[board.view.number()].update(simd, tile, &board));
        add(simd, &mut sums, self.balls[place].update(simd, tile, &near));
        sums
    }
}

pub(crate) struct Accumulators {
    tiles: Vec<TileAccumulators>,
    /// A row for each tile.
    head_inputs: Vec<Row>,
}

impl Accumulators {
    pub(crate) fn new(network: &Network) -> Self {
        let balls = vec![Accumulator::EMPTY; BALL_ACCUMULATORS];
        let tile = TileAccumulators {
            boards: [Accumulator::EMPTY; Perspective::COUNT],
            balls: balls.try_into().ok().expect("the vector has the array's length"),
            keys: [0; BALL_ACCUMULATORS],
            pieces: [Row::ZERO; 2],
        };
        let tiles = network.tiles.len();
        Self { tiles: vec![tile; tiles], head_inputs: vec![Row::ZERO; tiles] }
    }

    /// The network's outputs, in centipawns.
    pub(crate) fn evaluate(&mut self, network: &Network, position: &Position) -> [i32; OUTPUTS] {
        dispatch!(Level::new(), simd => self.evaluate_with(simd, network, position))
    }

    #[inline(always)]
    fn evaluate_with<S: Simd>(
        &mut self,
        simd: S,
        network: &Network,
        position: &Position,
    ) -> [i32; OUTPUTS] {
        let balls = SeenBall::pair(position, network.shape.is_mirrored());
        let count = position.balls().count();
        // The pieces come first, so that their rows arrive from memory while the maps are worked out.
        for (tile, accumulators) in network.tiles.iter().zip(&mut self.tiles) {
            for (ball, seen) in balls.iter().enumerate().take(count) {
                let sums = accumulators.update(simd, tile, position, seen);
                store(&sums, &mut accumulators.pieces[ball]);
            }
        }
        let maps = ThreatMaps::new(simd, position);
        let shared = SharedInputs::new(position, &balls, &maps);
        let mut skips = [i32x16::splat(simd, 0); OUTPUTS];
        for ball in 0..count.min(balls.len()) {
            let inputs = shared.for_ball(ball);
            let states = self.tiles.iter().zip(&mut self.head_inputs);
            for (tile, (accumulators, head_inputs)) in network.tiles.iter().zip(states) {
                let sums = hidden_sums(simd, tile, &accumulators.pieces[ball], &inputs);
                activate(simd, tile, &sums, &mut skips, head_inputs, ball == 0);
            }
        }
        let mut outputs = network.head.run(simd, &self.head_inputs);
        for (output, cp) in outputs.iter_mut().enumerate() {
            *cp = network.centipawns(output, skips[output].reduce_sum(), *cp);
        }
        outputs
    }
}

#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn hidden_sums<S: Simd>(simd: S, tile: &Tile, pieces: &Row, inputs: &BallInputs<S>) -> Sums<S> {
    let mut sums = load(simd, pieces);
    for &input in &inputs.singles {
        add(simd, &mut sums, tile.row(input.into()));
    }
    inputs.landings.for_each_input(
        #[inline(always)]
        |input| add(simd, &mut sums, tile.row(input)),
    );
    sums
}

/// Clips and squares one ball's neurons, and adds them to the skip connection and the head's inputs.
/// Weighing before the second multiplication keeps the first within 16 bits.
#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn activate<S: Simd>(
    simd: S,
    tile: &Tile,
    sums: &Sums<S>,
    skips: &mut [i32x16<S>; OUTPUTS],
    head_inputs: &mut Row,
    is_first_ball: bool,
) {
    let kept = i16::from(!is_first_ball).wrapping_neg();
    for (place, sum) in sums.iter().enumerate() {
        let clipped = sum.max(0).min(HIDDEN_SCALE);
        for (skip, weights) in skips.iter_mut().zip(&tile.skip) {
            *skip +=
                simd.pairwise_dot_product_i16x32(clipped * vector(simd, weights, place), clipped);
        }
        let both = (vector(simd, head_inputs, place) & kept) + Head::input(clipped);
        head_inputs.0.as_chunks_mut().0[place] = both.to_array();
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, row: &Row) -> Sums<S> {
    let mut sums = [i16x32::splat(simd, 0); VECTORS];
    add(simd, &mut sums, row);
    sums
}

#[inline(always)]
fn store<S: Simd>(sums: &Sums<S>, row: &mut Row) {
    for (place, sum) in sums.iter().enumerate() {
        row.0.as_chunks_mut().0[place] = sum.to_array();
    }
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
        let model = crate::Model::default();
        let network = &model.0.network;
        let (mut kept, mut position) = (Accumulators::new(network), Position::start());
        for ply in 0..5_000 {
            let fresh = dispatch!(Level::baseline(), simd => Accumulators::new(network).evaluate_with(simd, network, &position));
            assert_eq!(kept.evaluate(network, &position), fresh, "{position}");
            let turns = position.turns();
            position = match (position.hash() ^ ply).checked_rem(turns.len() as u64) {
                Some(choice) => position.play_unchecked(turns[choice as usize]),
                None => Position::start(),
            };
        }
    }
}
