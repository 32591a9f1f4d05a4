//! The archive reader, over bytes that Python supplies.

use std::io::{self, Cursor, Read};
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyString;
use taka::protocol::archive;
use taka::protocol::text::Encoding;

use crate::convert::parse_rules;
use crate::error::{ArchiveError, OptionError, raise};
use crate::record::Record;

/// A game, or else its error, and the warnings that came before either.
type Verdict = (Option<Record>, Option<String>, Vec<String>);

/// Gives a verdict on each game. `read` returns the next bytes, and none at the end.
#[pyclass(module = "taka._native")]
pub struct Reader {
    entries: Mutex<archive::Reader<'static>>,
    name: String,
}

#[pymethods]
impl Reader {
    #[new]
    fn new(
        read: Py<PyAny>,
        encoding: Option<&str>,
        rules: Option<&str>,
        name: &Bound<'_, PyString>,
    ) -> PyResult<Self> {
        let encoding = encoding.map_or(Ok(Encoding::default()), str::parse);
        let mut reader = archive::Reader::new(Chunks { read, chunk: Cursor::default() })
            .with_encoding(encoding.map_err(raise::<OptionError>)?);
        if rules.is_some() {
            reader = reader.with_rules(parse_rules(rules)?);
        }
        Ok(Self { entries: Mutex::new(reader), name: name.to_string_lossy().into_owned() })
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    // One game takes microseconds, far less than winning the GIL back from a busy thread would.
    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Verdict>> {
        let reader = self.entries.get_mut().unwrap_or_else(PoisonError::into_inner);
        let Some(entry) = reader.next().transpose().map_err(|error| self.failure(error))? else {
            return Ok(None);
        };
        let mut warnings = Vec::new();
        Ok(Some(match entry.replay_with(|warning| warnings.push(warning.to_string())) {
            Ok((record, game)) => (Some(Record::of(py, record, game)?), None, warnings),
            Err(fault) => (None, Some(fault.to_string()), warnings),
        }))
    }
}

impl Reader {
    /// Python's own exception if that is what stopped the reading, and otherwise the data's fault.
    fn failure(&self, error: io::Error) -> PyErr {
        let damage = |cause| raise::<ArchiveError>(format!("{}: cannot read: {cause}", self.name));
        error.downcast::<PyErr>().unwrap_or_else(damage)
    }
}

struct Chunks {
    read: Py<PyAny>,
    chunk: Cursor<Vec<u8>>,
}

impl Chunks {
    fn next_chunk(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        Ok(self.read.bind(py).call0()?.extract::<PyBackedBytes>()?.to_vec())
    }
}

impl Read for Chunks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let next = Python::attach(|py| self.next_chunk(py));
            self.chunk = Cursor::new(next.map_err(io::Error::other)?);
        }
        self.chunk.read(buffer)
    }
}
