//! Takes in a match's games as they end: saves them, counts them, and shows how it stands.

use std::fmt::Arguments;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::fixture::{Fixture, first_engines_color};
use super::standings::Standings;
use crate::cli::terminal::progress_bar;
use crate::games::{Destination, Outcome, PlayedGame};

/// How often the standings are logged where there is no terminal for a bar.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

pub(super) struct Scoreboard<'a> {
    fixture: &'a Fixture,
    standings: Standings<'a>,
    archive: Option<Destination>,
    bar: ProgressBar,
    next_log: Instant,
}

impl<'a> Scoreboard<'a> {
    pub(super) fn new(
        fixture: &'a Fixture,
        standings: Standings<'a>,
        archive: Option<Destination>,
        games: u64,
    ) -> Self {
        let bar = progress_bar(games, "games");
        Self { fixture, standings, archive, bar, next_log: Instant::now() }
    }

    /// Takes in the next game, and breaks once a test has its verdict.
    pub(super) fn add(
        &mut self,
        number: u64,
        game: &PlayedGame,
    ) -> anyhow::Result<ControlFlow<()>> {
        if let Some(archive) = &mut self.archive {
            archive.write_game(&self.fixture.record(number, game))?;
        }
        self.standings.add(&game.outcome, first_engines_color(number));
        if let Outcome::Forfeited(loser, forfeit) = &game.outcome {
            let name = self.fixture.names_in(number)[*loser];
            self.log(format_args!("game {number}: {name} {forfeit}"));
        }
        if self.fixture.starts_book_again(number) {
            self.log(format_args!(
                "warning: the book starts again at game {number}; games that repeat make the \
                 figures look surer than they are"
            ));
        }
        self.show_standings(number);
        Ok(if self.standings.is_decided() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    }

    pub(super) fn sync(&self) -> anyhow::Result<()> {
        self.archive.as_ref().map_or(Ok(()), Destination::sync)
    }

    pub(super) fn finish(self) -> Standings<'a> {
        self.bar.finish_and_clear();
        self.standings
    }

    fn show_standings(&mut self, number: u64) {
        if !self.bar.is_hidden() {
            self.bar.set_message(self.standings.brief());
            self.bar.inc(1);
        } else if Instant::now() >= self.next_log {
            self.log(format_args!("game {number}: {}", self.standings.brief()));
            self.next_log = Instant::now() + LOG_INTERVAL;
        }
    }

    /// A match goes on when nobody reads its log.
    fn log(&self, line: Arguments) {
        let _ = self.bar.suspend(|| writeln!(io::stderr(), "{line}"));
    }
}
