//! Writes an archive to a path, through the library's one safe writer.

use std::io::{self, Write};
use std::path::PathBuf;

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyIterator;
use taka::files::{Content, FileError, WholeFile};

/// A write lets go of the GIL, since another thread may be reading the pipe. Winning it back is too
/// slow to do for each game.
const CHUNK_BYTES: usize = 64 << 10;

/// Writes the games' texts, and gives their number.
#[pyfunction]
pub fn write_archive(path: PathBuf, texts: Bound<'_, PyIterator>) -> PyResult<usize> {
    let py = texts.py();
    let mut file = py.detach(|| WholeFile::create(&path, Content::Games)).map_err(os_error)?;
    let mut write = |chunk: &str| py.detach(|| file.write_all(chunk.as_bytes()));
    let (mut chunk, mut count) = (String::new(), 0);
    for text in texts {
        chunk.push_str(&text?.extract::<PyBackedStr>()?);
        count += 1;
        if chunk.len() >= CHUNK_BYTES {
            write(&chunk).map_err(write_error)?;
            chunk.clear();
        }
    }
    write(&chunk).map_err(write_error)?;
    py.detach(|| file.finish()).map_err(os_error)?;
    Ok(count)
}

fn write_error(error: io::Error) -> PyErr {
    error.downcast().map_or_else(PyErr::from, os_error)
}

/// The `OSError` that Python's own `open` would raise, with its `errno` and `filename`.
fn os_error(error: FileError) -> PyErr {
    if let FileError::Io { path, source, .. } = &error
        && let Some(code) = source.raw_os_error()
    {
        // The last is `winerror`, from which Windows derives the first.
        return PyOSError::new_err((code, source.to_string(), path.as_os_str().to_owned(), code));
    }
    io::Error::from(error).into()
}
