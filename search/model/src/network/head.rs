//! The network's second layer: a few rectified neurons that see both balls.

use std::array::from_fn;

use fearless_simd::prelude::{Bytes, SimdBase};
use fearless_simd::{Simd, i16x32, i32x16};

use super::{HEAD_BLOCK, HEAD_SCALE, HIDDEN_SCALE, Layer, Layers, OUTPUTS, Row, Shape, TILE};

/// The bits that a hidden neuron's square gives up, so that its weighted sums fit 32.
const SQUARE_SHIFT: u32 = 4;
/// The value of an input of 1.
const INPUT_ONE: i32 = (HIDDEN_SCALE as i32).pow(2) >> SQUARE_SHIFT;
/// The pairs of inputs that are weighed in one step. WebAssembly has registers for only two.
const GROUP: usize = if cfg!(target_family = "wasm") { 2 } else { 4 };
/// The sums that are kept apart, so that no multiplication waits for the one before.
const CHAINS: usize = if cfg!(target_family = "wasm") { 1 } else { GROUP };

/// For each neuron of a block, its weights for two neighbouring inputs.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct PairWeights([i16; 2 * HEAD_BLOCK]);

/// The weights of [`HEAD_BLOCK`] neurons.
struct Block {
    tiles: Vec<[PairWeights; TILE / 2]>,
    biases: [i32; HEAD_BLOCK],
    outputs: [[i32; HEAD_BLOCK]; OUTPUTS],
}

pub(super) struct Head(Vec<Block>);

impl Head {
    /// The value of an output of 1.
    pub(super) const OUTPUT_ONE: i64 = INPUT_ONE as i64 * HEAD_SCALE as i64;

    pub(super) fn new(shape: Shape, weights: &[i16]) -> Self {
        let firsts = (0..shape.head_width()).step_by(HEAD_BLOCK);
        Self(firsts.map(|first| Block::new(first, shape, weights)).collect())
    }

    /// What one ball's clipped hidden neurons add to the head's inputs.
    #[inline(always)]
    pub(super) fn input<S: Simd>(clipped: S::i16s) -> S::i16s {
        ((clipped * clipped).bitcast::<S::u16s>() >> SQUARE_SHIFT).bitcast()
    }

    /// The head's part of each output.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn run<S: Simd>(&self, simd: S, inputs: &[Row]) -> [i32; OUTPUTS] {
        let mut totals = [i32x16::splat(simd, 0); OUTPUTS];
        for block in &self.0 {
            let neurons = block.neurons(simd, inputs);
            for (total, weights) in totals.iter_mut().zip(&block.outputs) {
                *total += neurons * i32x16::load_array_ref(simd, weights);
            }
        }
        let [score, downside, upside] = totals;
        [score.reduce_sum(), downside.reduce_sum(), upside.reduce_sum()]
    }
}

impl Block {
    fn new(first_neuron: usize, shape: Shape, weights: &[i16]) -> Self {
        let Layers { head, head_biases, head_outputs, .. } = shape.layers();
        let (width, head_width) = (shape.width(), shape.head_width());
        // Whatever lies beyond a layer's widths is padding.
        let weight = |layer: &Layer, width: usize, row: usize, column: usize| {
            let row = weights[layer.range.clone()].chunks(width).nth(row).unwrap_or_default();
            row.get(column).copied().unwrap_or(0)
        };
        let pair = |input: usize| {
            PairWeights(from_fn(|lane| {
                weight(&head, width, first_neuron + lane / 2, input + lane % 2)
            }))
        };
        let of_block = |layer: &Layer, row: usize| -> [i32; HEAD_BLOCK] {
            from_fn(|lane| weight(layer, head_width, row, first_neuron + lane).into())
        };
        let tile = |first_input: usize| from_fn(|number| pair(first_input + 2 * number));
        Self {
            tiles: (0..width).step_by(TILE).map(tile).collect(),
            biases: of_block(&head_biases, 0).map(|bias| bias * INPUT_ONE),
            outputs: from_fn(|output| of_block(&head_outputs, output)),
        }
    }

    /// The neurons' values, with [`INPUT_ONE`] for 1.
    #[inline(always)]
    fn neurons<S: Simd>(&self, simd: S, inputs: &[Row]) -> i32x16<S> {
        let mut sums = [i32x16::splat(simd, 0); CHAINS];
        for (inputs, weights) in inputs.iter().zip(&self.tiles) {
            let pairs: &[[i32; GROUP]] = bytemuck::cast_slice(&inputs.0);
            for (pairs, weights) in pairs.iter().zip(weights.as_chunks::<GROUP>().0) {
                for pair in 0..GROUP {
                    sums[pair % CHAINS] += simd.pairwise_dot_product_i16x32(
                        i32x16::splat(simd, pairs[pair]).bitcast(),
                        i16x32::load_array_ref(simd, &weights[pair].0),
                    );
                }
            }
        }
        let mut total = i32x16::load_array_ref(simd, &self.biases);
        for sum in sums {
            total += sum;
        }
        total.max(0) >> HEAD_SCALE.ilog2()
    }
}
