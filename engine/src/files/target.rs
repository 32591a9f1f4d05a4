//! Finds out what an output's path stands for: a regular file, or a stream.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::FileError;

/// As many links as Linux follows before it gives up.
const MAX_LINKS: usize = 40;

/// Names for what the shell has opened. Such a file is written as the shell left it.
const OPEN_STREAMS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];

pub(crate) enum Target {
    /// A pipe or a device, which can be neither replaced, locked nor cut.
    Stream,
    /// A regular file, or the place for one, with every link resolved.
    File(PathBuf),
}

impl Target {
    pub(crate) fn of(path: &Path) -> Result<Self, FileError> {
        match path.metadata() {
            Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            Ok(found) if !found.is_file() => Ok(Self::Stream),
            _ => Self::behind_links(path),
        }
        .map_err(FileError::io("create", path))
    }

    /// Where `path` leads, even if no file is there yet.
    fn behind_links(path: &Path) -> io::Result<Self> {
        let mut path = std::path::absolute(path)?;
        for _ in 0..MAX_LINKS {
            if OPEN_STREAMS.iter().any(|stream| path.starts_with(stream)) {
                return Ok(Self::Stream);
            }
            let ends_in_separator = path.to_string_lossy().ends_with(std::path::is_separator);
            let (Some(folder), Some(name), false) =
                (path.parent(), path.file_name(), ends_in_separator)
            else {
                return Err(io::ErrorKind::IsADirectory.into());
            };
            match path.read_link() {
                Ok(target) => path = folder.join(target),
                Err(_) => return Ok(Self::File(folder.canonicalize()?.join(name))),
            }
        }
        Err(io::Error::other("its links go round in a circle"))
    }
}

pub(super) fn open_stream(path: &Path) -> Result<File, FileError> {
    File::options().append(true).open(path).map_err(FileError::io("open", path))
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
