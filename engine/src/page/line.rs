//! A position as requests name it: a start, a rule set and the turns since.

use serde::Deserialize;
use taka_movegen::{Game, Position};
use taka_protocol::tmn::read_turn;

use super::error::PageError;

/// It holds the turns, and not only the position, because the draws depend on them.
#[derive(Deserialize)]
pub(super) struct Line {
    start: String,
    rules: String,
    turns: Vec<String>,
}

impl Line {
    pub(super) fn game(&self) -> Result<Game, PageError> {
        let mut game = Game::new(start_of(&self.start, &self.rules)?);
        for text in &self.turns {
            game.play(read_turn(game.position(), text)?)?;
        }
        Ok(game)
    }
}

pub(super) fn start_of(position: &str, rules: &str) -> Result<Position, PageError> {
    Ok(position.parse::<Position>()?.with_rules(rules.parse()?))
}
