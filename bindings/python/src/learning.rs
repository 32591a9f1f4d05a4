//! Episodes and samples, as `NumPy` arrays. Every array is new, and is the caller's to keep.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use numpy::{IntoPyArray, PyArray1, PyArray3, PyArrayMethods, ToPyArray};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyString, PyTuple};
use taka::learning::{self, Action, Batch, Mask, OBSERVATION_SHAPE, Observation};
use taka::protocol::archive::GameResult;
use taka::{Rules, Square};

use crate::arrays::{numbers, shown};
use crate::convert::{color_name, parse_color, within};
use crate::error::{IllegalActionError, raise};
use crate::game::Game;
use crate::record::Record;
use crate::turn::Turn;

const BLANK_OBSERVATION: Observation = [[0; Square::COUNT]; OBSERVATION_SHAPE[0]];
const BLANK_MASK: Mask = [false; Action::COUNT];

/// A batch of this many samples takes 1.2 GB.
const MAX_BATCH_SIZE: usize = 1 << 18;

pub fn parse_action(number: i64) -> PyResult<Action> {
    Action::try_from(number).map_err(raise::<IllegalActionError>)
}

/// One game that is played an action at a time, from a copy of `game` or else from the start.
#[pyclass(module = "taka.env")]
pub struct Episode(pub Box<learning::Episode>);

#[pymethods]
impl Episode {
    #[new]
    #[pyo3(signature = (game=None))]
    fn new(game: Option<&Game>) -> Self {
        Self(game.map(|game| Box::new(learning::Episode::new(game.0.clone()))).unwrap_or_default())
    }

    /// `"white"` or `"black"`: who takes the next action.
    #[getter]
    fn side_to_act(&self) -> &'static str {
        color_name(self.0.side_to_act())
    }

    /// A copy of the game, up to the last complete turn.
    fn game(&self) -> Game {
        Game(self.0.game().clone())
    }

    /// The game's `position_hash()`, and within a turn a hash of that and the actions taken.
    fn position_hash(&self) -> u64 {
        self.0.position_hash()
    }

    /// Whether the game is won or drawn. No action is legal then.
    fn is_game_over(&self) -> bool {
        self.0.ending().is_some()
    }

    /// 1 if `side` has won, -1 if it has lost, and otherwise 0.
    fn reward(&self, side: &str) -> PyResult<f32> {
        Ok(self.0.reward(parse_color(side)?))
    }

    /// The planes as `side` sees them, by default the side to act.
    #[pyo3(signature = (side=None))]
    fn observation<'py>(
        &self,
        py: Python<'py>,
        side: Option<&str>,
    ) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let mut planes = BLANK_OBSERVATION;
        self.0.write_observation(side.map_or(Ok(self.0.side_to_act()), parse_color)?, &mut planes);
        planes.as_flattened().to_pyarray(py).reshape(OBSERVATION_SHAPE)
    }

    /// For each action, whether it is legal.
    fn mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        let mut mask = BLANK_MASK;
        self.0.write_mask(&mut mask);
        mask.to_pyarray(py)
    }

    /// The legal actions, in rising order.
    fn legal_actions(&self) -> Vec<usize> {
        self.0.legal_actions().map(Action::index).collect()
    }

    /// Takes an action, and returns the turn if it completes one. An error changes nothing.
    fn play(&mut self, action: i64) -> PyResult<Option<Turn>> {
        let before = *self.0.game().position();
        let turn = self.0.play(parse_action(action)?).map_err(raise::<IllegalActionError>)?;
        Ok(turn.map(|turn| Turn::at(&before, turn)))
    }

    /// An independent episode at the same point.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let taken: Vec<_> = self.0.actions_taken().map(Action::index).collect();
        (py.get_type::<Self>(), (self.game(),), taken).into_pyobject(py)
    }

    fn __setstate__(&mut self, actions: Vec<i64>) -> PyResult<()> {
        actions.into_iter().try_for_each(|action| self.play(action).map(drop))
    }
}

/// The samples of an iterator of records.
#[pyclass(module = "taka._native")]
pub struct Batches(Mutex<Box<dyn Iterator<Item = PyResult<Batch>> + Send>>);

#[pymethods]
impl Batches {
    #[new]
    fn new(records: Py<PyIterator>, batch_size: i128) -> PyResult<Self> {
        let size = within("batch_size", batch_size, 1..=MAX_BATCH_SIZE)?;
        let size = NonZeroUsize::new(size).expect("the range starts at one");
        let games = std::iter::from_fn(move || Python::attach(|py| next_game(records.bind(py))));
        Ok(Self(Mutex::new(Box::new(learning::batches(games, size)))))
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        let batches = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        let Some(batch) = batches.next().transpose()? else { return Ok(None) };
        let (observations, masks) = shown(py, batch.observations, batch.masks)?;
        let (actions, outcomes) = (numbers(py, batch.actions), batch.outcomes.into_pyarray(py));
        let (finished, rules) = (batch.finished.into_pyarray(py), names(py, &batch.rules));
        (observations, actions, outcomes, masks, finished, rules).into_pyobject(py).map(Some)
    }
}

/// The rule sets as an array of strings, in which neighbours that are equal share one.
fn names<'py>(py: Python<'py>, sets: &[Rules]) -> Bound<'py, PyArray1<Py<PyAny>>> {
    let named = sets.chunk_by(Rules::eq).flat_map(|equal| {
        let name = PyString::new(py, &equal[0].to_string()).into_any();
        std::iter::repeat_n(name, equal.len()).map(Bound::unbind)
    });
    PyArray1::from_iter(py, named)
}

fn next_game(records: &Bound<'_, PyIterator>) -> Option<PyResult<(taka::Game, GameResult)>> {
    let py = records.py();
    Some(records.clone().next()?.and_then(|record| {
        py.check_signals()?;
        let record = record.cast::<Record>()?.get();
        Ok((record.game.clone(), record.current(py)?.result()))
    }))
}
