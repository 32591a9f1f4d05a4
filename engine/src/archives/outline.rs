//! The part of a game that statistics and questions look at, however the game was read.

use taka_movegen::Game;
use taka_protocol::archive::{Played, Tags, Termination, tag};

use super::ReadGame;

#[derive(Clone, Copy)]
pub(crate) struct Outline<'a> {
    /// As [`ReadGame::number`].
    pub(crate) number: u64,
    pub(crate) tags: &'a Tags,
    pub(crate) game: &'a Game,
}

impl<'a> Outline<'a> {
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn new(number: u64, played: &'a Played) -> Self {
        Self { number, tags: &played.tags, game: &played.game }
    }

    /// Why the game ended, by its tag or else by the rules.
    pub(crate) fn termination(self) -> Option<&'a str> {
        let tagged = self.tags.get(tag::TERMINATION).filter(|text| !matches!(*text, "" | "?"));
        tagged.or_else(|| self.game.ending().map(|ending| Termination::from(ending).as_str()))
    }
}

impl<'a> From<&'a ReadGame> for Outline<'a> {
    fn from(read: &'a ReadGame) -> Self {
        Self { number: read.number, tags: &read.record.tags, game: &read.game }
    }
}
