//! The network, in integers.
//!
//! A wide hidden layer runs once for each ball, and each neuron is clipped and squared. The two
//! passes are added, and reach the outputs both directly and through a small second layer, the head.

mod accumulator;
mod head;
mod passes;
mod row;
mod shape;

use std::iter;

use self::head::Head;
pub(crate) use self::passes::Accumulators;
use self::row::Row;
pub use self::shape::{Layer, Layers, Shape};
use crate::CP_PER_LOGIT;
use crate::file::is_within;
use crate::inputs::{INPUTS, NO_INPUT};

/// The hidden neurons that are worked out together. A narrower layer is padded. Each tile walks the
/// inputs anew, and those branches cost more than the sums, so one tile holds the built-in layer.
pub const TILE: usize = 192;
/// The same for the head.
pub const HEAD_BLOCK: usize = 16;
/// The score, and then its downside and its upside: how far a short search is expected to fall
/// below it, and to rise above.
pub const OUTPUTS: usize = 3;
/// The stored value of a hidden weight of 1, which is also where a neuron saturates.
pub const HIDDEN_SCALE: i16 = 255;
const OUTPUT_SCALE: i16 = 64;
const HEAD_SCALE: i16 = 512;
/// The largest weight. Up to it no product overflows, and sums wrap, as no trained weights make them.
pub const WEIGHT_LIMIT: f32 = 1.98;

const _: () = assert!(
    WEIGHT_LIMIT * OUTPUT_SCALE as f32 * HIDDEN_SCALE as f32 <= i16::MAX as f32,
    "a weighed neuron fits 16 bits"
);

/// At this length a mask takes the place of a bounds check.
const PADDED_INPUTS: usize = (NO_INPUT + 1).next_power_of_two();

/// The weights of [`TILE`] hidden neurons.
struct Tile {
    /// A row for each input, and then rows of zeros, such as that of [`NO_INPUT`].
    inputs: Box<[Row; PADDED_INPUTS]>,
    biases: Row,
    skip: [Row; OUTPUTS],
}

impl Tile {
    fn new(number: usize, shape: Shape, weights: &[i16]) -> Self {
        let Layers { hidden, skip, .. } = shape.layers();
        let row = |layer: &Layer, row: usize| {
            let start = layer.range.start + row * shape.width();
            Row::of_tile(number, &weights[start..start + shape.width()])
        };
        let inputs = (0..INPUTS).map(|input| row(&hidden, input)).chain(iter::repeat(Row::ZERO));
        Self {
            inputs: inputs
                .take(PADDED_INPUTS)
                .collect::<Vec<_>>()
                .try_into()
                .ok()
                .expect("each input has its row"),
            biases: row(&hidden, INPUTS),
            skip: std::array::from_fn(|output| row(&skip, output)),
        }
    }

    #[inline(always)]
    fn row(&self, input: usize) -> &Row {
        &self.inputs[input % PADDED_INPUTS]
    }

    #[inline(always)]
    fn rows<const ROWS: usize>(&self, inputs: &[usize; ROWS]) -> [&Row; ROWS] {
        let mut rows = [&self.biases; ROWS];
        for (row, &input) in rows.iter_mut().zip(inputs) {
            *row = self.row(input);
        }
        rows
    }
}

pub(crate) struct Network {
    shape: Shape,
    tiles: Vec<Tile>,
    head: Head,
    output_biases_cp: [i32; OUTPUTS],
}

impl Network {
    pub(crate) fn new(shape: Shape, weights: &[i16]) -> Self {
        let tiles = (0..shape.width().div_ceil(TILE)).map(|tile| Tile::new(tile, shape, weights));
        let biases = &weights[shape.layers().output_biases.range];
        Self {
            shape,
            tiles: tiles.collect(),
            head: Head::new(shape, weights),
            output_biases_cp: std::array::from_fn(|output| biases[output].into()),
        }
    }

    /// An output, from the weighted sums that reach it past the head and through it.
    #[inline(always)]
    fn centipawns(&self, output: usize, of_skip: i32, of_head: i32) -> i32 {
        let scaled = |sum: i32, one: i64| (i64::from(sum) * i64::from(CP_PER_LOGIT) / one) as i32;
        scaled(of_skip, i64::from(HIDDEN_SCALE).pow(2) * i64::from(OUTPUT_SCALE))
            + scaled(of_head, Head::OUTPUT_ONE)
            + self.output_biases_cp[output]
    }
}

/// Whether the stored weights keep to [`WEIGHT_LIMIT`].
pub(crate) fn is_in_range(shape: Shape, weights: &[i16]) -> bool {
    let Layers { hidden, skip, head, head_biases, head_outputs, .. } = shape.layers();
    [hidden, skip, head, head_biases, head_outputs].into_iter().all(|Layer { range, scale }| {
        is_within(&weights[range], (WEIGHT_LIMIT * f32::from(scale)).round() as i16)
    })
}
