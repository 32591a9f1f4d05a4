//! Fits the classic evaluation's terms to the games' results, by logistic regression.

use taka_model::CP_PER_LOGIT;
use taka_model::classic::{TERMS, terms};

use super::optimizer::{Adagrad, sigmoid};
use crate::data::{Dataset, Record, Sample};
use crate::files::quantise;
use crate::progress::note;

/// One pass at each rate.
const RATES: [f32; 2] = [0.2, 0.03];

/// The model learns from one sample at a time, so a batch is only what is read at once.
const BATCH: usize = 1 << 16;

pub(super) fn fit(data: &Dataset, seed: u64) -> anyhow::Result<Vec<i16>> {
    let mut model = Adagrad::new(TERMS);
    for rate in RATES {
        data.for_each_batch(BATCH, seed, |batch, _| {
            for sample in batch.iter().filter_map(Record::sample) {
                let Some(error) = error(&model, &sample) else { continue };
                terms(&sample.position, |term| model.step(term, error, rate));
            }
        })?;
    }
    note(format_args!("classic: {}", data.losses(|sample| Some(error(&model, sample)?.powi(2)))));
    Ok(quantise(&model.weights, CP_PER_LOGIT as f32).collect())
}

fn error(model: &Adagrad, sample: &Sample) -> Option<f32> {
    let (result, mut logit) = (sample.result?, 0.0);
    terms(&sample.position, |term| logit += model.weights[term]);
    Some(sigmoid(logit) - result)
}
