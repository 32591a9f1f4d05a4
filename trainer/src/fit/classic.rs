//! Fits the classic evaluation's terms to the games' results, by logistic regression.

use taka_search::internals::CP_PER_LOGIT;
use taka_search::internals::classic::{TERMS, terms};

use super::optimizer::{Adagrad, sigmoid};
use super::samples::{Sample, Samples};
use crate::files::quantise;

/// One pass at each rate.
const RATES: [f32; 2] = [0.2, 0.03];

pub(super) fn fit(samples: &Samples) -> Vec<i16> {
    let mut model = Adagrad::new(TERMS);
    for rate in RATES {
        for sample in &samples.training {
            let Some(error) = error(&model, sample) else { continue };
            terms(&sample.position, |term| model.step(term, error, rate));
        }
    }
    eprintln!("classic: {}", samples.losses(|sample| Some(error(&model, sample)?.powi(2))));
    quantise(&model.weights, CP_PER_LOGIT as f32).collect()
}

fn error(model: &Adagrad, sample: &Sample) -> Option<f32> {
    let (result, mut logit) = (sample.result?, 0.0);
    terms(&sample.position, |term| logit += model.weights[term]);
    Some(sigmoid(logit) - result)
}
