//! The name that stands for standard input or output.

use std::path::Path;

/// Whether `path` is `-`.
pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}
