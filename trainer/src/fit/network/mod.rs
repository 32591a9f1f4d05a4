//! Trains the network by gradient descent, and rounds it to the engine's integers.

mod factors;
mod loss;
mod parameters;
mod pass;
mod start;

use fearless_simd::{Level, dispatch};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::{
    IndexedParallelIterator, IntoParallelRefMutIterator, ParallelIterator, ParallelSlice,
};
use taka_model::Weights;
use taka_model::network::{Layer, Layers, Shape, TILE, WEIGHT_LIMIT};

use self::factors::Factors;
use self::loss::Objective;
use self::parameters::{Dense, Hidden, ROWS};
use self::pass::Pass;
use super::optimizer::Adam;
use crate::data::{Dataset, Record};
use crate::files::quantise;
use crate::progress::{Progress, note};

/// An epoch has about this many batches, as far as their sizes allow.
const BATCHES: u64 = 250;
const BATCH_SIZES: (u64, u64) = (512, 32_768);
const PEAK_RATE: f32 = 0.004;
/// Trained weights need less of a push.
const PEAK_RATE_WHEN_RESUMED: f32 = 0.002;
/// The steps over which the rate rises, while Adam's averages settle.
const WARM_UP_STEPS: f32 = 50.0;
/// At the peak rate, an input's own weights forget within this share of an epoch.
const OWN_MEMORY: f32 = 0.5;
const SHARED_DECAY: f32 = 0.05;

pub(super) struct Course {
    /// Its width is a number of whole tiles.
    pub(super) shape: Shape,
    pub(super) epochs: usize,
    /// Multiplies the learning rate.
    pub(super) rate: f32,
    pub(super) result_share: f32,
    pub(super) seed: u64,
}

pub(super) fn fit(
    data: &Dataset,
    start: Option<&Weights>,
    course: &Course,
) -> anyhow::Result<Vec<i16>> {
    let mut random = ChaCha8Rng::seed_from_u64(course.seed);
    let peak_rate = course.rate * if start.is_some() { PEAK_RATE_WHEN_RESUMED } else { PEAK_RATE };
    let size = (data.len() / BATCHES).clamp(BATCH_SIZES.0, BATCH_SIZES.1);
    let own_decay = 1.0 / (OWN_MEMORY * peak_rate * (data.len() / size).max(BATCHES) as f32);
    let first = start::first_weights(course.shape, start, &mut random);
    let (mut trainer, mut steps) = (Trainer::new(&first, own_decay, course), 0.0);
    trainer.print_losses(data, 0);
    for epoch in 0..course.epochs {
        let progress = Progress::new("network");
        data.for_each_batch(size as usize, random.random(), |batch, done| {
            steps += 1.0;
            let left = 1.0 - (epoch as f32 + done) / course.epochs as f32;
            trainer.learn(batch);
            dispatch!(Level::new(), _ => trainer.step(peak_rate * left * (steps / WARM_UP_STEPS).min(1.0)));
            progress.show(done);
        })?;
        drop(progress);
        trainer.print_losses(data, epoch + 1);
    }
    Ok(trainer.stored(course.shape))
}

struct Trainer {
    objective: Objective,
    factors: Factors,
    hidden: Hidden,
    dense: Dense,
    dense_optimizer: Adam<Vec<f32>>,
    /// One for each thread.
    passes: Vec<Pass>,
}

impl Trainer {
    fn new(first: &[f32], own_decay: f32, &Course { shape, result_share, .. }: &Course) -> Self {
        let (rows, rest) = first.split_at(ROWS * shape.width());
        let tiles = shape.width() / TILE;
        let by_tile =
            (0..tiles).flat_map(|tile| rows.as_chunks().0.iter().skip(tile).step_by(tiles));
        let factors = Factors::new(by_tile.copied().collect(), own_decay, SHARED_DECAY);
        let (mut hidden, mut dense) = (Hidden(Vec::new()), Dense::zeros(shape));
        factors.combine(&mut hidden);
        let dense_optimizer = Adam::new(dense.values.clone());
        dense.values.copy_from_slice(rest);
        let passes = (0..rayon::current_num_threads()).map(|_| Pass::new(shape)).collect();
        Self {
            objective: Objective { result_share },
            factors,
            hidden,
            dense,
            dense_optimizer,
            passes,
        }
    }

    fn print_losses(&mut self, data: &Dataset, epoch: usize) {
        let losses = data.losses(|sample| {
            let outputs = dispatch!(Level::new(), simd => self.passes[0].forward(simd, &self.hidden, &self.dense, sample));
            Some(self.objective.loss(sample, outputs))
        });
        note(format_args!("network, epoch {epoch}: {losses}"));
    }

    /// Has the threads work out the gradients of a batch.
    fn learn(&mut self, batch: &[Record]) {
        let Self { objective, hidden, dense, passes, .. } = self;
        let shares = batch.par_chunks(batch.len().div_ceil(passes.len()));
        passes.par_iter_mut().zip(shares).for_each(|(pass, share)| {
            dispatch!(Level::new(), simd => for sample in share.iter().filter_map(Record::sample) {
                pass.learn(simd, hidden, dense, *objective, &sample);
            });
        });
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        self.factors.step(&mut self.passes, rate);
        self.factors.combine(&mut self.hidden);
        let mut gradients = vec![0.0; self.dense.values.len()];
        for pass in &mut self.passes {
            for (total, part) in gradients.iter_mut().zip(&mut pass.dense_gradients.values) {
                *total += std::mem::take(part);
            }
        }
        self.dense_optimizer.step(&mut self.dense.values, &gradients, rate, 0.0, WEIGHT_LIMIT);
    }

    /// The weights in the order of the file.
    fn stored(&self, shape: Shape) -> Vec<i16> {
        let tiles_of =
            |row: usize| self.hidden.0[row..].iter().step_by(ROWS).flat_map(|tile| tile.0);
        let mut weights: Vec<i16> = (0..ROWS).flat_map(tiles_of).collect();
        let Layers { hidden, skip, output_biases, head, head_biases, head_outputs } =
            shape.layers();
        for Layer { range, scale } in [skip, output_biases, head, head_biases, head_outputs] {
            let values = &self.dense.values[range.start - hidden.range.end..][..range.len()];
            weights.extend(quantise(values, scale.into()));
        }
        weights
    }
}
