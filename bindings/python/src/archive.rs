//! The archive reader, over bytes that Python supplies.

use std::io::{self, Cursor, Read};
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyString;
use taka::protocol::archive::{self, Entry, Fault};
use taka::protocol::text::Encoding;

use crate::convert::parse_rules;
use crate::error::{ArchiveError, OptionError, raise, warn};
use crate::record::Record;

/// Gives the games of an archive. `read` returns the next bytes, and none at the end.
#[pyclass(module = "taka._native")]
pub struct Reader {
    entries: Mutex<archive::Reader<'static>>,
    name: String,
    /// Whether a faulty game is an error, or is left out with a warning.
    is_strict: bool,
}

#[pymethods]
impl Reader {
    #[new]
    fn new(
        read: Py<PyAny>,
        encoding: Option<&str>,
        rules: Option<&str>,
        name: &Bound<'_, PyString>,
        strict: bool,
    ) -> PyResult<Self> {
        let encoding = encoding.map_or(Ok(Encoding::default()), str::parse);
        let mut reader = archive::Reader::new(Chunks::new(read))
            .with_encoding(encoding.map_err(raise::<OptionError>)?);
        if rules.is_some() {
            reader = reader.with_rules(parse_rules(rules)?);
        }
        let name = name.to_string_lossy().into_owned();
        Ok(Self { entries: Mutex::new(reader), name, is_strict: strict })
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    // One game takes microseconds, far less than winning the GIL back from a busy thread would.
    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Record>> {
        while let Some(entry) = self.next_entry()? {
            let mut warnings = Vec::new();
            let replayed = entry.replay_with(|warning| warnings.push(self.message(&warning)));
            warnings.iter().try_for_each(|warning| warn(py, warning))?;
            match replayed {
                Ok((record, game)) => return Record::of(py, record, game).map(Some),
                Err(fault) if self.is_strict => {
                    return Err(raise::<ArchiveError>(self.message(&fault)));
                }
                Err(fault) => warn(py, &self.message(&fault))?,
            }
            py.check_signals()?;
        }
        Ok(None)
    }
}

impl Reader {
    fn next_entry(&mut self) -> PyResult<Option<Entry>> {
        let reader = self.entries.get_mut().unwrap_or_else(PoisonError::into_inner);
        reader.next().transpose().map_err(|error| self.failure(error))
    }

    /// A fault with its file, and with the argument that would mend it.
    fn message(&self, fault: &Fault) -> String {
        let encoding = fault.needs_encoding().then_some(" (encoding=)");
        let argument = encoding.or(fault.needs_rules().then_some(" (rules=)"));
        format!("{}:{fault}{}", self.name, argument.unwrap_or_default())
    }

    /// Python's own exception if that is what stopped the reading, and otherwise the data's fault.
    fn failure(&self, error: io::Error) -> PyErr {
        let damage = |cause| raise::<ArchiveError>(format!("{}: cannot read: {cause}", self.name));
        error.downcast::<PyErr>().unwrap_or_else(damage)
    }
}

/// The bytes that a Python function returns, up to the first call that returns none.
pub struct Chunks {
    read: Py<PyAny>,
    chunk: Cursor<Vec<u8>>,
}

impl Chunks {
    pub fn new(read: Py<PyAny>) -> Self {
        Self { read, chunk: Cursor::default() }
    }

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
