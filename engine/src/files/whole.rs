//! Files that are replaced atomically: they appear whole or not at all.

use std::fs::{File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;

use super::lock::open_locked;
use super::publish::{draft_beside, publish};
use super::target::{Target, has_extension, open_stream};
use super::{Content, FileError};

const BUFFER_BYTES: usize = 64 << 10;

/// A file that gets its name when it is [finished](Self::finish). Until then an older file of that
/// name stays as it is, and can be read; if this is dropped instead, nothing is left of it.
///
/// It does its own buffering, and is gzipped if its name ends in `.gz`. The errors of its [`Write`]
/// hold a [`FileError`].
#[derive(Debug)]
#[must_use = "nothing is kept unless it is finished"]
pub struct WholeFile {
    out: BufWriter<Sink>,
    path: PathBuf,
    /// `None` for a pipe or a device, which is written directly.
    place: Option<Place>,
}

/// Where a draft is to go.
#[derive(Debug)]
struct Place {
    /// With every link resolved.
    real: PathBuf,
    content: Content,
    may_replace: bool,
}

#[derive(Debug)]
enum Sink {
    Plain(File),
    Gzip(Box<GzEncoder<File>>),
}

impl WholeFile {
    /// A file that replaces any older one at `path`.
    ///
    /// # Errors
    ///
    /// Why it may not or cannot be written, so that no work is spent in vain.
    pub fn create(path: &Path, content: Content) -> Result<Self, FileError> {
        Self::open(path, content, true)
    }

    /// A file that replaces no other.
    ///
    /// # Errors
    ///
    /// As [`create`](Self::create), and [`FileError::Exists`].
    pub fn create_new(path: &Path, content: Content) -> Result<Self, FileError> {
        Self::open(path, content, false)
    }

    fn open(path: &Path, content: Content, may_replace: bool) -> Result<Self, FileError> {
        let (file, place) = match Target::of(path)? {
            Target::Stream => (open_stream(path)?, None),
            Target::File(real) => {
                let place = Place { real, content, may_replace };
                place.old_file(path)?;
                let draft = draft_beside(&place.real).map_err(FileError::io("create", path))?;
                (draft, Some(place))
            }
        };
        let sink = if has_extension(path, "gz") {
            Sink::Gzip(Box::new(GzEncoder::new(file, Compression::default())))
        } else {
            Sink::Plain(file)
        };
        Ok(Self { out: BufWriter::with_capacity(BUFFER_BYTES, sink), path: path.to_owned(), place })
    }

    /// Gives the file its name.
    ///
    /// # Errors
    ///
    /// A failure to write, or what has come to stand at the path since it was created. An older
    /// file is then left as it is.
    pub fn finish(self) -> Result<(), FileError> {
        let Self { out, path, place } = self;
        let sink = out.into_inner().map_err(io::IntoInnerError::into_error);
        let draft = sink.and_then(Sink::finish).map_err(FileError::io("write", &path))?;
        let Some(place) = place else { return Ok(()) };
        let old = place.old_file(&path)?;
        publish(&draft, &place.real, old.as_ref()).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => FileError::Exists(path.clone()),
            _ => FileError::io("write", &path)(error),
        })
    }

    fn named<T>(&self, written: io::Result<T>) -> io::Result<T> {
        Ok(written.map_err(FileError::io("write", &self.path))?)
    }
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes);
        self.named(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.out.flush();
        self.named(flushed)
    }
}

impl Place {
    /// What is known of the file that is to be replaced, if there is one and it may be.
    fn old_file(&self, path: &Path) -> Result<Option<Metadata>, FileError> {
        if !self.real.exists() {
            return Ok(None);
        }
        self.content.check_against(path)?;
        if !self.may_replace {
            return Err(FileError::Exists(path.to_owned()));
        }
        // A rename would pay no heed to a file that is read-only, or that a run is still adding to.
        let old = open_locked(&mut File::options(), &self.real, path)?;
        old.metadata().map(Some).map_err(FileError::io("open", path))
    }
}

impl Sink {
    fn finish(self) -> io::Result<File> {
        match self {
            Self::Plain(file) => Ok(file),
            Self::Gzip(gzip) => gzip.finish(),
        }
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Plain(file) => file,
            Self::Gzip(gzip) => gzip,
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}
