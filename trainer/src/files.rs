//! Reads weights files, and turns their integers into numbers and back.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use taka::{Model, WeightsError, read_model};
use taka_model::Weights;

pub(crate) fn read(path: &Path) -> Result<Weights, WeightsError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(Model::MAX_FILE_BYTES).read_to_end(&mut bytes))
        .map_err(|cause| WeightsError::Unreadable { path: path.to_owned(), cause })?;
    let decoded = Weights::decode(&bytes).map(|(weights, _)| weights);
    decoded.map_err(|cause| WeightsError::Unusable { path: path.to_owned(), cause })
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
