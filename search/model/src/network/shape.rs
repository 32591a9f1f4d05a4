//! The sizes of a network, and where each layer's weights lie in its file.

use std::ops::Range;

use super::{HEAD_BLOCK, HEAD_SCALE, HIDDEN_SCALE, OUTPUT_SCALE, OUTPUTS};
use crate::CP_PER_LOGIT;
use crate::inputs::INPUTS;

/// What a weights file states of its network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    width: usize,
    head_width: usize,
    is_mirrored: bool,
}

/// One run of a network's weights.
#[derive(Clone, Debug)]
pub struct Layer {
    /// Its place among all the weights.
    pub range: Range<usize>,
    /// The stored value of a weight of 1.
    pub scale: i16,
}

/// A network's weights, in the order of the file.
#[derive(Clone, Debug)]
pub struct Layers {
    /// A row of the hidden layer's width for each input, and then one of biases.
    pub hidden: Layer,
    /// Such a row for each output: the skip connection past the head.
    pub skip: Layer,
    /// A bias for each output.
    pub output_biases: Layer,
    /// A row of the hidden layer's width for each neuron of the head.
    pub head: Layer,
    /// A bias for each of those neurons.
    pub head_biases: Layer,
    /// A row of the head's width for each output.
    pub head_outputs: Layer,
}

impl Shape {
    /// The most neurons in the hidden layer.
    pub const MAX_WIDTH: usize = 1024;
    /// The most neurons in the head.
    pub const MAX_HEAD_WIDTH: usize = 4 * HEAD_BLOCK;

    /// `None` unless there are some hidden neurons, and neither layer is too wide.
    pub fn new(width: usize, head_width: usize, is_mirrored: bool) -> Option<Self> {
        let fits = (1..=Self::MAX_WIDTH).contains(&width) && head_width <= Self::MAX_HEAD_WIDTH;
        fits.then_some(Self { width, head_width, is_mirrored })
    }

    /// The neurons of the hidden layer, which runs once for each ball.
    pub fn width(self) -> usize {
        self.width
    }

    /// The neurons of the second layer, which sees both balls. There may be none.
    pub fn head_width(self) -> usize {
        self.head_width
    }

    /// Whether the board is mirrored for a ball in the eastern half.
    #[inline(always)]
    pub fn is_mirrored(self) -> bool {
        self.is_mirrored
    }

    /// Where each layer's weights lie.
    pub fn layers(self) -> Layers {
        let mut end = 0;
        let mut next = |len: usize, scale: i16| {
            end += len;
            Layer { range: end - len..end, scale }
        };
        Layers {
            hidden: next((INPUTS + 1) * self.width, HIDDEN_SCALE),
            skip: next(OUTPUTS * self.width, OUTPUT_SCALE),
            output_biases: next(OUTPUTS, CP_PER_LOGIT as i16),
            head: next(self.head_width * self.width, HEAD_SCALE),
            head_biases: next(self.head_width, HEAD_SCALE),
            head_outputs: next(OUTPUTS * self.head_width, HEAD_SCALE),
        }
    }

    /// The number of weights in all layers.
    pub fn weights(self) -> usize {
        self.layers().head_outputs.range.end
    }
}
