//! `taka.Game`: a first position, a rule set and the turns played.

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use taka::diagram::Diagram;
use taka::learning::turn_of;
use taka::movegen::{Ball, Piece, Role};
use taka::protocol::archive::{GameResult, Termination};
use taka::protocol::tmn::Tmn;
use taka::session::board_text;
use taka::{Color, Square};

use crate::convert::{color_name, parse_position, value};
use crate::error::{IllegalActionError, IllegalTurnError, PositionError, raise};
use crate::learning::parse_action;
use crate::turn::{Turn, resolve};

/// A first position and the turns played from it.
///
/// `fen` is a position string, by default the usual start. `rules` names a rule set, such as
/// `"kicks=three"`.
#[pyclass(module = "taka", eq)]
#[derive(PartialEq)]
pub struct Game(pub taka::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (fen=None, rules=None))]
    fn new(fen: Option<&str>, rules: Option<&str>) -> PyResult<Self> {
        Ok(Self(parse_position(fen, rules)?.into()))
    }

    /// The name of the rule set.
    #[getter]
    fn rules(&self) -> String {
        self.0.rules().to_string()
    }

    /// `"white"` or `"black"`.
    #[getter]
    fn side_to_play(&self) -> &'static str {
        color_name(self.0.position().side_to_play())
    }

    /// The turns played so far, as a new list.
    #[getter]
    fn turns(&self) -> Vec<Turn> {
        Turn::line(self.0.start(), self.0.turns())
    }

    /// The current position as a string.
    fn fen(&self) -> String {
        self.0.position().to_string()
    }

    /// 64 bits of the pieces, the balls, the side to play and the rule set. They are the same in
    /// every process, but may change between releases.
    fn position_hash(&self) -> u64 {
        self.0.position().hash()
    }

    /// Every legal turn. A goal leaves none, but play may go on after a draw.
    fn legal_turns(&self) -> Vec<Turn> {
        Turn::choices(self.0.position(), &self.0.position().turns())
    }

    /// Whether `push` would take this turn.
    fn is_legal(&self, turn: &Bound<'_, PyAny>) -> PyResult<bool> {
        match resolve(self.0.position(), turn) {
            Err(error) if error.is_instance_of::<IllegalTurnError>(turn.py()) => Ok(false),
            resolved => resolved.map(|_| true),
        }
    }

    /// The legal turn that some TMN stands for, which is not played.
    fn parse_turn(&self, tmn: &Bound<'_, PyAny>) -> PyResult<Turn> {
        Ok(Turn::at(self.0.position(), resolve(self.0.position(), tmn)?))
    }

    /// The legal turn that some action numbers make, which is not played.
    fn parse_actions(&self, actions: Vec<i64>) -> PyResult<Turn> {
        let actions = actions.into_iter().map(parse_action).collect::<PyResult<Vec<_>>>()?;
        let turn = turn_of(self.0.position(), &actions).map_err(raise::<IllegalActionError>)?;
        Ok(Turn::at(self.0.position(), turn))
    }

    /// Plays a turn or its TMN, and returns the turn. An `IllegalTurnError` changes nothing.
    fn push(&mut self, turn: &Bound<'_, PyAny>) -> PyResult<Turn> {
        let before = *self.0.position();
        let turn = resolve(&before, turn)?;
        self.0.play(turn).map_err(raise::<IllegalTurnError>)?;
        Ok(Turn::at(&before, turn))
    }

    /// Takes back the last turn, and returns it. Raises `IndexError` if there is none.
    fn pop(&mut self) -> PyResult<Turn> {
        let turn = self.0.undo().ok_or_else(|| PyIndexError::new_err("no turn has been played"))?;
        Ok(Turn::at(self.0.position(), turn))
    }

    /// `"1-0"`, `"0-1"`, `"1/2-1/2"`, or `"*"` while the game goes on.
    fn result(&self) -> &'static str {
        self.0.ending().map(GameResult::from).unwrap_or_default().as_str()
    }

    /// `"goal"`, `"repetition"`, `"fifty"` or `"noturn"`, or `None` while the game goes on.
    fn termination(&self) -> Option<&'static str> {
        self.0.ending().map(|ending| Termination::from(ending).as_str())
    }

    /// Whether the game is won or drawn.
    fn is_game_over(&self) -> bool {
        self.0.ending().is_some()
    }

    /// The piece on a square such as `"e3"`, or `None`.
    fn piece_at<'py>(&self, py: Python<'py>, square: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.0.position().piece_at(parse_square(square)?).map(|on| piece(py, on)).transpose()
    }

    /// The ball on a square such as `"f3"`, or `None`.
    fn ball_at<'py>(&self, py: Python<'py>, square: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.0.position().ball_at(parse_square(square)?).map(|on| ball(py, on)).transpose()
    }

    /// The pieces by their squares. A goalie in its circle is on none.
    fn piece_map<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (position, pieces) = (self.0.position(), PyDict::new(py));
        for square in Color::ALL.into_iter().flat_map(|color| position.pieces(color)) {
            let on = position.piece_at(square).map(|on| piece(py, on)).transpose()?;
            pieces.set_item(square.to_string(), on)?;
        }
        Ok(pieces)
    }

    /// The one or two balls.
    fn balls<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.0.position().balls().map(|each| ball(py, each)).collect()
    }

    /// An independent game with the same history.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// A new game at this one's first position.
    fn root(&self) -> Self {
        Self(taka::Game::new(*self.0.start()))
    }

    /// An SVG drawing, with arrows for `turn` or else for the last turn played.
    #[pyo3(signature = (turn=None, *, flipped=false, caption=""))]
    fn svg(
        &self,
        turn: Option<&Bound<'_, PyAny>>,
        flipped: bool,
        caption: &str,
    ) -> PyResult<String> {
        let position = self.0.position();
        let diagram = match turn {
            Some(turn) => Diagram::new(*position).with_turn(resolve(position, turn)?),
            None => Diagram::of_game(&self.0),
        };
        Ok(diagram.flipped(flipped).with_caption(caption).to_string())
    }

    fn _repr_svg_(&self) -> String {
        Diagram::of_game(&self.0).to_string()
    }

    fn __str__(&self) -> String {
        board_text(self.0.position()).to_string()
    }

    fn __repr__(&self) -> String {
        if self.0.rules().is_standard() {
            format!("Game('{}')", self.fen())
        } else {
            format!("Game('{}', rules='{}')", self.fen(), self.rules())
        }
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    #[pyo3(signature = (_memo, /), text_signature = "($self, memo, /)")]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    // Pickles hold text, since a turn's bits may change between releases.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let turns: Vec<_> = self.0.turns().iter().map(|&turn| Tmn(turn).to_string()).collect();
        (py.get_type::<Self>(), (self.0.start().to_string(), self.rules()), turns).into_pyobject(py)
    }

    fn __setstate__(&mut self, turns: Vec<Bound<'_, PyAny>>) -> PyResult<()> {
        turns.iter().try_for_each(|turn| self.push(turn).map(drop))
    }
}

fn parse_square(name: &str) -> PyResult<Square> {
    name.parse().map_err(|cause| raise::<PositionError>(format!("{name:?}: {cause}")))
}

fn piece(py: Python<'_>, piece: Piece) -> PyResult<Bound<'_, PyAny>> {
    let role = if piece.role == Role::Goalie { "goalie" } else { "field" };
    value(py, "Piece", (color_name(piece.color), role))
}

fn ball(py: Python<'_>, ball: Ball) -> PyResult<Bound<'_, PyAny>> {
    let facing = ball.facing().map(|facing| facing.to_string());
    value(py, "Ball", (ball.square().to_string(), facing))
}
