//! Tells one build of an outside engine from another, by a checksum of its files.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::games::{PlayerSpec, checksum, file_checksum};

/// The files that a player's description names, as they were before its program started.
pub(super) struct ProgramFiles {
    files: Vec<(PathBuf, Option<Stamp>)>,
    /// They may set its strength, and ratings go by the build.
    arguments: Vec<String>,
}

/// When a file was last written, and its length.
type Stamp = (SystemTime, u64);

impl ProgramFiles {
    pub(super) fn of(spec: &PlayerSpec) -> Self {
        let stamped = |path: PathBuf| (path.clone(), stamp(&path));
        let arguments = spec.program().map(|it| it.arguments.clone()).unwrap_or_default();
        Self { files: spec.program_files().into_iter().map(stamped).collect(), arguments }
    }

    /// A checksum of `id_name`, the arguments and the files. Those that the program has written
    /// since it started, such as its log, are no part of it.
    pub(super) fn build(&self, id_name: &str) -> u32 {
        let untouched = self.files.iter().filter(|(path, before)| stamp(path) == *before);
        let contents = untouched.filter_map(|(path, _)| file_checksum(path).ok());
        let words = self.arguments.iter().cloned().chain([id_name.to_owned()]);
        checksum(contents.map(|sum| sum.to_string()).chain(words))
    }
}

fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
