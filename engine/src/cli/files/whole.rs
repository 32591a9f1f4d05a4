//! Outputs that appear whole or not at all.
//!
//! The bytes go to a file without a name, in the target's folder. The system removes such a file
//! however the process ends, so an interruption leaves neither half an output nor any litter.

use std::fs::{File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::Path;

use anyhow::{Context, bail};
use flate2::Compression;
use flate2::write::GzEncoder;
use tempfile::TempPath;

use super::growing::{already_exists, lock, open_stream};
use super::guard::{Guard, Target};
use super::has_extension;

const BUFFER_BYTES: usize = 64 << 10;

impl Guard {
    /// Lets `produce` write all of an output: `-` is standard output, and a name that ends in `.gz`
    /// is gzipped. A file gets its name only once all is written, and an older one, which only
    /// `force` replaces, stays as it is if anything fails.
    pub(crate) fn write<T>(
        &mut self,
        path: &Path,
        force: bool,
        produce: impl FnOnce(&mut dyn Write) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let name = path.display().to_string();
        let is_gzipped = has_extension(path, "gz");
        let real = match self.claim(path)? {
            Target::StandardOutput => return fill(io::stdout().lock(), "the output", produce),
            Target::Stream => return pack(&open_stream(path)?, &name, is_gzipped, produce),
            Target::File(real) => real,
        };
        let old = old_file(&real, path, force)?;
        let draft = tempfile::tempfile_in(folder_of(&real));
        let draft = draft.with_context(|| format!("cannot create a file beside {name}"))?;
        let produced = pack(&draft, &name, is_gzipped, produce)?;
        match publish(&draft, &real, old.as_ref(), force) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(already_exists(path)),
            other => other.map(|()| produced).with_context(|| format!("cannot write {name}")),
        }
    }
}

/// What is known of the file that is to be replaced, if there is one and it may be.
fn old_file(real: &Path, path: &Path, force: bool) -> anyhow::Result<Option<Metadata>> {
    if !force && real.exists() {
        bail!(already_exists(path));
    }
    // A rename would pay no heed to a file that is read-only, or that a run is still adding to.
    match File::options().write(true).open(real) {
        Ok(old) => lock(&old, path).and_then(|()| Ok(Some(old.metadata()?))),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error).with_context(|| format!("cannot create {}", path.display())),
    }
}

fn pack<T>(
    file: &File,
    name: &str,
    is_gzipped: bool,
    produce: impl FnOnce(&mut dyn Write) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    if !is_gzipped {
        return fill(file, name, produce);
    }
    let mut gzip = GzEncoder::new(file, Compression::default());
    let produced = fill(&mut gzip, name, produce)?;
    gzip.try_finish().with_context(|| format!("cannot write {name}"))?;
    Ok(produced)
}

fn fill<T>(
    sink: impl Write,
    name: &str,
    produce: impl FnOnce(&mut dyn Write) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, Named { sink, name });
    let produced = produce(&mut out)?;
    out.flush()?;
    Ok(produced)
}

/// A writer whose errors say what could not be written.
struct Named<'a, W> {
    sink: W,
    name: &'a str,
}

impl<W> Named<'_, W> {
    /// Keeps the kind of the failure, by which a closed pipe is told from a full disk.
    fn explain(&self, error: &io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", self.name))
    }
}

impl<W: Write> Write for Named<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink.write(bytes).map_err(|error| self.explain(&error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush().map_err(|error| self.explain(&error))
    }
}

/// Gives the finished draft a passing name, and renames that over the target in one step.
fn publish(draft: &File, real: &Path, old: Option<&Metadata>, force: bool) -> io::Result<()> {
    let folder = folder_of(real);
    let named = link(draft, folder, old).or_else(|_| copy(draft, folder, old))?;
    Ok(if force { named.persist(real) } else { named.persist_noclobber(real) }?)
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
    Err(ErrorKind::Unsupported.into())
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
