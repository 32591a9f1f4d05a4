//! The standard streams.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

/// Whether `path` is `-`.
pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// Writes a line on standard error in one piece. With that closed, the exit code still tells.
pub(crate) fn say(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}
