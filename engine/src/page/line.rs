//! A position as requests name it: a start, a rule set and the turns since.

use serde::Deserialize;
use taka_movegen::{Game, Position, PositionError};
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
    Ok(typed_position(position)?.with_rules(rules.parse()?))
}

/// Reads a position string that a line break, or a space after a comma, may have cut in places.
pub(super) fn typed_position(text: &str) -> Result<Position, PositionError> {
    let words: Vec<_> = text.split_whitespace().collect();
    let Some(side) = words.iter().position(|&word| word == "w" || word == "b") else {
        return text.parse();
    };
    let (board, rest) = (&words[..side], &words[side + 1..]);
    let is_counter = |word: &&str| !word.contains(|each: char| each.is_alphabetic() || each == ',');
    let (balls, counters) = rest.split_at(rest.iter().position(is_counter).unwrap_or(rest.len()));
    format!("{} {} {} {}", board.concat(), words[side], balls.concat(), counters.join(" ")).parse()
}
