//! A match under way.

use std::io::{Read, Seek};
use std::sync::Arc;
use std::{fmt, iter};

use taka_movegen::Game;
use taka_protocol::archive::{GameRecord, Tags};
use taka_search::Control;

use super::fixture::{Bench, Fixture};
use super::{Log, Settings, Standings};
use crate::games::{Games, RecordedGame, Resumable, ResumeError, RunError, Worker, read_back};

/// A match or a tournament, as an iterator over its games in the order of their numbers.
///
/// It ends as [`Games`] does, and when an [`Sprt`](super::Sprt) has its verdict. By then, or when
/// it is dropped, no outside engine is left running.
pub struct Match {
    fixture: Arc<Fixture>,
    standings: Standings,
    stage: Stage,
}

enum Stage {
    /// With the players that were started to see that they can be.
    Ready(Bench),
    Playing(Games),
    Over,
}

impl Match {
    /// Starts the players. Stopping `control` ends the match at once, with the games so far.
    ///
    /// # Errors
    /// If the settings make no match, or a player cannot be started or lacks one of its options.
    pub fn start(settings: Settings, control: &Control) -> Result<Self, RunError> {
        let fixture = Fixture::new(settings, control)?;
        let (stage, standings) = (Stage::Ready(fixture.first_bench()?), Standings::new(&fixture));
        Ok(Self { fixture: Arc::new(fixture), standings, stage })
    }

    /// Takes the whole games of `archive` as played, and gives the number of bytes that they fill.
    /// What follows those is a torn game: cut it off before adding to the archive.
    ///
    /// # Errors
    /// Unless all in the archive is the beginning of this very match, and no game has been asked
    /// for yet.
    pub fn resume(&mut self, archive: impl Read + Seek + Send) -> Result<u64, ResumeError> {
        if !matches!(self.stage, Stage::Ready(_)) {
            return Err(ResumeError::Contents("the match is under way already".to_owned()));
        }
        let fixture = self.fixture.clone();
        self.standings = Standings::new(&fixture);
        read_back(self, archive, &fixture.control)
            .inspect_err(|_| self.standings = Standings::new(&fixture))
    }

    /// The figures of the games so far, the resumed ones included.
    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    /// How many games all pairings have together, unless a test ends the match sooner.
    pub fn planned_games(&self) -> u64 {
        self.fixture.games()
    }

    /// Plays all games that are left, and gives the figures.
    ///
    /// # Errors
    /// The first that a game gives.
    pub fn finish(mut self) -> Result<Standings, RunError> {
        self.by_ref().try_for_each(|game| game.map(drop))?;
        Ok(self.standings)
    }

    fn begin(&self, first_bench: Bench) -> Result<Games, RunError> {
        let Fixture { settings, control, .. } = &*self.fixture;
        let (played, planned) = (self.standings.games(), self.planned_games());
        let numbers = Box::new((played..planned).map(|before| before + 1));
        let worker = |mut bench| -> Worker {
            let fixture = self.fixture.clone();
            Box::new(move |number| fixture.play(&mut bench, number))
        };
        if settings.threads == 0 {
            return Ok(Games::on_callers_thread(numbers, worker(first_bench), control));
        }
        let benches = iter::once(first_bench).chain(iter::repeat_with(Bench::default));
        Games::on_threads(numbers, benches.take(settings.threads).map(worker).collect(), control)
    }

    /// Leaves the match over unless it gives a game.
    fn play_next(&mut self) -> Result<Option<RecordedGame>, RunError> {
        let mut games = match std::mem::replace(&mut self.stage, Stage::Over) {
            _ if self.standings.is_decided() => return Ok(None),
            Stage::Ready(bench) => self.begin(bench)?,
            Stage::Playing(games) => games,
            Stage::Over => return Ok(None),
        };
        let game = games.next().transpose()?;
        self.fixture.settings.log.as_ref().map_or(Ok(()), Log::check).map_err(RunError::Log)?;
        if let Some(game) = &game {
            self.add(&game.record, game.played.game());
            self.stage = Stage::Playing(games);
        }
        Ok(game)
    }
}

impl Iterator for Match {
    type Item = Result<RecordedGame, RunError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.play_next().transpose()
    }
}

impl iter::FusedIterator for Match {}

impl Resumable for Match {
    const GAMES: &str = "a match's games";

    fn next_tags(&self) -> Tags {
        self.fixture.tags(self.standings.games() + 1)
    }

    fn add(&mut self, record: &GameRecord, game: &Game) {
        self.standings.add(self.fixture.slot(self.standings.games() + 1), record, game);
    }
}

impl fmt::Debug for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Match").field("standings", &self.standings).finish_non_exhaustive()
    }
}
