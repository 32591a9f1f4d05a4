//! The package's exceptions, which `errors.py` defines.

use std::fmt::Display;

use pyo3::{PyErr, PyTypeInfo, import_exception};

import_exception!(taka.errors, TakaError);
import_exception!(taka.errors, ArchiveError);
import_exception!(taka.errors, IllegalActionError);
import_exception!(taka.errors, IllegalTurnError);
import_exception!(taka.errors, OptionError);
import_exception!(taka.errors, PositionError);
import_exception!(taka.errors, RulesError);

/// An exception of class `E` that carries the library's explanation.
pub fn raise<E: PyTypeInfo>(cause: impl Display) -> PyErr {
    PyErr::new::<E, _>(cause.to_string())
}
