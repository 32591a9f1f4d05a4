//! A game, with turns as TMN.

use serde_json::{Value, json};
use taka::movegen::{Ball, Facing, Role};
use taka::protocol::archive::{GameResult, Termination};
use taka::protocol::tmn::{Tmn, WrittenTurn, read_turn_explained};
use taka::{Color, Position, Square, Turn};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::steps::next_steps;

#[wasm_bindgen]
#[derive(Clone)]
pub struct Game(pub(crate) taka::Game);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(fen: Option<String>, rules: &str) -> Result<Self, JsError> {
        let start = fen.map_or(Ok(Position::start()), |fen| fen.parse())?;
        Ok(Self(taka::Game::new(start.with_rules(rules.parse()?))))
    }

    #[must_use]
    pub fn copy(&self) -> Self {
        self.clone()
    }

    pub fn legal_turns(&self) -> Vec<String> {
        let mut turns = texts(&self.0.position().turns());
        turns.sort_unstable();
        turns
    }

    pub fn push(&mut self, turn: &str) -> Result<String, JsError> {
        let turn = read_turn_explained(self.0.position(), turn.trim())?;
        self.0.play(turn)?;
        Ok(Tmn(turn).to_string())
    }

    pub fn pop(&mut self) -> Option<String> {
        self.0.undo().map(|turn| Tmn(turn).to_string())
    }

    pub fn turns(&self) -> Vec<String> {
        texts(self.0.turns())
    }

    pub fn fen(&self) -> String {
        self.0.position().to_string()
    }

    pub fn start_fen(&self) -> String {
        self.0.start().to_string()
    }

    pub fn rules(&self) -> String {
        self.0.rules().to_string()
    }

    pub fn side_to_play(&self) -> String {
        side_name(self.0.position().side_to_play()).to_owned()
    }

    pub fn result(&self) -> String {
        self.0.ending().map(GameResult::from).unwrap_or_default().to_string()
    }

    pub fn termination(&self) -> Option<String> {
        self.0.ending().map(|ending| Termination::from(ending).to_string())
    }

    pub fn next_steps(&self, so_far: &str) -> Result<String, JsError> {
        self.after(so_far)?;
        Ok(next_steps(self.0.position(), so_far)?.to_string())
    }

    pub fn board(&self, so_far: &str) -> Result<String, JsError> {
        let board = self.after(so_far)?;
        let pieces: Value = Square::all().filter_map(|square| piece(&board, square)).collect();
        let balls: Value = board.balls().map(ball).collect();
        Ok(json!({ "pieces": pieces, "balls": balls }).to_string())
    }

    /// The board part-way through a turn.
    fn after(&self, so_far: &str) -> Result<Position, JsError> {
        let position = self.0.position();
        if so_far.is_empty() {
            return Ok(*position);
        }
        let written: WrittenTurn = so_far.parse()?;
        let steps = written.steps();
        Ok(position.preview(steps).map_err(|rule| position.explain(steps, rule))?)
    }
}

pub(crate) fn texts(turns: &[Turn]) -> Vec<String> {
    turns.iter().map(|&turn| Tmn(turn).to_string()).collect()
}

fn side_name(color: Color) -> &'static str {
    match color {
        Color::White => "white",
        Color::Black => "black",
    }
}

fn piece(board: &Position, square: Square) -> Option<Value> {
    let piece = board.piece_at(square)?;
    let (side, goalie) = (side_name(piece.color), piece.role == Role::Goalie);
    Some(json!({ "square": square.to_string(), "side": side, "goalie": goalie }))
}

fn ball(ball: Ball) -> Value {
    json!({ "square": ball.square().to_string(), "facing": ball.facing().map(Facing::letter) })
}
