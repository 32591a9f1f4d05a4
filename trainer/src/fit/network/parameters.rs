//! The network's weights and gradients as the trainer holds them.

use taka_model::inputs::INPUTS;
use taka_model::network::{Layers, Shape, TILE};

/// The hidden layer has a row for each input, and one of biases.
pub(super) const ROWS: usize = INPUTS + 1;

/// A number for each neuron of a tile.
pub(super) type Row = [f32; TILE];

/// A row that begins a cache line, so that no vector of it straddles two.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Aligned<T>(pub(super) [T; TILE]);

/// The hidden layer as the engine has it, tile after tile. Summing the rounded weights reads half
/// the memory, and lets the other layers learn to live with the rounding.
pub(super) struct Hidden(pub(super) Vec<Aligned<i16>>);

impl Hidden {
    #[inline(always)]
    pub(super) fn sum(&self, tile: usize, inputs: &[u16]) -> [i16; TILE] {
        let (rows, mut sums) = (&self.0[tile * ROWS..][..ROWS], [0_i16; TILE]);
        for &input in inputs {
            let row = &rows[usize::from(input)].0;
            for neuron in 0..TILE {
                sums[neuron] = sums[neuron].wrapping_add(row[neuron]);
            }
        }
        sums
    }
}

/// The hidden layer's gradients, tile after tile. Many rows have none in a batch.
pub(super) struct RowGradients {
    rows: Vec<Aligned<f32>>,
    is_used: Vec<bool>,
}

impl RowGradients {
    pub(super) fn new(shape: Shape) -> Self {
        let rows = shape.width() / TILE * ROWS;
        Self { rows: vec![Aligned([0.0; TILE]); rows], is_used: vec![false; rows] }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, tile: usize, inputs: &[u16], gradient: &Row) {
        let (rows, is_used) =
            (&mut self.rows[tile * ROWS..][..ROWS], &mut self.is_used[tile * ROWS..][..ROWS]);
        for &input in inputs {
            add(&mut rows[usize::from(input)].0, gradient);
            is_used[usize::from(input)] = true;
        }
    }

    /// Moves a row's gradient into `total`, and tells whether it had one.
    #[inline(always)]
    pub(super) fn take(&mut self, row: usize, total: &mut Row) -> bool {
        let is_used = std::mem::take(&mut self.is_used[row]);
        if is_used {
            add(total, &std::mem::replace(&mut self.rows[row].0, [0.0; TILE]));
        }
        is_used
    }
}

/// A number for each weight after the hidden layer, in the order of the file.
pub(super) struct Dense {
    pub(super) values: Vec<f32>,
    layers: Layers,
}

/// The parts of a [`Dense`]. Those with a weight for each hidden neuron are in rows of a tile.
pub(super) struct DenseLayers<Rows, Values> {
    pub(super) skip: Rows,
    pub(super) output_biases: Values,
    pub(super) head: Rows,
    pub(super) head_biases: Values,
    pub(super) head_outputs: Values,
}

impl Dense {
    pub(super) fn zeros(shape: Shape) -> Self {
        let layers = shape.layers();
        Self { values: vec![0.0; shape.weights() - layers.hidden.range.end], layers }
    }

    #[inline(always)]
    pub(super) fn layers(&self) -> DenseLayers<&[Row], &[f32]> {
        let (skip, rest) = self.values.split_at(self.layers.skip.range.len());
        let (output_biases, rest) = rest.split_at(self.layers.output_biases.range.len());
        let (head, rest) = rest.split_at(self.layers.head.range.len());
        let (head_biases, head_outputs) = rest.split_at(self.layers.head_biases.range.len());
        DenseLayers {
            skip: skip.as_chunks().0,
            output_biases,
            head: head.as_chunks().0,
            head_biases,
            head_outputs,
        }
    }

    #[inline(always)]
    pub(super) fn layers_mut(&mut self) -> DenseLayers<&mut [Row], &mut [f32]> {
        let (skip, rest) = self.values.split_at_mut(self.layers.skip.range.len());
        let (output_biases, rest) = rest.split_at_mut(self.layers.output_biases.range.len());
        let (head, rest) = rest.split_at_mut(self.layers.head.range.len());
        let (head_biases, head_outputs) = rest.split_at_mut(self.layers.head_biases.range.len());
        let (skip, head) = (skip.as_chunks_mut().0, head.as_chunks_mut().0);
        DenseLayers { skip, output_biases, head, head_biases, head_outputs }
    }
}

#[inline(always)]
pub(super) fn add(sums: &mut Row, row: &Row) {
    for neuron in 0..TILE {
        sums[neuron] += row[neuron];
    }
}

#[inline(always)]
pub(super) fn add_scaled(sums: &mut [Row], rows: &[Row], factor: f32) {
    for (sums, row) in sums.iter_mut().zip(rows) {
        for neuron in 0..TILE {
            sums[neuron] += factor * row[neuron];
        }
    }
}
