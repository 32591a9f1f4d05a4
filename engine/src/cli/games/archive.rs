//! The archive that self-play or a match adds its games to.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, ensure};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use taka_protocol::archive::{GameRecord, tag};

use crate::cli::files::{Growing, IfExists};
use crate::cli::terminal::{WrongCall, is_standard_stream};
use crate::games::{ResumeError, ResumePoint};

#[derive(clap::Args)]
pub(super) struct ExistingFileFlags {
    /// Go on from the games in the archive, or start afresh if there is no archive
    #[arg(long, requires = "out")]
    pub(super) resume: bool,
    /// Overwrite the outputs if they exist
    #[arg(long, conflicts_with = "resume")]
    force: bool,
}

impl ExistingFileFlags {
    pub(super) fn if_exists(&self) -> IfExists {
        match (self.resume, self.force) {
            (true, _) => IfExists::Keep,
            (_, true) => IfExists::Replace,
            _ => IfExists::Refuse,
        }
    }

    /// Only a file can be read back.
    pub(super) fn check(&self, out: Option<&Path>) -> anyhow::Result<()> {
        let is_file = |path: &Path| !is_standard_stream(path) && (path.is_file() || !path.exists());
        let needs_file = || WrongCall("--resume needs --out to be a file".to_owned());
        ensure!(!self.resume || out.is_some_and(is_file), needs_file());
        Ok(())
    }

    /// Under `--resume`, lets `read_back` find the whole games, and drops what follows them. It
    /// tells whether to go on, which is not so if the reading was interrupted.
    pub(super) fn resume(
        &self,
        archive: &mut Growing,
        read_back: impl FnOnce(&File) -> Result<ResumePoint, ResumeError>,
    ) -> anyhow::Result<bool> {
        let Some((file, path)) = archive.file().filter(|_| self.resume) else { return Ok(true) };
        let ResumePoint { length, padding } = match read_back(file) {
            Err(ResumeError::Stopped) => return Ok(false),
            read => read.with_context(|| format!("cannot resume {}", path.display()))?,
        };
        archive.cut_to(length)?;
        archive.append(padding.as_bytes()).map(|()| true)
    }
}

/// Adds a game, with today's date.
pub(super) fn save(archive: &mut Growing, record: &mut GameRecord) -> anyhow::Result<()> {
    record.tags.set(tag::DATE, today());
    archive.append(record.to_string().as_bytes())
}

/// The value of the `Date` tag, in UTC.
pub(crate) fn today() -> Date {
    Offset::UTC.to_datetime(Timestamp::now()).date()
}
