//! Opens a file for one writer at a time, and for any number of readers.
//!
//! The system lets go of the lock however the process ends, so none is ever left behind.

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::Path;

use super::FileError;

/// Opens `real`, which the user knows as `path`, and keeps other writers out until it is closed.
pub(super) fn open_locked(
    options: &mut OpenOptions,
    real: &Path,
    path: &Path,
) -> Result<File, FileError> {
    open(options.write(true), real).map_err(|error| match error.kind() {
        ErrorKind::WouldBlock => FileError::Locked(path.to_owned()),
        ErrorKind::AlreadyExists => FileError::Exists(path.to_owned()),
        _ => FileError::io("create", path)(error),
    })
}

/// This lock is advisory, so readers never notice it.
#[cfg(not(windows))]
fn open(options: &mut OpenOptions, real: &Path) -> io::Result<File> {
    let file = options.open(real)?;
    match file.try_lock().map_err(io::Error::from) {
        // Some network file systems have no locks, and are no less fit to write to.
        Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
        _ => Ok(file),
    }
}

/// A lock of Windows would keep readers out as well, so the file is shared for reading alone.
#[cfg(windows)]
fn open(options: &mut OpenOptions, real: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ: u32 = 1;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    options.share_mode(FILE_SHARE_READ).open(real).map_err(|error| match error.raw_os_error() {
        Some(ERROR_SHARING_VIOLATION) => ErrorKind::WouldBlock.into(),
        _ => error,
    })
}
