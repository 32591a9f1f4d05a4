//! Files that are appended to while a run goes on, such as a match's games and its log.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::lock::open_locked;
use super::target::{Target, has_extension, open_stream};
use super::{Content, FileError};

/// What a [`GrowingFile`] does with a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IfExists {
    /// It fails.
    Refuse,
    /// It empties it.
    Replace,
    /// It adds to its end.
    Keep,
}

/// A file that is written a whole piece at a time, so that what is there can always be read. Until
/// it is dropped, no other `GrowingFile` or [`WholeFile`](super::WholeFile) can have its path.
#[derive(Debug)]
pub struct GrowingFile {
    file: File,
    path: PathBuf,
    /// Up to the end of the last whole piece. `None` for a pipe or a device.
    length: Option<u64>,
}

impl GrowingFile {
    /// Opens the file, or creates it.
    ///
    /// # Errors
    ///
    /// Why it may not or cannot be written.
    pub fn open(path: &Path, content: Content, if_exists: IfExists) -> Result<Self, FileError> {
        if has_extension(path, "gz") {
            return Err(FileError::Gzipped(path.to_owned()));
        }
        let Target::File(real) = Target::of(path)? else {
            return Ok(Self { file: open_stream(path)?, path: path.to_owned(), length: None });
        };
        content.check_against(path)?;
        // Nothing is cut on opening: the file may be another run's, which only the lock tells.
        let mut options = File::options();
        options.read(true).create(true).create_new(if_exists == IfExists::Refuse);
        let file = open_locked(&mut options, &real, path)?;
        let length = file.metadata().map_err(FileError::io("open", path))?.len();
        let mut growing = Self { file, path: path.to_owned(), length: Some(length) };
        if if_exists == IfExists::Replace {
            growing.cut_to(0)?;
        }
        Ok(growing)
    }

    /// The path as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file, to read back what it holds. `None` for a pipe or a device.
    pub fn file(&self) -> Option<&File> {
        self.length.map(|_| &self.file)
    }

    /// Drops all of a file after its first `length` bytes, such as a game that a crash has torn.
    ///
    /// # Errors
    ///
    /// The system's.
    pub fn cut_to(&mut self, length: u64) -> Result<(), FileError> {
        let Some(known) = &mut self.length else { return Ok(()) };
        *known = length;
        self.checked(self.file.set_len(length))
    }

    /// Adds a piece, such as a game.
    ///
    /// # Errors
    ///
    /// The system's. A file is then left with the pieces before this one.
    pub fn append(&mut self, piece: &[u8]) -> Result<(), FileError> {
        let mut file = &self.file;
        let Some(length) = self.length else { return self.checked(file.write_all(piece)) };
        let written = file.seek(SeekFrom::Start(length)).and_then(|_| file.write_all(piece));
        match written {
            Ok(()) => self.length = Some(length + piece.len() as u64),
            // Should this fail as well, resuming drops the torn piece.
            Err(_) => drop(file.set_len(length)),
        }
        self.checked(written)
    }

    /// Waits until all is stored.
    ///
    /// # Errors
    ///
    /// The system's: a network file system may report a full disk only now.
    pub fn sync(&self) -> Result<(), FileError> {
        self.checked(self.file().map_or(Ok(()), File::sync_data))
    }

    fn checked(&self, written: io::Result<()>) -> Result<(), FileError> {
        written.map_err(FileError::io("write to", &self.path))
    }
}
