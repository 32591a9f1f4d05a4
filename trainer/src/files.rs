//! Reads weight files, turns their integers into numbers and back, and writes any file whole.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::Context;
use taka_model::{Model, ModelError, Weights};

pub(crate) fn read(path: &Path) -> anyhow::Result<Weights> {
    decode(path, |bytes| Ok(Weights::decode(bytes)?.0))
}

/// The model in a weights file, or else the built-in one.
pub(crate) fn model(path: Option<&Path>) -> anyhow::Result<Model> {
    path.map_or_else(|| Ok(Model::default()), |path| decode(path, Model::from_bytes))
}

fn decode<T>(path: &Path, decode: impl Fn(&[u8]) -> Result<T, ModelError>) -> anyhow::Result<T> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(Model::MAX_FILE_BYTES).read_to_end(&mut bytes)?;
        anyhow::Ok(decode(&bytes)?)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// A file that takes the place of `path` only once it is whole. It is made before the training,
/// so that a folder that cannot be written to costs no hours.
pub(crate) struct Output<'a> {
    path: &'a Path,
    draft: tempfile::NamedTempFile,
}

impl<'a> Output<'a> {
    pub(crate) fn create(path: &'a Path) -> anyhow::Result<Self> {
        let folder = path.parent().unwrap_or(path);
        // A temporary file is private to its owner, and this one is to have the usual permissions.
        let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
        Ok(Self { path, draft: draft.with_context(|| format!("cannot write {}", path.display()))? })
    }

    pub(crate) fn finish(self) -> anyhow::Result<()> {
        let Self { path, draft } = self;
        draft.persist(path).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(())
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.draft.write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        self.draft.flush()
    }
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
