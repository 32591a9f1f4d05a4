//! The weights that training begins with: an earlier network's, and random ones for new neurons.

use rand::Rng;
use taka_model::Weights;
use taka_model::inputs::{INPUTS, family};
use taka_model::network::{Layer, OUTPUTS, Shape};

/// The bounds of a random weight in the hidden layer, and in the head.
const HIDDEN_SPREAD: f32 = 0.05;
const HEAD_SPREAD: f32 = 0.2;
/// The bound of a new neuron's weights on the outputs. They are small, so that it does no harm yet.
const OUTPUT_SPREAD: f32 = 0.01;
/// A new hidden neuron begins well inside its range.
const HIDDEN_BIAS: f32 = 0.25;

/// A network of `shape` in the order of the file. It gives nearly the scores of `earlier`, which may
/// be narrower.
pub(super) fn first_weights(
    shape: Shape,
    earlier: Option<&Weights>,
    random: &mut impl Rng,
) -> Vec<f32> {
    let mut weights = random_weights(shape, random);
    let Some(earlier) = earlier else { return weights };
    let (new, old) = (shape.layers(), earlier.shape.layers());
    let widths = [shape.width(), earlier.shape.width()];
    let head_widths = [shape.head_width(), earlier.shape.head_width()];
    // The neurons that the head had take no notice of new hidden ones at first.
    weights[new.head.range.clone()][..head_widths[1] * widths[0]].fill(0.0);
    let mut copy = |new: Layer, old: Layer, [new_width, old_width]: [usize; 2]| {
        let rows = weights[new.range].chunks_mut(new_width.max(1));
        for (row, stored) in rows.zip(earlier.network[old.range].chunks(old_width.max(1))) {
            crate::files::restore(row, stored, old.scale.into());
        }
    };
    copy(new.hidden, old.hidden, widths);
    copy(new.skip, old.skip, widths);
    copy(new.output_biases, old.output_biases, [OUTPUTS; 2]);
    copy(new.head, old.head, widths);
    copy(new.head_biases, old.head_biases, head_widths);
    copy(new.head_outputs, old.head_outputs, head_widths);
    weights
}

fn random_weights(shape: Shape, random: &mut impl Rng) -> Vec<f32> {
    let (layers, width, mut weights) = (shape.layers(), shape.width(), vec![0.0; shape.weights()]);
    for (layer, spread) in [
        (layers.hidden, HIDDEN_SPREAD),
        (layers.skip, OUTPUT_SPREAD),
        (layers.head, HEAD_SPREAD),
        (layers.head_outputs, OUTPUT_SPREAD),
    ] {
        weights[layer.range].fill_with(|| random.random_range(-spread..spread));
    }
    // A family begins alike, since a rare input would never lose a random weight of its own.
    for input in 0..INPUTS {
        weights.copy_within(family(input) * width..(family(input) + 1) * width, input * width);
    }
    weights[INPUTS * width..][..width].fill(HIDDEN_BIAS);
    weights
}
