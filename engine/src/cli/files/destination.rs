//! The flags `--out` and `--force`, of a command whose result is written whole.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::bail;

use super::guard::Guard;
use super::input::Input;
use crate::cli::terminal::is_standard_stream;
use crate::files::Content;

#[derive(clap::Args)]
pub(crate) struct Destination {
    /// Write to this file in place of standard output, gzipped if its name ends in .gz
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Overwrite that file if it exists
    #[arg(long)]
    force: bool,
}

impl Destination {
    /// `None` for standard output.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.out.as_deref().filter(|path| !is_standard_stream(path))
    }

    /// Whether the result would run into a progress bar.
    pub(crate) fn is_terminal(&self) -> bool {
        self.file().is_none() && io::stdout().is_terminal()
    }

    /// As [`Guard::write`].
    pub(crate) fn write<T>(
        &self,
        guard: &mut Guard,
        content: Content,
        produce: impl FnOnce(&mut dyn Write) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        guard.write(self.file().unwrap_or(Path::new("-")), content, self.force, produce)
    }

    /// Writes what `produce` makes of the games, and gives the exit code that they have earned.
    pub(crate) fn convert(
        &self,
        guard: &mut Guard,
        content: Content,
        input: Input<'_>,
        produce: impl FnOnce(&mut Input<'_>, &mut dyn Write) -> anyhow::Result<()>,
    ) -> anyhow::Result<ExitCode> {
        guard.convert(self.file().unwrap_or(Path::new("-")), content, self.force, input, produce)
    }
}

impl Guard {
    /// As [`Guard::write`], for a result that is made of games. A few bad games are left out of it,
    /// but a result that lacks a whole file, or has no game at all, replaces no older one.
    pub(crate) fn convert(
        &mut self,
        path: &Path,
        content: Content,
        force: bool,
        mut input: Input<'_>,
        produce: impl FnOnce(&mut Input<'_>, &mut dyn Write) -> anyhow::Result<()>,
    ) -> anyhow::Result<ExitCode> {
        let replaces = !is_standard_stream(path) && path.is_file();
        self.write(path, content, force, |out| {
            produce(&mut input, out)?;
            if replaces && input.has_failed() {
                bail!("the input could not be read, so {} is left as it was", path.display());
            }
            Ok(input.exit_code())
        })
    }
}
