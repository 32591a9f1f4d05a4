//! Reads and writes weight files, and turns their integers into numbers and back.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};

pub(crate) fn read(path: &Path, len: usize) -> anyhow::Result<Vec<i16>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (found, wanted) = (bytes.len(), len * size_of::<i16>());
    ensure!(found == wanted, "{} has {found} bytes, and this model has {wanted}", path.display());
    Ok(bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect())
}

pub(crate) fn write(path: &Path, weights: &[i16]) -> anyhow::Result<()> {
    let bytes: Vec<u8> = weights.iter().flat_map(|weight| weight.to_le_bytes()).collect();
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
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
