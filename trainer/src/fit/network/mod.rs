//! Trains the network in floating point, and rounds it to the engine's integers.

mod pass;

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::{
    IndexedParallelIterator, IntoParallelRefMutIterator, ParallelIterator, ParallelSlice,
};
use taka_search::internals::CP_PER_LOGIT;
use taka_search::internals::inputs::family;
use taka_search::internals::network::{HIDDEN, HIDDEN_SCALE, OUTPUT_SCALE, STORED, WEIGHT_LIMIT};

use self::pass::{BIASES, FIRST_OUTPUT, OUTPUT_BIASES, Pass, ROWS, Row, add};
use super::optimizer::Adam;
use super::samples::{Sample, Samples};
use crate::files::{quantise, restore};
use crate::progress;

/// An epoch has about this many batches, as far as their sizes allow.
const BATCHES: usize = 500;
const BATCH_SIZES: (usize, usize) = (512, 16_384);
const PEAK_RATE: f32 = 0.004;
/// Trained weights need less of a push.
const PEAK_RATE_WHEN_RESUMED: f32 = 0.002;
/// The steps over which the rate rises, while Adam's averages settle.
const WARM_UP_STEPS: f32 = 100.0;
/// An input's own weights are pulled hard towards zero, so it follows its family unless it must not.
const OWN_DECAY: f32 = 2.0;
const SHARED_DECAY: f32 = 0.05;
const FIRST_WEIGHT: f32 = 0.05;
const FIRST_BIAS: f32 = 0.25;

/// The parts of the weight file, and the stored value of 1 in each.
const SCALES: [(Range<usize>, f32); 3] = [
    (0..FIRST_OUTPUT * HIDDEN, HIDDEN_SCALE as f32),
    (FIRST_OUTPUT * HIDDEN..OUTPUT_BIASES * HIDDEN, OUTPUT_SCALE as f32),
    (OUTPUT_BIASES * HIDDEN..STORED, CP_PER_LOGIT as f32),
];

pub(super) struct Course {
    pub(super) epochs: usize,
    /// Multiplies the learning rate.
    pub(super) rate: f32,
    pub(super) result_share: f32,
    pub(super) seed: u64,
}

pub(super) fn fit(samples: &Samples, start: Option<&[i16]>, course: &Course) -> Vec<i16> {
    let mut random = ChaCha8Rng::seed_from_u64(course.seed);
    let mut trainer = Trainer::new(start, &mut random, course.result_share);
    let peak_rate = course.rate * if start.is_some() { PEAK_RATE_WHEN_RESUMED } else { PEAK_RATE };
    let size = (samples.training.len() / BATCHES).clamp(BATCH_SIZES.0, BATCH_SIZES.1);
    let mut batches: Vec<&[Sample]> = samples.training.chunks(size).collect();
    let (steps, mut step) = (course.epochs as f32 * batches.len() as f32, 0.0);
    trainer.print_losses(samples, 0);
    for epoch in 1..=course.epochs {
        batches.shuffle(&mut random);
        for batch in progress::bar("network", batches.len() as u64).wrap_iter(batches.iter()) {
            let share = ((step + 1.0) / WARM_UP_STEPS).min(1.0) * (1.0 - step / steps);
            trainer.learn(batch, epoch.is_multiple_of(2));
            dispatch!(Level::new(), _ => trainer.step(peak_rate * share));
            step += 1.0;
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
    /// One for each thread.
    passes: Vec<Pass>,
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

impl Trainer {
    fn new(start: Option<&[i16]>, random: &mut impl Rng, result_share: f32) -> Self {
        let (own, mut shared) = (Part::new(OWN_DECAY), Part::new(SHARED_DECAY));
        let mut base = own.weights.clone();
        if let Some(start) = start {
            for (range, scale) in SCALES {
                restore(&mut base.as_flattened_mut()[range.clone()], &start[range], scale);
            }
        } else {
            shared.weights[..OUTPUT_BIASES]
                .as_flattened_mut()
                .fill_with(|| random.random_range(-FIRST_WEIGHT..FIRST_WEIGHT));
            shared.weights[BIASES].fill(FIRST_BIAS);
        }
        let (weights, families) = (own.weights.clone(), (0..ROWS).map(family).collect());
        let passes = (0..rayon::current_num_threads()).map(|_| Pass::new(result_share)).collect();
        let mut trainer = Self { weights, base, own, shared, families, passes };
        trainer.combine();
        trainer
    }

    fn print_losses(&mut self, samples: &Samples, epoch: usize) {
        let losses = samples.losses(|sample| Some(self.passes[0].loss(&self.weights, sample)));
        eprintln!("network, epoch {epoch}: {losses}");
    }

    /// Has the threads work out the gradients of a batch, or of its mirror image.
    fn learn(&mut self, batch: &[Sample], is_mirrored: bool) {
        let (shares, weights) =
            (batch.par_chunks(batch.len().div_ceil(self.passes.len())), &self.weights);
        self.passes.par_iter_mut().zip(shares).for_each(|(pass, share)| {
            dispatch!(Level::new(), simd => for sample in share {
                pass.learn(simd, weights, &if is_mirrored { sample.mirrored() } else { *sample });
            });
        });
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        for (row, own) in self.own.gradients.iter_mut().enumerate() {
            for pass in &mut self.passes {
                add(own, &std::mem::replace(&mut pass.gradients[row], [0.0; HIDDEN]));
            }
            add(&mut self.shared.gradients[self.families[row]], own);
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
}
