//! Files that commands write.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, bail};

/// Whether `path` is `-`, the name of standard input or output.
pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// Creates a file, and replaces one only when forced to.
pub(crate) fn create_file(path: &Path, force: bool) -> anyhow::Result<File> {
    let created = if force { File::create(path) } else { File::create_new(path) };
    match created {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{} exists: give --force to overwrite it", path.display())
        }
        other => other.with_context(|| format!("cannot create {}", path.display())),
    }
}
