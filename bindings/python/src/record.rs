//! `taka.Record`

use std::borrow::Cow;

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyMapping, PyTuple, PyType};
use taka::Score;
use taka::diagram::Diagram;
use taka::protocol::archive::{Eval, GameRecord, RecordedTurn, Tags};

use crate::convert::score;
use crate::error::{ArchiveError, raise};
use crate::game::Game;
use crate::turn::Turn;

/// A game as an archive holds it. `str(record)` is its canonical TMN.
///
/// `Record(game, tags=None)` records a game, with its result and these tags.
#[pyclass(module = "taka", frozen)]
pub struct Record {
    /// With the tags that it was made with.
    original: GameRecord,
    pub game: taka::Game,
    /// The tags by their names. Changes to this dictionary are written with the game.
    #[pyo3(get)]
    tags: Py<PyDict>,
}

impl Record {
    /// `game` is what `record` replays as.
    pub fn of(py: Python<'_>, record: GameRecord, game: taka::Game) -> PyResult<Self> {
        let tags = record.tags.iter().into_py_dict(py)?.unbind();
        Ok(Self { original: record, game, tags })
    }

    /// The record with the tags as they now are, unless those no longer fit its turns.
    pub fn current(&self, py: Python<'_>) -> PyResult<Cow<'_, GameRecord>> {
        let mut tags = Tags::default();
        // A value's `__str__` may change the dictionary, so this goes through a list of its items.
        for item in self.tags.bind(py).items() {
            let (name, value): (String, Bound<'_, PyAny>) = item.extract()?;
            tags.set(&name, value.str()?.to_str()?);
        }
        if tags == self.original.tags {
            return Ok(Cow::Borrowed(&self.original));
        }
        let mut edited = self.original.clone();
        edited.tags = tags;
        let misfit = |fault| raise::<ArchiveError>(format!("the tags do not fit: {fault}"));
        let mut read_back: GameRecord = edited.to_string().parse().map_err(misfit)?;
        read_back.replay().map_err(misfit)?;
        Ok(Cow::Owned(edited))
    }

    fn for_each_turn<T>(&self, describe: impl FnMut(&RecordedTurn) -> T) -> Vec<T> {
        self.original.line.turns.iter().map(describe).collect()
    }
}

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (game, tags=None))]
    fn new(py: Python<'_>, game: &Game, tags: Option<&Bound<'_, PyMapping>>) -> PyResult<Self> {
        let record = Self::of(py, GameRecord::from(&game.0), game.0.clone())?;
        tags.map_or(Ok(()), |tags| record.tags.bind(py).update(tags))?;
        Ok(record)
    }

    /// Reads a text that holds one game.
    #[classmethod]
    fn from_tmn(class: &Bound<'_, PyType>, text: &str) -> PyResult<Self> {
        let mut record: GameRecord = text.parse().map_err(raise::<ArchiveError>)?;
        let game = record.replay().map_err(raise::<ArchiveError>)?;
        Self::of(class.py(), record, game)
    }

    /// The turns of both sides, as a new list.
    #[getter]
    fn turns(&self) -> Vec<Turn> {
        Turn::line(self.game.start(), self.game.turns())
    }

    /// For each turn, the comments after it.
    #[getter]
    fn comments(&self) -> Vec<Vec<String>> {
        self.for_each_turn(|turn| turn.comments.iter().map(ToString::to_string).collect())
    }

    /// For each turn, its marks, such as `"??"`.
    #[getter]
    fn marks(&self) -> Vec<Vec<String>> {
        self.for_each_turn(|turn| turn.marks.iter().map(ToString::to_string).collect())
    }

    /// For each turn, the score that its comments give it for its player, or `None`.
    #[getter]
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Vec<Option<Bound<'py, PyAny>>>> {
        let convert = |eval| match eval {
            Eval::Cp(cp) => score(py, Score::Cp(cp)),
            Eval::Mate(turns) => score(py, Score::GoalIn(turns)),
        };
        self.original.line.turns.iter().map(|turn| turn.eval().map(convert).transpose()).collect()
    }

    /// A new game in which all the turns have been played. Its `root()` is where they began.
    fn game(&self) -> Game {
        Game(self.game.clone())
    }

    fn _repr_svg_(&self) -> String {
        Diagram::of_game(&self.game).to_string()
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(self.current(py)?.to_string())
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("<Record of {} turns, {}>", self.game.turns().len(), self.tags.bind(py).repr()?))
    }

    fn __eq__(&self, other: &Self, py: Python<'_>) -> PyResult<bool> {
        Ok(self.original.line == other.original.line && self.tags.bind(py).eq(&other.tags)?)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>().getattr("from_tmn")?, (self.__str__(py)?,)).into_pyobject(py)
    }
}
