//! Reads weights files, and turns their integers into numbers and back.

use std::path::Path;

use taka::{Model, WeightsError, read_model, read_weights};
use taka_model::Weights;

pub(crate) fn read(path: &Path) -> Result<Weights, WeightsError> {
    read_weights(path, |bytes| Ok(Weights::decode(bytes)?.0))
}

/// The model in a weights file, or else the built-in one.
pub(crate) fn model(path: Option<&Path>) -> Result<Model, WeightsError> {
    path.map_or_else(|| Ok(Model::default()), read_model)
}

/// Weights as the engine stores them, with `scale` for 1.
pub(crate) fn quantise(weights: &[f32], scale: f32) -> impl Iterator<Item = i16> {
    weights.iter().map(move |weight| (weight * scale).round() as i16)
}

/// Undoes [`quantise`], for as many stored weights as there is room for.
pub(crate) fn restore(weights: &mut [f32], stored: &[i16], scale: f32) {
    for (weight, &stored) in weights.iter_mut().zip(stored) {
        *weight = f32::from(stored) / scale;
    }
}
