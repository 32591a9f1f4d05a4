//! Replays the games of an archive, to check that they keep the rules.

use std::io;

use taka_movegen::Game;
use taka_protocol::archive::{Entry, Fault, GameRecord, Played};

use super::Outline;

/// A game that keeps the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadGame {
    /// Which game of all that were read it is, from 1, bad games counted.
    pub number: u64,
    /// Its tags, turns and comments, in canonical form.
    pub record: GameRecord,
    /// Its positions and legal turns.
    pub game: Game,
}

impl ReadGame {
    /// Why it ended, by its tag or else by the rules.
    pub fn termination(&self) -> Option<&str> {
        Outline::from(self).termination()
    }
}

/// The verdict on one game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Checked<T = ReadGame> {
    /// What is odd about it, and still no reason to leave it out.
    pub warnings: Vec<Fault>,
    /// The game, or its first error.
    pub game: Result<T, Fault>,
}

impl Checked {
    /// Replays a game, which is to be known by `number`.
    pub fn replay(entry: Entry, number: u64) -> Self {
        let mut warnings = Vec::new();
        let replayed = entry.replay_with(|warning| warnings.push(warning));
        Self { warnings, game: replayed.map(|(record, game)| ReadGame { number, record, game }) }
    }
}

impl Checked<Played> {
    /// Replays a game without keeping its record, which is quicker.
    pub fn play(entry: Entry) -> Self {
        let mut warnings = Vec::new();
        let game = entry.play_with(|warning| warnings.push(warning));
        Self { warnings, game }
    }
}

impl Checked<GameRecord> {
    /// Reads a game without holding it against the rules.
    pub fn parse(entry: Entry) -> Self {
        let mut warnings = Vec::new();
        let game = entry.into_record_with(|warning| warnings.push(warning));
        Self { warnings, game }
    }
}

impl<T> Checked<T> {
    /// The same verdict, with what `work` makes of a good game in its place.
    pub fn map<U>(self, work: impl FnOnce(T) -> U) -> Checked<U> {
        Checked { warnings: self.warnings, game: self.game.map(work) }
    }
}

/// Replays every game of a [`Reader`](taka_protocol::archive::Reader), or of several in a chain.
/// A bad game is a verdict like any other; an `Err` is a failure to read.
pub fn check(
    entries: impl IntoIterator<Item = io::Result<Entry>>,
) -> impl Iterator<Item = io::Result<Checked>> {
    let mut number = 0;
    entries.into_iter().map(move |entry| {
        let entry = entry?;
        number += 1;
        Ok(Checked::replay(entry, number))
    })
}
