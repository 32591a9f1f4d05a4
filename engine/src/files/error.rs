//! Why a file was not written.

use std::io;
use std::path::{Path, PathBuf};

/// Why a file was not written. Each has the path as it was given.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// A file is there, and was not to be replaced.
    #[error("{} exists", .0.display())]
    Exists(PathBuf),
    /// A file of games is there, and what was to be written is something else.
    #[error("{} holds games, which only games may replace: give the output another name", .0.display())]
    HoldsGames(PathBuf),
    /// The file is open as a [`GrowingFile`](super::GrowingFile), in this process or another.
    #[error("another run is writing {}", .0.display())]
    Locked(PathBuf),
    /// The name ends in `.gz`, and a file that grows cannot be gzipped.
    #[error("{} is written as plain text: compress it afterwards", .0.display())]
    Gzipped(PathBuf),
    /// The system refused.
    #[error("cannot {action} {}", path.display())]
    Io {
        /// What was tried, such as `create`.
        action: &'static str,
        /// The file.
        path: PathBuf,
        /// The system's reason.
        source: io::Error,
    },
}

impl FileError {
    /// For `map_err`.
    pub(crate) fn io(action: &'static str, path: &Path) -> impl Fn(io::Error) -> Self {
        move |source| Self::Io { action, path: path.to_owned(), source }
    }
}

/// Keeps the kind of the failure, by which a closed pipe is told from a full disk. The `FileError`
/// can be had back with [`io::Error::downcast`].
impl From<FileError> for io::Error {
    fn from(error: FileError) -> Self {
        let kind = match &error {
            FileError::Exists(_) | FileError::HoldsGames(_) => io::ErrorKind::AlreadyExists,
            FileError::Locked(_) => io::ErrorKind::ResourceBusy,
            FileError::Gzipped(_) => io::ErrorKind::InvalidInput,
            FileError::Io { source, .. } => source.kind(),
        };
        Self::new(kind, error)
    }
}
