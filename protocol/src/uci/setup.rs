//! The `position` command.

use std::fmt::{self, Display, Formatter};

use taka_movegen::{Game, Position};

use super::error::Fault;
use super::words::{Words, write_list};
use crate::tmn::WrittenTurn;

/// A starting position and the turns said to follow it. It prints as a whole `position` command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Where the game began.
    pub start: Position,
    /// The turns since, not yet checked against the rules.
    pub turns: Vec<WrittenTurn>,
}

impl From<&Game> for Setup {
    fn from(game: &Game) -> Self {
        Self { start: *game.start(), turns: game.turns().iter().map(|&turn| turn.into()).collect() }
    }
}

impl Setup {
    pub(super) fn parse(words: &mut Words<'_>) -> Result<Self, Fault> {
        let start = if words.take_keyword("startpos") {
            Position::start()
        } else {
            words.keyword("fen", "`startpos` or `fen`")?;
            parse_position(words)?
        };
        if words.has_more() {
            words.keyword("moves", "`moves`")?;
        }
        let turns = words.zip(1..).map(parse_ply).collect::<Result<_, _>>()?;
        Ok(Self { start, turns })
    }
}

/// Reads a position string, which runs up to `moves` or the end of the line.
pub(super) fn parse_position(words: &mut Words<'_>) -> Result<Position, Fault> {
    let found = words.text_until(&["moves"]);
    if found.is_empty() {
        return Err(words.missing("a position string"));
    }
    let position = found.parse::<Position>();
    position.map_err(|cause| Fault::Position { found, cause: cause.to_string() })
}

fn parse_ply((word, ply): (&str, usize)) -> Result<WrittenTurn, Fault> {
    word.parse().map_err(|cause| Fault::Ply(ply, cause))
}

impl Display for Setup {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.start == Position::start().with_rules(self.start.rules()) {
            f.write_str("position startpos")?;
        } else {
            write!(f, "position fen {}", self.start)?;
        }
        write_list(f, "moves", &self.turns)
    }
}
