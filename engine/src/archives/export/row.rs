//! What a row says about a position and the turn that was played in it.

use serde_json::{Value, json};
use taka_movegen::{Color, Position};
use taka_protocol::archive::{Eval, GameResult, Note, RecordedTurn};

use crate::archives::input::ReadGame;

pub(super) const COLUMNS: [&str; 10] =
    ["game", "ply", "position", "side", "turn", "cp", "mate", "result", "source", "termination"];

/// A value for each of [`COLUMNS`]: null where it is not known.
pub(super) type Cells = [Value; COLUMNS.len()];

pub(super) struct Row<'a> {
    game: u64,
    result: GameResult,
    termination: Option<&'a str>,
    ply: usize,
    position: &'a Position,
    played: &'a RecordedTurn,
}

impl<'a> Row<'a> {
    pub(super) fn all_of(read: &'a ReadGame) -> impl Iterator<Item = Self> {
        let (game, result, termination) = (read.number, read.record.result(), read.termination());
        let plies = read.game.positions().iter().zip(&read.record.line.turns).enumerate();
        plies.map(move |(ply, (position, played))| Self {
            game,
            result,
            termination,
            ply,
            position,
            played,
        })
    }

    pub(super) fn position(&self) -> &Position {
        self.position
    }

    pub(super) fn cells(&self) -> Cells {
        let mover = self.position.side_to_play();
        let (cp, mate) = match self.played.eval() {
            Some(Eval::Cp(score)) => (Some(score), None),
            Some(Eval::Mate(turns)) => (None, Some(turns)),
            None => (None, None),
        };
        [
            self.game.into(),
            self.ply.into(),
            self.position.to_string().into(),
            if mover == Color::White { "w" } else { "b" }.into(),
            self.played.turn.to_string().into(),
            cp.into(),
            mate.into(),
            self.points(mover),
            self.source().into(),
            self.termination.into(),
        ]
    }

    fn points(&self, mover: Color) -> Value {
        match self.result {
            GameResult::Win(winner) => json!(u8::from(winner == mover)),
            GameResult::Draw => json!(0.5),
            GameResult::Unfinished => Value::Null,
        }
    }

    /// A book turn stays one when a review has scored it since.
    fn source(&self) -> Option<&'static str> {
        let unsearched = self.played.notes().find_map(|note| match note {
            Note::Book => Some("book"),
            Note::Random => Some("random"),
            _ => None,
        });
        unsearched.or_else(|| self.played.eval().map(|_| "search"))
    }
}
