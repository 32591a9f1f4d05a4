//! Turns as the value of a flag.

use std::str::FromStr;

use anyhow::{bail, ensure};
use taka_movegen::{Game, Position};
use taka_protocol::archive::{Reader, tag};
use taka_protocol::tmn::{WrittenTurn, read_turn_explained};

/// Turns as an archive has them, so that move numbers may be pasted too.
#[derive(Clone, Default)]
pub(crate) struct Turns(pub(crate) Vec<WrittenTurn>);

impl Turns {
    /// The game that they make from `start`.
    pub(crate) fn played_from(&self, start: Position) -> anyhow::Result<Game> {
        let mut game = Game::new(start);
        for turn in &self.0 {
            game.play(read_turn_explained(game.position(), &turn.to_string())?)?;
        }
        Ok(game)
    }
}

/// What in an archive would get a warning is an error here, since it may have hidden a turn.
impl FromStr for Turns {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let mut entries = Reader::new(text.as_bytes());
        let mut warnings = Vec::new();
        let record = match entries.next() {
            Some(entry) => entry?.into_record_with(|warning| warnings.push(warning))?,
            None if text.trim().is_empty() => return Ok(Self::default()),
            None => bail!("there is no turn in it"),
        };
        warnings.into_iter().next().map_or(Ok(()), Err)?;
        ensure!(entries.next().is_none(), "it holds more than one game");
        ensure!(record.tags.get(tag::FEN).is_none(), "give the turns alone, without a FEN tag");
        Ok(Self(record.line.turns.into_iter().map(|recorded| recorded.turn).collect()))
    }
}
