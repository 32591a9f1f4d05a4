//! What a run has come to.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};
use taka_movegen::{ByColor, Color};
use taka_protocol::archive::{GameRecord, GameResult};

/// Counts of the games in an archive.
#[derive(Default)]
pub(super) struct Tally {
    wins: ByColor<u64>,
    draws: u64,
    unfinished: u64,
    plies: u64,
}

impl Tally {
    pub(super) fn add(&mut self, record: &GameRecord) {
        match record.result() {
            GameResult::Win(winner) => self.wins[winner] += 1,
            GameResult::Draw => self.draws += 1,
            GameResult::Unfinished => self.unfinished += 1,
        }
        self.plies += record.line.turns.len() as u64;
    }

    pub(super) fn games(&self) -> u64 {
        self.wins.white + self.wins.black + self.draws + self.unfinished
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for color in Color::ALL {
            write!(f, "{color} won {}, ", self.wins[color])?;
        }
        write!(f, "{} drawn, {} unfinished", self.draws, self.unfinished)
    }
}

pub(super) struct Summary<'a> {
    /// Of the whole archive, with the games that it held before.
    pub(super) tally: &'a Tally,
    pub(super) new_games: u64,
    pub(super) elapsed: Duration,
    pub(super) seed: u64,
    pub(super) file: Option<&'a Path>,
}

impl Summary<'_> {
    pub(super) fn json(&self) -> Value {
        let tally = self.tally;
        json!({
            "games": tally.games(),
            "new_games": self.new_games,
            "white_wins": tally.wins.white,
            "black_wins": tally.wins.black,
            "draws": tally.draws,
            "unfinished": tally.unfinished,
            "plies": tally.plies,
            "seconds": self.elapsed.as_secs_f64(),
            "seed": self.seed,
            "file": self.file.map(Path::to_string_lossy),
        })
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (tally, seconds) = (self.tally, self.elapsed.as_secs_f64());
        writeln!(
            f,
            "Games    {}, of which {} new in {seconds:.1} s",
            tally.games(),
            self.new_games
        )?;
        if tally.games() > 0 {
            writeln!(f, "Results  {tally}")?;
            writeln!(f, "Length   {:.1} turns a game", tally.plies as f64 / tally.games() as f64)?;
        }
        writeln!(f, "Seed     {}", self.seed)?;
        self.file.map_or(Ok(()), |file| writeln!(f, "Archive  {}", file.display()))
    }
}
