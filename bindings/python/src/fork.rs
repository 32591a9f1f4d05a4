//! Values that own threads, which `fork` does not copy into the child process.

use std::{mem, process};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// A value for the process that made it. A child can neither use it nor drop it, since both would
/// wait for ever on threads that are not there.
pub struct ProcessBound<T> {
    /// `None` only while it is dropped.
    value: Option<T>,
    owner: u32,
}

impl<T> ProcessBound<T> {
    pub fn new(value: T) -> Self {
        Self { value: Some(value), owner: process::id() }
    }

    pub fn get(&mut self) -> PyResult<&mut T> {
        self.value.as_mut().filter(|_| self.owner == process::id()).ok_or_else(|| {
            PyRuntimeError::new_err(
                "its threads stayed behind in a fork: make another in this process",
            )
        })
    }
}

impl<T> Drop for ProcessBound<T> {
    fn drop(&mut self) {
        if self.owner != process::id() {
            mem::forget(self.value.take());
        }
    }
}
