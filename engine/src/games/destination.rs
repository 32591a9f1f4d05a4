//! Where the games go, and what keeps a file of them whole.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind, IsTerminal, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use taka_protocol::archive::GameRecord;

use crate::cli::terminal::{WrongCall, is_standard_stream};

/// What to do with a file that is already there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum IfExists {
    Refuse,
    Replace,
    Keep,
}

/// An archive that is written a whole game at a time.
pub(crate) enum Destination {
    StandardOutput,
    /// Locked against other runs, and `length` bytes long up to the end of its last whole game.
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

impl Destination {
    pub(crate) fn open(path: &Path, if_exists: IfExists) -> anyhow::Result<Self> {
        if is_standard_stream(path) {
            return Ok(Self::StandardOutput);
        }
        if path.extension().is_some_and(|extension| extension == "gz") {
            bail!(WrongCall(
                "games are written as plain text: compress them afterwards".to_owned()
            ));
        }
        let cannot_open = || format!("cannot open {}", path.display());
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            let file = File::options().write(true).open(path).with_context(cannot_open)?;
            return Ok(Self::Stream { file, path: path.to_owned() });
        }
        // Nothing is cut on opening: the file may be another run's, which only the lock tells.
        let mut options = File::options();
        options.read(true).write(true).create(true).create_new(if_exists == IfExists::Refuse);
        let file = match options.open(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                bail!("{} exists: give --force to overwrite it", path.display())
            }
            opened => opened.with_context(cannot_open)?,
        };
        lock(&file, path)?;
        let mut destination = Self::File { file, path: path.to_owned(), length: 0 };
        if if_exists == IfExists::Replace {
            destination.cut_to(0)?;
        }
        Ok(destination)
    }

    /// Standard output if it is redirected, and otherwise a new file whose name starts with `stem`.
    pub(crate) fn unnamed(stem: &str) -> anyhow::Result<Self> {
        if !io::stdout().is_terminal() {
            return Ok(Self::StandardOutput);
        }
        let mut path = PathBuf::from(format!("{stem}.tmn"));
        let mut copy = 1;
        while path.exists() {
            copy += 1;
            path = format!("{stem}-{copy}.tmn").into();
        }
        let destination = Self::open(&path, IfExists::Refuse)?;
        writeln!(io::stdout(), "Writing {}", path.display())?;
        Ok(destination)
    }

    /// The file and its path, if the archive can be read back.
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

    /// Adds a game. If that fails, a file is left with the games before it.
    pub(crate) fn write_game(&mut self, record: &GameRecord) -> anyhow::Result<()> {
        let game = record.to_string();
        let game = game.as_bytes();
        let written = match self {
            Self::StandardOutput => {
                io::stdout().write_all(game).and_then(|()| io::stdout().flush())
            }
            Self::Stream { file, .. } => file.write_all(game),
            Self::File { file, length, .. } => {
                let written = file.write_all(game);
                match written {
                    Ok(()) => *length += game.len() as u64,
                    // Should this fail as well, resuming drops the torn game.
                    Err(_) => drop(file.set_len(*length)),
                }
                written
            }
        };
        self.checked(written)
    }

    /// Waits until the games are stored: a network file system may report a full disk only now.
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

/// The system lets go of this lock however the process ends, so none is ever left behind.
fn lock(file: &File, path: &Path) -> anyhow::Result<()> {
    match file.try_lock() {
        Ok(()) => Ok(()),
        Err(TryLockError::WouldBlock) => bail!("another run is writing {}", path.display()),
        Err(TryLockError::Error(error)) => {
            Err(error).with_context(|| format!("cannot lock {}", path.display()))
        }
    }
}
