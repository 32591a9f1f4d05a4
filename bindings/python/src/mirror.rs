//! The mirror of observations, and the tables by which `mirror.py` reflects actions and policies.

use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use taka::learning::{Action, Mirror, Observation};

use crate::arrays::{self, Observations, numbers};

const WAYS: [Mirror; 2] = [Mirror::Plain, Mirror::SwappingCarriers];

#[pyfunction]
pub fn mirror_observations(cells: PyReadonlyArray1<'_, u8>) -> PyResult<Observations<'_>> {
    arrays::observations(cells.py(), rows(&cells)?.iter().map(Mirror::observation).collect())
}

/// For each observation, its row of [`mirror_orders`].
#[pyfunction]
pub fn mirror_ways(cells: PyReadonlyArray1<'_, u8>) -> PyResult<Bound<'_, PyArray1<u8>>> {
    let ways = rows(&cells)?.iter().map(|row| u8::from(Mirror::of(row) == WAYS[1]));
    Ok(PyArray1::from_iter(cells.py(), ways))
}

/// For each way to mirror, the image of every action.
#[pyfunction]
pub fn mirror_orders(py: Python<'_>) -> PyResult<Bound<'_, PyArray2<i64>>> {
    let actions = (0..).map_while(|number| Action::try_from(number).ok());
    let images =
        WAYS.into_iter().flat_map(|way| actions.clone().map(move |action| way.action(action)));
    numbers(py, images).reshape([WAYS.len(), Action::COUNT])
}

fn rows<'a>(cells: &'a PyReadonlyArray1<'_, u8>) -> PyResult<&'a [Observation]> {
    Ok(cells.as_slice()?.as_chunks().0.as_chunks().0)
}
