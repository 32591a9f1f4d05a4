//! The protocol on standard output, for an agent that is written in Python.

use std::io::{self, BufReader};

use pyo3::prelude::*;
use taka::session::serve_agent;

use crate::archive::Chunks;
use crate::game::Game;
use crate::turn::resolve;

/// `read` returns the next bytes of the input, and none at its end.
#[pyfunction]
pub fn serve(agent: &Bound<'_, PyAny>, name: &str, read: Py<PyAny>) -> PyResult<()> {
    let ask = |game: &taka::Game| resolve(game.position(), &agent.call1((Game(game.clone()),))?);
    serve_agent(name, BufReader::new(Chunks::new(read)), io::stdout(), ask)
}
