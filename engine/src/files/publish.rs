//! Renames a finished draft over its target in one step, with the old file's owner and mode.

use std::fs::{File, Metadata};
use std::io::{self, Seek};
use std::path::Path;

use tempfile::TempPath;

/// A file without a name, in the folder of `real`. The system removes it however the process ends.
pub(super) fn draft_beside(real: &Path) -> io::Result<File> {
    tempfile::tempfile_in(folder_of(real))
}

/// Gives the draft a passing name, and then that of `real`. Only a file whose metadata is `old` is
/// replaced.
pub(super) fn publish(draft: &File, real: &Path, old: Option<&Metadata>) -> io::Result<()> {
    let folder = folder_of(real);
    let named = link(draft, folder, old).or_else(|_| copy(draft, folder, old))?;
    Ok(if old.is_some() { named.persist(real) } else { named.persist_noclobber(real) }?)
}

#[cfg(target_os = "linux")]
fn link(draft: &File, folder: &Path, old: Option<&Metadata>) -> io::Result<TempPath> {
    use rustix::fs::{AtFlags, CWD, linkat};
    use std::os::fd::AsRawFd;

    if let Some(old) = old {
        inherit(draft, old)?;
        // The old file is given up only when the new one would outlast a power cut.
        draft.sync_data()?;
    }
    let source = format!("/proc/self/fd/{}", draft.as_raw_fd());
    let link = |name: &Path| Ok(linkat(CWD, &source, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
    Ok(tempfile::Builder::new().make_in(folder, link)?.into_temp_path())
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path, _: Option<&Metadata>) -> io::Result<TempPath> {
    Err(io::ErrorKind::Unsupported.into())
}

/// For the systems that cannot give a name to a file that has none.
fn copy(mut draft: &File, folder: &Path, old: Option<&Metadata>) -> io::Result<TempPath> {
    let mut named = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    old.map_or(Ok(()), |old| inherit(named.as_file(), old))?;
    draft.rewind()?;
    io::copy(&mut draft, named.as_file_mut())?;
    // A network file system may report a full disk only now.
    named.as_file().sync_data()?;
    Ok(named.into_temp_path())
}

fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, and only members may give it to a group.
        let _ = fchown(file, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(file, None, Some(old.gid())));
    }
    file.set_permissions(old.permissions())
}

fn folder_of(real: &Path) -> &Path {
    real.parent().unwrap_or(real)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_draft_that_cannot_be_linked_is_copied() {
        let folder = tempfile::tempdir().unwrap();
        let mut draft = tempfile::tempfile_in(&folder).unwrap();
        draft.write_all(b"games").unwrap();
        let named = copy(&draft, folder.path(), None).unwrap();
        assert_eq!(std::fs::read(&named).unwrap(), b"games");
    }
}
