//! `taka.Turn`: a legal turn, with the position in which it is played.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use taka::Position;
use taka::archives::kind_name;
use taka::learning::{Action, actions_of};
use taka::protocol::tmn::{Tmn, read_turn_explained};

use crate::convert::parse_position;
use crate::error::{IllegalTurnError, raise};

/// A legal turn. `str(turn)` is its canonical TMN, and turns with the same TMN are equal.
///
/// `Turn(tmn, fen=None, rules=None)` reads one that is played in that position.
#[pyclass(module = "taka", frozen, eq, hash)]
pub struct Turn {
    turn: taka::Turn,
    /// Where it is legal. The turns of one list share this.
    before: Arc<Position>,
}

impl Turn {
    pub fn at(before: &Position, turn: taka::Turn) -> Self {
        Self { turn, before: Arc::new(*before) }
    }

    /// Turns that are all legal in one position.
    pub fn choices(before: &Position, turns: &[taka::Turn]) -> Vec<Self> {
        let before = Arc::new(*before);
        turns.iter().map(|&turn| Self { turn, before: before.clone() }).collect()
    }

    /// Legal turns that follow one another.
    pub fn line(start: &Position, turns: &[taka::Turn]) -> Vec<Self> {
        let mut position = *start;
        let play = |&turn| {
            let played = Self::at(&position, turn);
            position = position.play_unchecked(turn);
            played
        };
        turns.iter().map(play).collect()
    }
}

/// The legal turn that a `Turn` or a string stands for in `position`.
pub fn resolve(position: &Position, given: &Bound<'_, PyAny>) -> PyResult<taka::Turn> {
    match given.cast::<Turn>().map(Bound::get) {
        Ok(known) if position.is_legal(known.turn) => return Ok(known.turn),
        Err(_) if !given.is_instance_of::<PyString>() => {
            let class = given.get_type().name()?;
            return Err(PyTypeError::new_err(format!("a turn is a Turn or its TMN, not {class}")));
        }
        _ => {}
    }
    read_turn_explained(position, &given.str()?.to_string_lossy())
        .map_err(raise::<IllegalTurnError>)
}

#[pymethods]
impl Turn {
    #[new]
    #[pyo3(signature = (tmn, fen=None, rules=None))]
    fn new(tmn: &Bound<'_, PyString>, fen: Option<&str>, rules: Option<&str>) -> PyResult<Self> {
        let before = parse_position(fen, rules)?;
        Ok(Self::at(&before, resolve(&before, tmn)?))
    }

    /// Which of the twelve kinds it is, such as `"move"` or `"one-two"`.
    #[getter]
    fn kind(&self) -> &'static str {
        kind_name(self.turn.kind())
    }

    /// The square on which it starts, or `None` for the goalie's circle.
    #[getter]
    fn origin(&self) -> Option<String> {
        self.turn.origin().map(|square| square.to_string())
    }

    /// The square on which its last step ends, or `None` for the goalie's circle.
    #[getter]
    fn target(&self) -> Option<String> {
        self.turn.target().map(|square| square.to_string())
    }

    /// Whether it scores.
    #[getter]
    fn is_goal(&self) -> bool {
        self.turn.is_goal()
    }

    /// The one to three action numbers that make it.
    #[getter]
    fn actions(&self) -> PyResult<Vec<usize>> {
        let actions = actions_of(&self.before, self.turn).map_err(raise::<IllegalTurnError>)?;
        Ok(actions.into_iter().map(Action::index).collect())
    }

    fn __str__(&self) -> String {
        Tmn(self.turn).to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Turn {}>", Tmn(self.turn))
    }

    // Pickles hold text, since a turn's bits may change between releases.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let arguments = (self.__str__(), self.before.to_string(), self.before.rules().to_string());
        (py.get_type::<Self>(), arguments).into_pyobject(py)
    }
}

impl PartialEq for Turn {
    fn eq(&self, other: &Self) -> bool {
        self.turn == other.turn
    }
}

impl Hash for Turn {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.turn.hash(state);
    }
}
