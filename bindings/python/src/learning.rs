//! Episodes and samples, as `NumPy` arrays. Every array is new, and is the caller's to keep.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray3, PyArray4, PyArrayMethods};
use numpy::{PyReadonlyArray1, ToPyArray};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyString, PyTuple};
use taka::learning::{self, Action, Batch, EpisodesError, Mask, OBSERVATION_SHAPE, Observation};
use taka::protocol::archive::GameResult;
use taka::{Rules, Square};

use crate::convert::{color_name, parse_color, parse_rules, within};
use crate::error::{IllegalActionError, OptionError, raise};
use crate::game::Game;
use crate::record::Record;
use crate::turn::Turn;

const BLANK_OBSERVATION: Observation = [[0; Square::COUNT]; OBSERVATION_SHAPE[0]];
const BLANK_MASK: Mask = [false; Action::COUNT];

/// A batch of this many samples takes 1.2 GB.
const MAX_BATCH_SIZE: usize = 1 << 18;

/// Fewer games step in less time than winning the GIL back from a busy thread would take.
const MIN_GAMES_WITHOUT_GIL: usize = 1024;

pub fn parse_action(number: i64) -> PyResult<Action> {
    Action::try_from(number).map_err(raise::<IllegalActionError>)
}

/// One game that is played an action at a time, from a copy of `game` or else from the start.
#[pyclass(module = "taka.env")]
pub struct Episode(Box<learning::Episode>);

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

type Shown<'py> = (Bound<'py, PyArray4<u8>>, Bound<'py, PyArray2<bool>>);
type Outcomes<'py> = (Bound<'py, PyArray1<f32>>, Bound<'py, PyArray1<bool>>);

/// The games of a `VectorEnv`.
#[pyclass(module = "taka._native")]
pub struct Episodes(learning::Episodes);

#[pymethods]
impl Episodes {
    #[new]
    fn new(n: i128, rules: Option<&str>, seed: i128) -> PyResult<Self> {
        let count = within("n", n, 1..=learning::Episodes::MAX_GAMES)?;
        learning::Episodes::new(count, parse_rules(rules)?, within("seed", seed, 0..=u64::MAX)?)
            .map(Self)
            .map_err(raise::<OptionError>)
    }

    fn turns_played(&self) -> u64 {
        self.0.turns_played()
    }

    fn episode(&self, index: usize) -> PyResult<Episode> {
        let episode = self.0.games().get(index).cloned().map(Box::new);
        episode.map(Episode).ok_or_else(|| PyIndexError::new_err("there is no such game"))
    }

    fn sides<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        let sides = self.0.games().iter().map(learning::Episode::side_to_act);
        PyArray1::from_iter(py, sides.map(|side| i8::from(side == taka::Color::Black)))
    }

    fn reset(&mut self, seed: Option<i128>) -> PyResult<()> {
        self.0.reset(seed.map(|seed| within("seed", seed, 0..=u64::MAX)).transpose()?);
        Ok(())
    }

    fn sample<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        numbers(py, self.0.random_actions())
    }

    fn step<'py>(&mut self, actions: PyReadonlyArray1<'py, i64>) -> PyResult<Outcomes<'py>> {
        let py = actions.py();
        let parse = |(game, &number): (usize, &i64)| {
            Action::try_from(number).map_err(|cause| EpisodesError::Action { game, cause })
        };
        let parsed: Result<Vec<_>, _> = actions.as_array().iter().enumerate().map(parse).collect();
        let transitions = parsed
            .and_then(|actions| detach_if_long(py, actions.len(), || self.0.step(&actions)))
            .map_err(raise::<IllegalActionError>)?;
        Ok((
            PyArray1::from_iter(py, transitions.iter().map(|transition| transition.reward)),
            PyArray1::from_iter(py, transitions.iter().map(|transition| transition.has_ended)),
        ))
    }

    fn show<'py>(&self, py: Python<'py>) -> PyResult<Shown<'py>> {
        let games = self.0.games();
        let (observations, masks) = detach_if_long(py, games.len(), || {
            let mut shown = (Vec::with_capacity(games.len()), Vec::with_capacity(games.len()));
            for game in games {
                game.write_observation(game.side_to_act(), shown.0.push_mut(BLANK_OBSERVATION));
                game.write_mask(shown.1.push_mut(BLANK_MASK));
            }
            shown
        });
        arrays(py, observations, masks)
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
        let (observations, masks) = arrays(py, batch.observations, batch.masks)?;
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

fn detach_if_long<T: Send>(py: Python<'_>, games: usize, work: impl FnOnce() -> T + Send) -> T {
    if games < MIN_GAMES_WITHOUT_GIL { work() } else { py.detach(work) }
}

/// Hands the memory over to Python without a copy.
fn arrays(py: Python<'_>, observations: Vec<Observation>, masks: Vec<Mask>) -> PyResult<Shown<'_>> {
    let (count, [planes, rows, columns]) = (masks.len(), OBSERVATION_SHAPE);
    let observations = observations.into_flattened().into_flattened().into_pyarray(py);
    let masks = masks.into_flattened().into_pyarray(py);
    Ok((
        observations.reshape([count, planes, rows, columns])?,
        masks.reshape([count, Action::COUNT])?,
    ))
}

fn numbers(py: Python<'_>, actions: impl IntoIterator<Item = Action>) -> Bound<'_, PyArray1<i64>> {
    PyArray1::from_iter(py, actions.into_iter().map(|action| i64::from(u16::from(action))))
}
