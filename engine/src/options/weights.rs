//! Loads a weights file.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use taka_search::{Model, ModelError};

/// Why a weights file gives no model.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// The file is missing, or cannot be read.
    #[error("cannot read the weights file {path:?}: {cause}")]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The file is cut, damaged, or not weights that this release can play by.
    #[error("{path:?}: {cause}")]
    Unusable {
        /// The file.
        path: PathBuf,
        /// What is wrong with its bytes.
        cause: ModelError,
    },
}

/// Reads a weights file, as the option `EvalFile` does.
///
/// # Errors
/// If the file is missing, cut, damaged or foreign.
pub fn read_model(path: impl AsRef<Path>) -> Result<Model, WeightsError> {
    read_weights(path.as_ref(), Model::from_bytes)
}

/// Reads a weights file for `decode`, with which the trainer takes its integers.
#[doc(hidden)]
pub fn read_weights<T>(
    path: &Path,
    decode: impl FnOnce(&[u8]) -> Result<T, ModelError>,
) -> Result<T, WeightsError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(Model::MAX_FILE_BYTES).read_to_end(&mut bytes))
        .map_err(|cause| WeightsError::Unreadable { path: path.to_owned(), cause })?;
    decode(&bytes).map_err(|cause| WeightsError::Unusable { path: path.to_owned(), cause })
}
