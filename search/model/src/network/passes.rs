//! Runs the network incrementally, from the sums of earlier positions.
//!
//! A search scores positions that are much alike, so each needs only a few rows added and taken
//! away, and the search needs no hooks for making and unmaking turns.

use std::array::from_fn;

use fearless_simd::prelude::{SimdBase, SimdIntWiden};
use fearless_simd::{Level, Simd, dispatch};
use taka_movegen::Position;

use super::accumulator::Accumulator;
use super::head::Head;
use super::row::Row;
use super::{HIDDEN_SCALE, Network, OUTPUTS, TILE, Tile};
use crate::inputs::{
    BALL_SETS, BallInputs, NO_KEY, SeenBall, SharedInputs, SquareSets, empty_board, pieces,
};
use crate::perspective::{Perspective, SIDES};
use crate::threat_maps::{Attacks, ThreatMaps};

/// The accumulators that are kept for balls. It is prime, so that their keys spread evenly.
const BALL_ACCUMULATORS: usize = 251;

/// One tile's accumulators: one for the board from each perspective, and a cache for the balls.
struct TileAccumulators {
    boards: [Accumulator<SIDES>; Perspective::COUNT],
    balls: Box<[Accumulator<BALL_SETS>; BALL_ACCUMULATORS]>,
    /// The key of the basis for which each of `balls` holds.
    keys: [u16; BALL_ACCUMULATORS],
    /// The hidden neurons' sums, for each ball of the position in hand.
    passes: [Row; 2],
}

impl TileAccumulators {
    /// Sums up the pass of the first or the second ball, once its board is up to date.
    #[inline(always)]
    fn run_pass<S: Simd>(&mut self, simd: S, tile: &Tile, ball: usize, inputs: &BallInputs) {
        let (key, view) = (inputs.basis.key(), inputs.basis.seen.view);
        let place = usize::from(key) % BALL_ACCUMULATORS;
        let (own, sums) = (&mut self.balls[place], &mut self.passes[ball]);
        if self.keys[place] != key {
            (self.keys[place], own.squares) = (key, inputs.basis.empty_sets());
            let [first, second, third] = tile.rows(&inputs.basis.fixed());
            own.sums.sum_up::<_, false, _>(simd, [&tile.biases, first, second, third]);
        }
        own.update(simd, tile, &inputs.sets);
        // WebAssembly has no registers for the addresses of more rows at once.
        let [first, second, third, fourth, fifth, others @ ..] = tile.rows(&inputs.singles);
        let board = &self.boards[view.number()].sums;
        sums.sum_up::<_, false, _>(simd, [board, &own.sums, first, second, third, fourth, fifth]);
        sums.sum_up::<_, true, _>(simd, others);
    }
}

pub(crate) struct Accumulators {
    tiles: Vec<TileAccumulators>,
    /// A row for each tile.
    head_inputs: Vec<Row>,
}

impl Accumulators {
    pub(crate) fn new(network: &Network) -> Self {
        let tile = |_| TileAccumulators {
            boards: from_fn(|view| Accumulator::new(empty_board(Perspective::numbered(view)))),
            balls: vec![Accumulator::new(SquareSets::UNUSED); BALL_ACCUMULATORS]
                .try_into()
                .ok()
                .expect("the vector has the array's length"),
            keys: [NO_KEY; BALL_ACCUMULATORS],
            passes: [Row::ZERO; 2],
        };
        let tiles = network.tiles.len();
        Self { tiles: (0..tiles).map(tile).collect(), head_inputs: vec![Row::ZERO; tiles] }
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
        self.run_passes(simd, network, position);
        let mut skips = [S::i32s::splat(simd, 0); OUTPUTS];
        let states = self.tiles.iter_mut().zip(&mut self.head_inputs);
        for (tile, (accumulators, head_inputs)) in network.tiles.iter().zip(states) {
            if position.balls().count() == 1 {
                accumulators.passes[1] = Row::ZERO;
            }
            skips = activate(simd, tile, &accumulators.passes, skips, head_inputs);
        }
        let mut outputs = network.head.run(simd, &self.head_inputs);
        for (output, cp) in outputs.iter_mut().enumerate() {
            *cp = network.centipawns(output, skips[output].reduce_sum(), *cp);
        }
        outputs
    }

    #[inline(always)]
    fn run_passes<S: Simd>(&mut self, simd: S, network: &Network, position: &Position) {
        let balls = SeenBall::pair(position, network.shape.is_mirrored());
        let count = position.balls().count();
        // The pieces come first, so that their rows arrive from memory while the maps are worked out.
        for (tile, accumulators) in network.tiles.iter().zip(&mut self.tiles) {
            for seen in balls.iter().take(count) {
                accumulators.boards[seen.view.number()].update(simd, tile, &pieces(position));
            }
        }
        let attacks = Attacks::new(simd, position);
        let maps = ThreatMaps::new(position, &attacks);
        let shared = SharedInputs::new(position, &balls, &maps);
        for ball in 0..count {
            let inputs = shared.for_ball(ball);
            for (tile, accumulators) in network.tiles.iter().zip(&mut self.tiles) {
                accumulators.run_pass(simd, tile, ball, &inputs);
            }
        }
    }
}

/// Clips and squares the neurons of both passes, for the head's inputs and the skip connection's sums.
/// Weighing before the second multiplication keeps the first within 16 bits.
#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn activate<S: Simd>(
    simd: S,
    tile: &Tile,
    passes: &[Row; 2],
    mut skips: [S::i32s; OUTPUTS],
    head_inputs: &mut Row,
) -> [S::i32s; OUTPUTS] {
    for vector in 0..TILE / S::i16s::LEN {
        let (first, mut both) = (vector * S::i16s::LEN, S::i16s::splat(simd, 0));
        for pass in passes {
            let clipped = pass.vector(simd, first).max(0).min(HIDDEN_SCALE);
            for (skip, weights) in skips.iter_mut().zip(&tile.skip) {
                *skip += (clipped * weights.vector(simd, first)).pairwise_dot_product(clipped);
            }
            both += Head::input::<S>(clipped);
        }
        head_inputs.set_vector::<S>(first, both);
    }
    skips
}

#[cfg(test)]
mod tests {
    use taka_movegen::Rules;

    use super::{Accumulators, Level, Position, dispatch};

    #[test]
    fn an_updated_score_equals_a_fresh_one_on_the_portable_path() {
        let model = crate::Model::default();
        let network = &model.0.network;
        let (mut kept, mut position) = (Accumulators::new(network), Position::start());
        for (ply, rules) in (0..5_000).zip(Rules::all().step_by(7).cycle()) {
            position = position.with_rules(rules);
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
