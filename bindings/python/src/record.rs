//! `taka.Record`: a game of an archive, with tags that can be edited.

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyMapping, PyTuple, PyType};
use taka::archives::retagged;
use taka::diagram::Diagram;
use taka::protocol::archive::{GameRecord, Reader, RecordedTurn};

use crate::convert::score;
use crate::error::{ArchiveError, raise, warn};
use crate::game::Game;
use crate::turn::Turn;

/// A game as an archive holds it. `str(record)` is its canonical TMN.
///
/// `Record(game, tags=None)` records a game, with its result and these tags. A tag of `None` is
/// left out.
#[pyclass(module = "taka", frozen)]
pub struct Record {
    /// With the tags that it was made with.
    original: GameRecord,
    pub game: taka::Game,
    /// The tags by their names. Changes to this dictionary are written with the game, which keeps
    /// its `Rules`, its `FEN` and the `Result` of a goal or a draw if they are taken out.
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
    pub fn current(&self, py: Python<'_>) -> PyResult<GameRecord> {
        let tags = tag_pairs(self.tags.bind(py).as_mapping())?;
        retagged(&self.original, &tags)
            .map_err(|fault| raise::<ArchiveError>(format!("the tags do not fit: {fault}")))
    }

    fn for_each_turn<T>(&self, describe: impl FnMut(&RecordedTurn) -> T) -> Vec<T> {
        self.original.line.turns.iter().map(describe).collect()
    }
}

/// The names and values as text, without the tags of `None`.
fn tag_pairs(tags: &Bound<'_, PyMapping>) -> PyResult<Vec<(String, String)>> {
    let mut pairs = Vec::new();
    // A value's `__str__` may change the mapping, so this goes through a list of its items.
    for item in tags.items()? {
        let (name, value): (String, Bound<'_, PyAny>) = item.extract()?;
        if !value.is_none() {
            pairs.push((name, value.str()?.to_str()?.to_owned()));
        }
    }
    Ok(pairs)
}

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (game, tags=None))]
    fn new(py: Python<'_>, game: &Game, tags: Option<&Bound<'_, PyMapping>>) -> PyResult<Self> {
        let record = Self::of(py, GameRecord::from(&game.0), game.0.clone())?;
        for (name, value) in tags.map_or(Ok(Vec::new()), tag_pairs)? {
            record.tags.bind(py).set_item(name, value)?;
        }
        Ok(record)
    }

    /// Reads a text that holds one game, with the warnings that `read_games` gives.
    #[classmethod]
    fn from_tmn(class: &Bound<'_, PyType>, text: &str) -> PyResult<Self> {
        let mut entries = Reader::new(text.as_bytes());
        let (Some(Ok(entry)), None) = (entries.next(), entries.next()) else {
            return Err(raise::<ArchiveError>(
                "the text must hold one game: read_games takes any number",
            ));
        };
        let mut warnings = Vec::new();
        let replayed = entry.replay_with(|warning| warnings.push(format!("<text>:{warning}")));
        warnings.iter().try_for_each(|warning| warn(class.py(), warning))?;
        let (record, game) = replayed.map_err(raise::<ArchiveError>)?;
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
        let convert = |noted| score(py, noted);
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
