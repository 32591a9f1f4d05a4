//! The summary that `selfplay` prints at its end, as text or JSON.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};

use crate::selfplay::Tally;

pub(super) struct Summary<'a> {
    /// Of the whole archive, with the games that it held before.
    pub(super) tally: Tally,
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
