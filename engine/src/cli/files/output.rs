//! A command's outputs: the library's files, with `-` for standard output, and with advice on flags.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, anyhow};

use super::guard::Guard;
use crate::cli::terminal::{WrongCall, is_standard_stream};
use crate::files::{Content, FileError, GrowingFile, IfExists, WholeFile};

const BUFFER_BYTES: usize = 64 << 10;

const STANDARD_OUTPUT_FAILS: &str = "cannot write to standard output";

/// An output that is written a whole piece at a time.
pub(crate) enum Growing {
    StandardOutput,
    File(GrowingFile),
}

impl Guard {
    /// Lets `produce` write all of an output, as a [`WholeFile`]. Only `force` replaces an old one.
    pub(crate) fn write<T>(
        &mut self,
        path: &Path,
        content: Content,
        force: bool,
        produce: impl FnOnce(&mut dyn Write) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        if is_standard_stream(path) {
            let mut out = BufWriter::with_capacity(BUFFER_BYTES, StandardOutput);
            let produced = produce(&mut out)?;
            out.flush()?;
            return Ok(produced);
        }
        self.claim(path)?;
        let create = if force { WholeFile::create } else { WholeFile::create_new };
        let mut file = create(path, content).map_err(with_advice)?;
        let produced = produce(&mut file)?;
        file.finish().map_err(with_advice)?;
        Ok(produced)
    }

    /// Opens an archive that grows.
    pub(crate) fn grow(&mut self, path: &Path, if_exists: IfExists) -> anyhow::Result<Growing> {
        self.grow_with(path, Content::Games, if_exists)
    }

    pub(crate) fn grow_log(&mut self, path: &Path, if_exists: IfExists) -> anyhow::Result<Growing> {
        self.grow_with(path, Content::Other, if_exists)
    }

    fn grow_with(
        &mut self,
        path: &Path,
        content: Content,
        if_exists: IfExists,
    ) -> anyhow::Result<Growing> {
        if is_standard_stream(path) {
            return Ok(Growing::StandardOutput);
        }
        self.claim(path)?;
        GrowingFile::open(path, content, if_exists).map(Growing::File).map_err(with_advice)
    }
}

impl Growing {
    /// The file and its path, if it can be read back.
    pub(crate) fn file(&self) -> Option<(&File, &Path)> {
        let Self::File(growing) = self else { return None };
        Some((growing.file()?, growing.path()))
    }

    /// As [`GrowingFile::cut_to`].
    pub(crate) fn cut_to(&mut self, length: u64) -> anyhow::Result<()> {
        let Self::File(growing) = self else { return Ok(()) };
        Ok(growing.cut_to(length)?)
    }

    /// As [`GrowingFile::append`].
    pub(crate) fn append(&mut self, piece: &[u8]) -> anyhow::Result<()> {
        match self {
            Self::StandardOutput => {
                let written = io::stdout().write_all(piece).and_then(|()| io::stdout().flush());
                written.context(STANDARD_OUTPUT_FAILS)
            }
            Self::File(growing) => Ok(growing.append(piece)?),
        }
    }

    /// As [`GrowingFile::sync`].
    pub(crate) fn sync(&self) -> anyhow::Result<()> {
        let Self::File(growing) = self else { return Ok(()) };
        Ok(growing.sync()?)
    }
}

/// For a command that should not start on work whose output would then be refused.
pub(crate) fn refuse_existing(path: &Path, force: bool) -> anyhow::Result<()> {
    if path.is_file() && !force {
        return Err(with_advice(FileError::Exists(path.to_owned())));
    }
    Ok(())
}

fn with_advice(error: FileError) -> anyhow::Error {
    match error {
        FileError::Exists(_) => anyhow!("{error}: give --force to overwrite it"),
        FileError::HoldsGames(_) | FileError::Gzipped(_) => WrongCall(error.to_string()).into(),
        other => other.into(),
    }
}

/// Standard output, with errors that say what could not be written, and keep their kind.
struct StandardOutput;

impl StandardOutput {
    fn named(error: &io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("{STANDARD_OUTPUT_FAILS}: {error}"))
    }
}

impl Write for StandardOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout().write(bytes).map_err(|error| Self::named(&error))
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush().map_err(|error| Self::named(&error))
    }
}
