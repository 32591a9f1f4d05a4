//! The network in floating point: its outputs for a position, and the gradients of their errors.

use fearless_simd::{Level, Simd, dispatch};
use taka_protocol::archive::Eval;
use taka_search::internals::CP_PER_LOGIT;
use taka_search::internals::inputs::{self, INPUTS};
use taka_search::internals::network::{HIDDEN, OUTPUTS};

use crate::fit::optimizer::sigmoid;
use crate::fit::samples::Sample;

/// The rows after the inputs', in the order of the weights file. The last holds the outputs' biases.
pub(super) const BIASES: usize = INPUTS;
pub(super) const FIRST_OUTPUT: usize = BIASES + 1;
pub(super) const OUTPUT_BIASES: usize = FIRST_OUTPUT + OUTPUTS;
pub(super) const ROWS: usize = OUTPUT_BIASES + 1;

/// How much a position under a threat counts. The searches seldom stop in one.
const THREATENED_WEIGHT: f32 = 0.4;
/// How much the risk and the hope count beside the score.
const DOUBT_WEIGHT: f32 = 0.08;
/// For those two, in logits: the score that stands for a goal, the change that is too small to be a
/// surprise, and the most that one surprise counts.
const DECIDED: f32 = 4.0;
const NO_SURPRISE: f32 = 0.25;
const GREATEST_SURPRISE: f32 = 2.0;

pub(super) type Row = [f32; HIDDEN];

/// One thread's work on a batch.
pub(super) struct Pass {
    /// The sums over the samples since they were last taken.
    pub(super) gradients: Vec<Row>,
    result_share: f32,
    board: Vec<usize>,
    balls: [Vec<usize>; 2],
    /// Each ball's hidden layer in the last forward pass, clipped and not yet squared.
    hidden: Vec<Row>,
}

impl Pass {
    pub(super) fn new(result_share: f32) -> Self {
        let (board, balls, hidden) = Default::default();
        Self { gradients: vec![[0.0; HIDDEN]; ROWS], result_share, board, balls, hidden }
    }

    /// The square of the predicted result's error.
    pub(super) fn loss(&mut self, weights: &[Row], sample: &Sample) -> f32 {
        let [score, ..] = dispatch!(Level::new(), simd => self.forward(simd, weights, sample));
        (sigmoid(score) - self.target(sample)).powi(2)
    }

    /// Adds the gradients of the score's cross-entropy, and of the other outputs' squared errors.
    #[inline(always)]
    pub(super) fn learn<S: Simd>(&mut self, simd: S, weights: &[Row], sample: &Sample) {
        let [score, risk, hope] = self.forward(simd, weights, sample);
        let error = sigmoid(score) - self.target(sample);
        if sample.position.threat().is_some() {
            return self.backward(weights, [THREATENED_WEIGHT * error, 0.0, 0.0]);
        }
        let searched = match sample.eval {
            Eval::Cp(cp) => (cp as f32 / CP_PER_LOGIT as f32).clamp(-DECIDED, DECIDED),
            Eval::Mate(turns) => {
                if turns > 0 {
                    DECIDED
                } else {
                    -DECIDED
                }
            }
        };
        let gain = searched - score.clamp(-DECIDED, DECIDED);
        let surprise = |change: f32| (change - NO_SURPRISE).clamp(0.0, GREATEST_SURPRISE);
        let doubts = [risk - surprise(-gain), hope - surprise(gain)];
        self.backward(weights, [error, DOUBT_WEIGHT * doubts[0], DOUBT_WEIGHT * doubts[1]]);
    }

    #[inline(always)]
    fn target(&self, sample: &Sample) -> f32 {
        let expected = sample.expectation;
        sample.result.map_or(expected, |result| expected + self.result_share * (result - expected))
    }

    /// The outputs, in logits.
    #[inline(always)]
    fn forward<S: Simd>(&mut self, simd: S, weights: &[Row], sample: &Sample) -> [f32; OUTPUTS] {
        inputs::list(simd, &sample.position, &mut self.board, &mut self.balls);
        self.board.push(BIASES);
        let (board, mut squares) = (add_rows([0.0; HIDDEN], weights, &self.board), [0.0; HIDDEN]);
        self.hidden.clear();
        for inputs in self.balls.iter().filter(|inputs| !inputs.is_empty()) {
            let mut hidden = add_rows(board, weights, inputs);
            for neuron in 0..HIDDEN {
                hidden[neuron] = hidden[neuron].clamp(0.0, 1.0);
                squares[neuron] += hidden[neuron] * hidden[neuron];
            }
            self.hidden.push(hidden);
        }
        let mut outputs = [0.0; OUTPUTS];
        for (output, logit) in outputs.iter_mut().enumerate() {
            *logit =
                dot(&squares, &weights[FIRST_OUTPUT + output]) + weights[OUTPUT_BIASES][output];
        }
        outputs
    }

    #[inline(always)]
    fn backward(&mut self, weights: &[Row], errors: [f32; OUTPUTS]) {
        let (mut of_squares, mut of_board) = ([0.0; HIDDEN], [0.0; HIDDEN]);
        for (output, error) in errors.into_iter().enumerate() {
            self.gradients[OUTPUT_BIASES][output] += error;
            for neuron in 0..HIDDEN {
                of_squares[neuron] += error * weights[FIRST_OUTPUT + output][neuron];
            }
            for hidden in &self.hidden {
                for (gradient, neuron) in
                    self.gradients[FIRST_OUTPUT + output].iter_mut().zip(hidden)
                {
                    *gradient += error * neuron * neuron;
                }
            }
        }
        for (hidden, inputs) in self.hidden.iter().zip(&self.balls) {
            let mut of_ball = [0.0; HIDDEN];
            for neuron in 0..HIDDEN {
                let slope = if hidden[neuron] < 1.0 { 2.0 * hidden[neuron] } else { 0.0 };
                of_ball[neuron] = slope * of_squares[neuron];
            }
            add(&mut of_board, &of_ball);
            spread(&of_ball, &mut self.gradients, inputs);
        }
        spread(&of_board, &mut self.gradients, &self.board);
    }
}

/// It keeps several sums apart until the end, so that it can be vectorised.
#[inline(always)]
fn dot(left: &Row, right: &Row) -> f32 {
    const LANES: usize = 8;
    let mut sums = [0.0; LANES];
    for (left, right) in left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += left[lane] * right[lane];
        }
    }
    sums.iter().sum()
}

#[inline(always)]
fn add_rows(mut sums: Row, rows: &[Row], inputs: &[usize]) -> Row {
    for &input in inputs {
        add(&mut sums, &rows[input]);
    }
    sums
}

#[inline(always)]
fn spread(gradient: &Row, rows: &mut [Row], inputs: &[usize]) {
    for &input in inputs {
        add(&mut rows[input], gradient);
    }
}

#[inline(always)]
pub(super) fn add(sums: &mut Row, row: &Row) {
    for neuron in 0..HIDDEN {
        sums[neuron] += row[neuron];
    }
}
