//! Trains the network in floating point, and rounds it to the engine's integers.

use std::f32::consts::PI;
use std::ops::Range;

use fearless_simd::{Level, dispatch};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use taka_movegen::Position;
use taka_search::internals::CP_PER_LOGIT;
use taka_search::internals::inputs::{AroundBall, Board, INPUTS, Inputs as _, family};
use taka_search::internals::network::{HIDDEN, HIDDEN_SCALE, OUTPUT_SCALE, STORED, WEIGHT_LIMIT};

use crate::files::{quantise, restore};
use crate::optimizer::{Adam, sigmoid};
use crate::samples::{Sample, Samples};

const BATCH: usize = 2048;
const PEAK_RATE: f32 = 0.003;
/// Trained weights are only to be nudged.
const PEAK_RATE_WHEN_RESUMED: f32 = 0.0008;
/// The steps over which the rate rises, while Adam's averages settle.
const WARM_UP_STEPS: f32 = 200.0;
/// An input's own weights are pulled hard towards zero, so it follows its family unless it must not.
const OWN_DECAY: f32 = 2.0;
const SHARED_DECAY: f32 = 0.05;
const FIRST_WEIGHT: f32 = 0.05;
const FIRST_BIAS: f32 = 0.25;

/// The rows after the inputs', in the order of the weight file. The last holds the output's bias.
const BIASES: usize = INPUTS;
const OUTPUT: usize = INPUTS + 1;
const OUTPUT_BIAS: usize = INPUTS + 2;
const ROWS: usize = INPUTS + 3;

/// The parts of the weight file, and the stored value of 1 in each.
const SCALES: [(Range<usize>, f32); 3] = [
    (0..OUTPUT * HIDDEN, HIDDEN_SCALE as f32),
    (OUTPUT * HIDDEN..OUTPUT_BIAS * HIDDEN, OUTPUT_SCALE as f32),
    (OUTPUT_BIAS * HIDDEN..STORED, CP_PER_LOGIT as f32),
];

type Row = [f32; HIDDEN];

pub(crate) struct Course {
    pub(crate) epochs: usize,
    pub(crate) result_share: f32,
    pub(crate) seed: u64,
}

pub(crate) fn fit(samples: &Samples, start: Option<&[i16]>, course: &Course) -> Vec<i16> {
    let mut random = ChaCha8Rng::seed_from_u64(course.seed);
    let mut trainer = Trainer::new(start, &mut random, course.result_share);
    let peak_rate = if start.is_some() { PEAK_RATE_WHEN_RESUMED } else { PEAK_RATE };
    let mut batches: Vec<&[Sample]> = samples.training.chunks(BATCH).collect();
    let (steps, mut step) = ((course.epochs * batches.len()) as f32, 0.0);
    trainer.print_losses(samples, 0);
    for epoch in 1..=course.epochs {
        batches.shuffle(&mut random);
        for batch in &batches {
            step += 1.0;
            let share = (step / WARM_UP_STEPS).min(1.0) * (1.0 + (PI * step / steps).cos()) / 2.0;
            dispatch!(Level::new(), _ => trainer.learn(batch, peak_rate * share));
        }
        trainer.print_losses(samples, epoch);
    }
    let weights = trainer.weights.as_flattened();
    SCALES.into_iter().flat_map(|(range, scale)| quantise(&weights[range], scale)).collect()
}

struct Trainer {
    /// Each row is the sum of its base, its own part and its family's.
    weights: Vec<Row>,
    /// The weights that training resumed from, or zeros. The parts decay, and this does not.
    base: Vec<Row>,
    own: Part,
    shared: Part,
    families: Vec<usize>,
    result_share: f32,
    inputs: Inputs,
    /// Each ball's hidden layer in the last forward pass, clipped and not yet squared.
    hidden: Vec<Row>,
}

struct Part {
    weights: Vec<Row>,
    gradients: Vec<Row>,
    adam: Adam,
}

impl Part {
    fn new(decay: f32) -> Self {
        let zeros = vec![[0.0; HIDDEN]; ROWS];
        Self { weights: zeros.clone(), gradients: zeros, adam: Adam::new(ROWS * HIDDEN, decay) }
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        self.adam.step(
            self.weights.as_flattened_mut(),
            self.gradients.as_flattened_mut(),
            rate,
            WEIGHT_LIMIT / 2.0,
        );
    }
}

#[derive(Default)]
struct Inputs {
    board: Vec<usize>,
    balls: [Vec<usize>; 2],
}

impl Inputs {
    #[inline(always)]
    fn read(&mut self, position: &Position) {
        self.board.clear();
        self.board.push(BIASES);
        self.board.extend(Board::new(position).all());
        self.balls.iter_mut().for_each(Vec::clear);
        for (place, ball) in position.balls().enumerate() {
            self.balls[place].extend(AroundBall::new(position, ball).all());
        }
    }
}

impl Trainer {
    fn new(start: Option<&[i16]>, random: &mut impl Rng, result_share: f32) -> Self {
        let (own, mut shared) = (Part::new(OWN_DECAY), Part::new(SHARED_DECAY));
        let mut base = own.weights.clone();
        if let Some(start) = start {
            for (range, scale) in SCALES {
                restore(&mut base.as_flattened_mut()[range.clone()], &start[range], scale);
            }
        } else {
            shared.weights[..OUTPUT_BIAS]
                .as_flattened_mut()
                .fill_with(|| random.random_range(-FIRST_WEIGHT..FIRST_WEIGHT));
            shared.weights[BIASES].fill(FIRST_BIAS);
        }
        let (weights, families) = (own.weights.clone(), (0..ROWS).map(family).collect());
        let (inputs, hidden) = Default::default();
        let mut trainer =
            Self { weights, base, own, shared, families, result_share, inputs, hidden };
        trainer.combine();
        trainer
    }

    fn print_losses(&mut self, samples: &Samples, epoch: usize) {
        let losses = samples.losses(|sample| Some(self.forward(sample).powi(2)));
        eprintln!("network, epoch {epoch}: {losses}");
    }

    #[inline(always)]
    fn learn(&mut self, batch: &[Sample], rate: f32) {
        for sample in batch {
            let error = self.forward(sample);
            self.backward(error);
        }
        for (gradient, &family) in self.own.gradients.iter().zip(&self.families) {
            add(&mut self.shared.gradients[family], gradient);
        }
        self.own.step(rate);
        self.shared.step(rate);
        self.combine();
    }

    #[inline(always)]
    fn combine(&mut self) {
        for input in 0..ROWS {
            let mut row = self.base[input];
            add(&mut row, &self.own.weights[input]);
            add(&mut row, &self.shared.weights[self.families[input]]);
            for weight in &mut row {
                *weight = weight.clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT);
            }
            self.weights[input] = row;
        }
    }

    /// The predicted result less its target: the gradient of the cross-entropy at the output.
    #[inline(always)]
    fn forward(&mut self, sample: &Sample) -> f32 {
        self.inputs.read(&sample.position);
        let board = add_rows([0.0; HIDDEN], &self.weights, &self.inputs.board);
        let mut weighed = [0.0; HIDDEN];
        self.hidden.clear();
        for inputs in self.inputs.balls.iter().filter(|inputs| !inputs.is_empty()) {
            let mut hidden = add_rows(board, &self.weights, inputs);
            for neuron in 0..HIDDEN {
                hidden[neuron] = hidden[neuron].clamp(0.0, 1.0);
                weighed[neuron] += hidden[neuron] * hidden[neuron] * self.weights[OUTPUT][neuron];
            }
            self.hidden.push(hidden);
        }
        let target =
            self.result_share * sample.result + (1.0 - self.result_share) * sample.expectation();
        sigmoid(weighed.iter().sum::<f32>() + self.weights[OUTPUT_BIAS][0]) - target
    }

    #[inline(always)]
    fn backward(&mut self, error: f32) {
        let mut of_board = [0.0; HIDDEN];
        self.own.gradients[OUTPUT_BIAS][0] += error;
        for (hidden, inputs) in self.hidden.iter().zip(&self.inputs.balls) {
            let mut of_ball = [0.0; HIDDEN];
            for neuron in 0..HIDDEN {
                let slope = if hidden[neuron] < 1.0 { 2.0 * hidden[neuron] } else { 0.0 };
                of_ball[neuron] = error * slope * self.weights[OUTPUT][neuron];
                of_board[neuron] += of_ball[neuron];
                self.own.gradients[OUTPUT][neuron] += error * hidden[neuron] * hidden[neuron];
            }
            spread(&of_ball, &mut self.own.gradients, inputs);
        }
        spread(&of_board, &mut self.own.gradients, &self.inputs.board);
    }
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
fn add(sums: &mut Row, row: &Row) {
    for neuron in 0..HIDDEN {
        sums[neuron] += row[neuron];
    }
}
