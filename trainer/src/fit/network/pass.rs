//! One sample's way through the network: its outputs, and the gradients of their errors.

use fearless_simd::Simd;
use taka_model::inputs::{self, INPUTS};
use taka_model::network::{HIDDEN_SCALE, OUTPUTS, Shape, TILE};

use super::loss::Objective;
use super::parameters::{Dense, Hidden, Row, RowGradients, add_scaled};
use crate::data::Sample;

/// The hidden layer's biases are the row after the inputs'.
const BIASES: u16 = INPUTS as u16;

/// One thread's work on a batch.
pub(super) struct Pass {
    shape: Shape,
    /// The sums over the samples since they were last taken.
    pub(super) hidden_gradients: RowGradients,
    pub(super) dense_gradients: Dense,
    inputs: [Vec<u16>; 2],
    /// For each tile: each ball's neurons, clipped, and the sum of their squares.
    clipped: Vec<[Row; 2]>,
    squares: Vec<Row>,
    head: Vec<f32>,
    /// The slope of the loss by each of `squares`.
    slopes: Vec<Row>,
}

impl Pass {
    pub(super) fn new(shape: Shape) -> Self {
        let zeros = vec![[0.0; TILE]; shape.width() / TILE];
        Self {
            shape,
            hidden_gradients: RowGradients::new(shape),
            dense_gradients: Dense::zeros(shape),
            inputs: Default::default(),
            clipped: vec![[[0.0; TILE]; 2]; zeros.len()],
            squares: zeros.clone(),
            head: vec![0.0; shape.head_width()],
            slopes: zeros,
        }
    }

    #[inline(always)]
    pub(super) fn learn<S: Simd>(
        &mut self,
        simd: S,
        hidden: &Hidden,
        dense: &Dense,
        objective: Objective,
        sample: &Sample,
    ) {
        let outputs = self.forward(simd, hidden, dense, sample);
        self.backward_dense(dense, objective.slopes(sample, outputs));
        self.backward_hidden();
    }

    /// The outputs, in logits.
    #[inline(always)]
    pub(super) fn forward<S: Simd>(
        &mut self,
        simd: S,
        hidden: &Hidden,
        dense: &Dense,
        sample: &Sample,
    ) -> [f32; OUTPUTS] {
        inputs::list(simd, &sample.position, self.shape, &mut self.inputs);
        self.squares.fill([0.0; TILE]);
        for (ball, inputs) in
            self.inputs.iter_mut().enumerate().filter(|(_, list)| !list.is_empty())
        {
            inputs.push(BIASES);
            for (tile, squares) in self.squares.iter_mut().enumerate() {
                let (sums, clipped) = (hidden.sum(tile, inputs), &mut self.clipped[tile][ball]);
                for neuron in 0..TILE {
                    clipped[neuron] = f32::from(sums[neuron].clamp(0, HIDDEN_SCALE))
                        * (1.0 / f32::from(HIDDEN_SCALE));
                    squares[neuron] += clipped[neuron] * clipped[neuron];
                }
            }
        }
        let (layers, tiles) = (dense.layers(), self.squares.len());
        for (neuron, weights) in layers.head.chunks(tiles).enumerate() {
            self.head[neuron] = (dot(&self.squares, weights) + layers.head_biases[neuron]).max(0.0);
        }
        let mut outputs = [0.0; OUTPUTS];
        for (output, logit) in outputs.iter_mut().enumerate() {
            *logit =
                dot(&self.squares, &layers.skip[output * tiles..]) + layers.output_biases[output];
            for (neuron, weight) in
                self.head.iter().zip(&layers.head_outputs[output * self.head.len()..])
            {
                *logit += neuron * weight;
            }
        }
        outputs
    }

    #[inline(always)]
    fn backward_dense(&mut self, dense: &Dense, errors: [f32; OUTPUTS]) {
        let (weights, gradients) = (dense.layers(), self.dense_gradients.layers_mut());
        let (tiles, head_width) = (self.squares.len(), self.head.len());
        self.slopes.fill([0.0; TILE]);
        for (output, error) in errors.into_iter().enumerate() {
            gradients.output_biases[output] += error;
            add_scaled(&mut gradients.skip[output * tiles..], &self.squares, error);
            add_scaled(&mut self.slopes, &weights.skip[output * tiles..], error);
        }
        for (neuron, &value) in self.head.iter().enumerate().filter(|(_, value)| **value > 0.0) {
            let mut slope = 0.0;
            for (output, error) in errors.into_iter().enumerate() {
                gradients.head_outputs[output * head_width + neuron] += error * value;
                slope += error * weights.head_outputs[output * head_width + neuron];
            }
            gradients.head_biases[neuron] += slope;
            add_scaled(&mut gradients.head[neuron * tiles..], &self.squares, slope);
            add_scaled(&mut self.slopes, &weights.head[neuron * tiles..], slope);
        }
    }

    #[inline(always)]
    fn backward_hidden(&mut self) {
        for (tile, slopes) in self.slopes.iter().enumerate() {
            for (clipped, inputs) in self.clipped[tile].iter().zip(&self.inputs) {
                let mut gradient = [0.0; TILE];
                for neuron in 0..TILE {
                    let of_square = if clipped[neuron] < 1.0 { 2.0 * clipped[neuron] } else { 0.0 };
                    gradient[neuron] = of_square * slopes[neuron];
                }
                self.hidden_gradients.add(tile, inputs, &gradient);
            }
        }
    }
}

/// It keeps several sums apart until the end, so that it can be vectorised.
#[inline(always)]
fn dot(left: &[Row], right: &[Row]) -> f32 {
    const LANES: usize = 16;
    let mut sums = [0.0; LANES];
    for (left, right) in left.iter().zip(right) {
        for (left, right) in left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0) {
            for lane in 0..LANES {
                sums[lane] += left[lane] * right[lane];
            }
        }
    }
    for half in [LANES / 2, LANES / 4] {
        for lane in 0..half {
            sums[lane] += sums[lane + half];
        }
    }
    sums[..LANES / 4].iter().sum()
}
