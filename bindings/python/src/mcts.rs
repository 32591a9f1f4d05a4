//! The search with a network of the user's, and the teacher. `mcts.py` checks the network's arrays.

use std::path::PathBuf;

use numpy::{IntoPyArray, PyReadonlyArray1};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use taka::learning::mcts::{Gumbel, Method, Puct, Search, SearchError};
use taka::learning::{self, Advice, Teacher};
use taka::{Control, read_model};

use crate::arrays::{by_action, numbers, shown};
use crate::convert::within;
use crate::error::{EvaluationError, OptionError, TakaError, raise};
use crate::interrupt::interruptible;
use crate::learning::Episode;
use crate::vector::Episodes;

#[derive(FromPyObject)]
pub enum Source<'py> {
    Vector(PyRef<'py, Episodes>),
    List(Vec<PyRef<'py, Episode>>),
}

impl Source<'_> {
    fn episodes(&self) -> Vec<&learning::Episode> {
        match self {
            Self::Vector(vector) => vector.0.games().iter().collect(),
            Self::List(list) => list.iter().map(|episode| &*episode.0).collect(),
        }
    }
}

/// Numbers that stay in their array.
struct Borrowed<'py>(PyReadonlyArray1<'py, f32>);

impl AsRef<[f32]> for Borrowed<'_> {
    fn as_ref(&self) -> &[f32] {
        self.0.as_slice().unwrap_or_default()
    }
}

/// What ends a search.
struct Failure(PyErr);

impl From<SearchError> for Failure {
    fn from(error: SearchError) -> Self {
        Self(match error {
            SearchError::GameOver(_) => raise::<TakaError>(error),
            SearchError::Parameter { .. } | SearchError::Simulations { .. } => {
                raise::<OptionError>(error)
            }
            SearchError::OutOfMemory { .. } => raise::<PyMemoryError>(error),
            _ => raise::<EvaluationError>(error),
        })
    }
}

#[pyfunction]
pub fn gumbel_search<'py>(
    source: Source<'py>,
    evaluate: &Bound<'py, PyAny>,
    simulations: i128,
    seed: i128,
    parameters: (i128, f32, f32),
) -> PyResult<Bound<'py, PyTuple>> {
    let mut gumbel = Gumbel::default();
    gumbel.considered = within("considered", parameters.0, Gumbel::CONSIDERED)?;
    (_, gumbel.noise, gumbel.value_scale) = parameters;
    search(source, evaluate, simulations, seed, Method::Gumbel(gumbel))
}

#[pyfunction]
pub fn puct_search<'py>(
    source: Source<'py>,
    evaluate: &Bound<'py, PyAny>,
    simulations: i128,
    seed: i128,
    parameters: (f32, f32, f32, f32),
) -> PyResult<Bound<'py, PyTuple>> {
    let mut puct = Puct::default();
    (puct.exploration, puct.noise, puct.alpha, puct.temperature) = parameters;
    search(source, evaluate, simulations, seed, Method::Puct(puct))
}

fn search<'py>(
    source: Source<'py>,
    evaluate: &Bound<'py, PyAny>,
    simulations: i128,
    seed: i128,
    method: Method,
) -> PyResult<Bound<'py, PyTuple>> {
    let py = evaluate.py();
    let simulations = within("simulations", simulations, 1..=Search::MAX_SIMULATIONS)?;
    let search =
        Search::new(&source.episodes(), method, simulations, within("seed", seed, 0..=u64::MAX)?);
    // `evaluate` is free to change the games.
    drop(source);
    let ask = |observations, masks| {
        let (logits, values) = evaluate.call1(shown(py, observations, masks)?)?.extract()?;
        Ok((Borrowed(logits), Borrowed(values)))
    };
    let run = |search: Search| {
        search.run(|observations, masks| ask(observations, masks).map_err(Failure))
    };
    let advice = search.map_err(Failure::from).and_then(run).map_err(|failure| failure.0)?;
    arrays(py, advice)
}

#[pyfunction]
pub fn teach<'py>(
    py: Python<'py>,
    source: Source<'py>,
    simulations: i128,
    eval_file: Option<PathBuf>,
) -> PyResult<Bound<'py, PyTuple>> {
    let playouts = within("simulations", simulations, 0..=Search::MAX_SIMULATIONS)?;
    let model = eval_file.map(read_model).transpose().map_err(raise::<OptionError>)?;
    let mut teacher =
        Teacher::new(model.unwrap_or_default(), playouts).map_err(raise::<OptionError>)?;
    let (episodes, control) = (source.episodes(), Control::new());
    let advice = interruptible(py, &control, || teacher.advise(&episodes, &control))?;
    arrays(py, advice.map_err(raise::<TakaError>)?)
}

fn arrays(py: Python<'_>, advice: Advice) -> PyResult<Bound<'_, PyTuple>> {
    let Advice { actions, policies, values, .. } = advice;
    (numbers(py, actions), by_action(py, policies)?, values.into_pyarray(py)).into_pyobject(py)
}
