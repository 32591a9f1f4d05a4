//! The package's exceptions, which `errors.py` defines.

use std::fmt::Display;

use pyo3::prelude::*;
use pyo3::{PyTypeInfo, import_exception};

import_exception!(taka.errors, TakaError);
import_exception!(taka.errors, ArchiveError);
import_exception!(taka.errors, ArchiveWarning);
import_exception!(taka.errors, EvaluationError);
import_exception!(taka.errors, IllegalActionError);
import_exception!(taka.errors, IllegalTurnError);
import_exception!(taka.errors, OptionError);
import_exception!(taka.errors, PositionError);
import_exception!(taka.errors, RulesError);

/// An exception of class `E` that carries the library's explanation.
pub fn raise<E: PyTypeInfo>(cause: impl Display) -> PyErr {
    PyErr::new::<E, _>(cause.to_string())
}

/// Issues an `ArchiveWarning`. Plain `warn` remembers every message, so its memory would grow with
/// the archive.
pub fn warn(py: Python<'_>, message: &str) -> PyResult<()> {
    let arguments = (message, py.get_type::<ArchiveWarning>(), "<taka>", 0, "taka");
    py.import("warnings")?.call_method1("warn_explicit", arguments).map(drop)
}
