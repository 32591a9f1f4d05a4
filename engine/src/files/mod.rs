//! Writes files so that no failure, interruption or slip of the hand destroys what was there.
//!
//! A [`WholeFile`] takes its name only once all of it is written. A [`GrowingFile`] is added to in
//! place, as a run's archive is, and is locked against other writers meanwhile. Both follow
//! symbolic links, keep an old file's permissions, and write straight through a pipe, a device or
//! `/dev/stdout`. Neither puts anything but games in the place of games.
//!
//! ```
//! use std::io::Write;
//! use taka::files::{Content, FileError, WholeFile};
//!
//! # let folder = tempfile::tempdir()?;
//! let path = folder.path().join("games.tmn.gz");
//! let mut file = WholeFile::create(&path, Content::Games)?;
//! writeln!(file, "1. e3-e5 d10-d8")?;
//! assert!(!path.exists());
//! file.finish()?;
//! assert!(matches!(WholeFile::create(&path, Content::Other), Err(FileError::HoldsGames(_))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod content;
mod error;
mod growing;
mod lock;
mod publish;
mod target;
mod whole;

pub use content::Content;
pub use error::FileError;
pub use growing::{GrowingFile, IfExists};
#[cfg(feature = "cli")]
pub(crate) use target::{Target, has_extension};
pub use whole::WholeFile;
