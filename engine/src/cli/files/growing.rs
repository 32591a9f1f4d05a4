//! Outputs that grow while a command runs, such as a match's games and its log.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};

use super::guard::{Guard, Target};
use super::has_extension;
use crate::cli::terminal::WrongCall;

/// What to do with a file that is already there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum IfExists {
    Refuse,
    Replace,
    /// The caller reads it back, and then [cuts](Growing::cut_to) it to what is whole.
    Keep,
}

/// An output that is written a whole piece at a time, so that what is there can always be read.
pub(crate) enum Growing {
    StandardOutput,
    /// Locked against other runs, and `length` bytes long up to the end of its last whole piece.
    File {
        file: File,
        path: PathBuf,
        length: u64,
    },
    /// A pipe or a device, which can be neither locked nor cut.
    Stream {
        file: File,
        path: PathBuf,
    },
}

impl Guard {
    /// Opens an output that grows; `-` is standard output.
    pub(crate) fn grow(&mut self, path: &Path, if_exists: IfExists) -> anyhow::Result<Growing> {
        if has_extension(path, "gz") {
            let name = path.display();
            bail!(WrongCall(format!("{name} is written as plain text: compress it afterwards")));
        }
        let real = match self.claim(path)? {
            Target::StandardOutput => return Ok(Growing::StandardOutput),
            Target::Stream => {
                return Ok(Growing::Stream { file: open_stream(path)?, path: path.to_owned() });
            }
            Target::File(real) => real,
        };
        // Nothing is cut on opening: the file may be another run's, which only the lock tells.
        let mut options = File::options();
        options.read(true).write(true).create(true).create_new(if_exists == IfExists::Refuse);
        let file = match options.open(real) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => bail!(already_exists(path)),
            opened => opened.with_context(|| format!("cannot open {}", path.display()))?,
        };
        lock(&file, path)?;
        let mut growing = Growing::File { file, path: path.to_owned(), length: 0 };
        if if_exists == IfExists::Replace {
            growing.cut_to(0)?;
        }
        Ok(growing)
    }
}

impl Growing {
    /// The file and its path, if it can be read back.
    pub(crate) fn file(&self) -> Option<(&File, &Path)> {
        match self {
            Self::File { file, path, .. } => Some((file, path)),
            Self::StandardOutput | Self::Stream { .. } => None,
        }
    }

    /// Drops all of a file after its first `whole` bytes, and goes on writing from there.
    pub(crate) fn cut_to(&mut self, whole: u64) -> anyhow::Result<()> {
        let Self::File { file, length, .. } = self else { return Ok(()) };
        *length = whole;
        let cut = file.set_len(whole).and_then(|()| file.seek(SeekFrom::Start(whole)));
        self.checked(cut.map(drop))
    }

    /// Adds a piece, such as a game. If that fails, a file is left with the pieces before it.
    pub(crate) fn append(&mut self, piece: &[u8]) -> anyhow::Result<()> {
        let written = match self {
            Self::StandardOutput => {
                io::stdout().write_all(piece).and_then(|()| io::stdout().flush())
            }
            Self::Stream { file, .. } => file.write_all(piece),
            Self::File { file, length, .. } => {
                let written = file.write_all(piece);
                match written {
                    Ok(()) => *length += piece.len() as u64,
                    // Should this fail as well, resuming drops the torn piece.
                    Err(_) => drop(file.set_len(*length)),
                }
                written
            }
        };
        self.checked(written)
    }

    /// Waits until all is stored: a network file system may report a full disk only now.
    pub(crate) fn sync(&self) -> anyhow::Result<()> {
        self.checked(self.file().map_or(Ok(()), |(file, _)| file.sync_data()))
    }

    fn checked(&self, written: io::Result<()>) -> anyhow::Result<()> {
        written.with_context(|| match self {
            Self::StandardOutput => "cannot write to standard output".to_owned(),
            Self::File { path, .. } | Self::Stream { path, .. } => {
                format!("cannot write to {}", path.display())
            }
        })
    }
}

pub(super) fn open_stream(path: &Path) -> anyhow::Result<File> {
    let opened = File::options().append(true).open(path);
    opened.with_context(|| format!("cannot open {}", path.display()))
}

/// For a command that should not start on work whose output would then be refused.
pub(crate) fn refuse_existing(path: &Path, force: bool) -> anyhow::Result<()> {
    if path.is_file() && !force { Err(already_exists(path)) } else { Ok(()) }
}

pub(super) fn already_exists(path: &Path) -> anyhow::Error {
    anyhow!("{} exists: give --force to overwrite it", path.display())
}

/// The system lets go of this lock however the process ends, so none is ever left behind.
pub(super) fn lock(file: &File, path: &Path) -> anyhow::Result<()> {
    match file.try_lock() {
        Ok(()) => Ok(()),
        Err(TryLockError::WouldBlock) => bail!("another run is writing {}", path.display()),
        Err(TryLockError::Error(error)) => {
            Err(error).with_context(|| format!("cannot lock {}", path.display()))
        }
    }
}
