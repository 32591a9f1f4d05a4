//! A game, with turns as TMN.

use taka::diagram::Diagram;
use taka::movegen::Step;
use taka::protocol::archive::{GameResult, Termination};
use taka::protocol::tmn::{Tmn, WrittenTurn, read_turn_explained};
use taka::{Color, Position, Turn, page};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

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
        if self.0.position().side_to_play() == Color::White { "white" } else { "black" }.to_owned()
    }

    pub fn result(&self) -> String {
        self.0.ending().map(GameResult::from).unwrap_or_default().to_string()
    }

    pub fn termination(&self) -> Option<String> {
        self.0.ending().map(|ending| Termination::from(ending).to_string())
    }

    pub fn next_steps(&self, so_far: &str) -> Result<String, JsError> {
        let steps = steps_of(so_far)?;
        self.after(&steps)?;
        Ok(page::next_steps(self.0.position(), &steps))
    }

    pub fn board(&self, so_far: &str) -> Result<String, JsError> {
        Ok(page::layout(&self.after(&steps_of(so_far)?)?))
    }

    pub fn diagram(&self, flip: bool, caption: &str) -> String {
        Diagram::of_game(&self.0).flipped(flip).with_caption(caption).to_string()
    }

    /// The board part-way through a turn.
    fn after(&self, steps: &[Step]) -> Result<Position, JsError> {
        let position = self.0.position();
        if steps.is_empty() {
            return Ok(*position);
        }
        Ok(position.preview(steps).map_err(|rule| position.explain(steps, rule))?)
    }
}

fn steps_of(so_far: &str) -> Result<Vec<Step>, JsError> {
    Ok(if so_far.is_empty() { Vec::new() } else { so_far.parse::<WrittenTurn>()?.steps().to_vec() })
}

pub(crate) fn texts(turns: &[Turn]) -> Vec<String> {
    turns.iter().map(|&turn| Tmn(turn).to_string()).collect()
}
