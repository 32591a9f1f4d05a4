//! Converts between `NumPy` arrays and the library's rows, without copying them.

use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray4, PyArrayMethods};
use pyo3::prelude::*;
use taka::learning::{Action, Mask, OBSERVATION_SHAPE, Observation};

pub type Observations<'py> = Bound<'py, PyArray4<u8>>;

pub fn observations(py: Python<'_>, rows: Vec<Observation>) -> PyResult<Observations<'_>> {
    let (count, [planes, height, width]) = (rows.len(), OBSERVATION_SHAPE);
    rows.into_flattened().into_flattened().into_pyarray(py).reshape([count, planes, height, width])
}

/// Masks, policies, or anything else with an entry for each action.
pub fn by_action<T: numpy::Element>(
    py: Python<'_>,
    rows: Vec<[T; Action::COUNT]>,
) -> PyResult<Bound<'_, PyArray2<T>>> {
    let count = rows.len();
    rows.into_flattened().into_pyarray(py).reshape([count, Action::COUNT])
}

pub fn shown(
    py: Python<'_>,
    rows: Vec<Observation>,
    masks: Vec<Mask>,
) -> PyResult<(Observations<'_>, Bound<'_, PyArray2<bool>>)> {
    Ok((observations(py, rows)?, by_action(py, masks)?))
}

pub fn numbers(
    py: Python<'_>,
    actions: impl IntoIterator<Item = Action>,
) -> Bound<'_, PyArray1<i64>> {
    PyArray1::from_iter(py, actions.into_iter().map(|action| i64::from(u16::from(action))))
}
