//! `Match`: starts or resumes a match, plays its games and keeps the standings.

use std::io::{Read, Seek};
use std::sync::Arc;
use std::{fmt, iter};

use taka_search::Control;

use super::schedule::{PlayerPool, Schedule};
use super::stored::StoredMatch;
use super::{Log, Settings, Standings};
use crate::games::{Games, RecordedGame, ResumeError, ResumePoint, RunError, Worker, read_back};

/// A match or a tournament, as an iterator over its games in the order of their numbers.
///
/// It ends as [`Games`] does, and when an [`Sprt`](super::Sprt) has its verdict. By then, or when
/// it is dropped, no outside engine is left running.
pub struct Match {
    schedule: Arc<Schedule>,
    standings: Standings,
    stage: Stage,
}

enum Stage {
    /// With the players that were started to see that they can be.
    Ready(PlayerPool),
    Playing(Games),
    Over,
}

impl Match {
    /// Starts the players. Stopping `control` ends the match at once, with the games so far.
    ///
    /// # Errors
    /// If the settings make no match, or a player cannot be started or lacks one of its options.
    pub fn start(settings: Settings, control: &Control) -> Result<Self, RunError> {
        let (schedule, pool) = Schedule::start(settings, control)?;
        let (stage, standings) = (Stage::Ready(pool), Standings::new(&schedule));
        Ok(Self { schedule: Arc::new(schedule), standings, stage })
    }

    /// Takes the whole games of `archive` as played, and tells where to write the next.
    ///
    /// # Errors
    /// Unless all in the archive is the beginning of this very match, and no game has been asked
    /// for yet. After [`ResumeError::OtherEngine`] the match is over, and its
    /// [standings](Self::standings) are those of the archive.
    pub fn resume(&mut self, archive: impl Read + Seek + Send) -> Result<ResumePoint, ResumeError> {
        if !matches!(self.stage, Stage::Ready(_)) {
            return Err(ResumeError::Contents("the match is under way already".to_owned()));
        }
        let schedule = &*self.schedule;
        let mut stored = StoredMatch::new(schedule);
        let point = read_back(&mut stored, archive, &schedule.control)?;
        self.standings = stored.standings;
        match stored.change {
            Some(change) if schedule.has_games_after(&self.standings) => {
                self.stage = Stage::Over;
                Err(change)
            }
            _ => Ok(point),
        }
    }

    /// The figures of the games so far, the resumed ones included.
    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    /// How many games all pairings have together in its shard, unless a test ends the match sooner.
    pub fn planned_games(&self) -> u64 {
        self.schedule.games()
    }

    /// Plays all games that are left, and gives the figures.
    ///
    /// # Errors
    /// The first that a game gives.
    pub fn finish(mut self) -> Result<Standings, RunError> {
        self.by_ref().try_for_each(|game| game.map(drop))?;
        Ok(self.standings)
    }

    fn begin(&self, first_pool: PlayerPool) -> Result<Games, RunError> {
        let Schedule { settings, control, .. } = &*self.schedule;
        let (played, planned) = (self.standings.games(), self.planned_games());
        let schedule = self.schedule.clone();
        let numbers = Box::new((played..planned).map(move |before| schedule.number_after(before)));
        let worker = |mut pool| -> Worker {
            let schedule = self.schedule.clone();
            Box::new(move |number| schedule.play(&mut pool, number))
        };
        if settings.threads == 0 {
            return Ok(Games::on_callers_thread(numbers, worker(first_pool), control));
        }
        let pools = iter::once(first_pool).chain(iter::repeat_with(PlayerPool::default));
        Games::on_threads(numbers, pools.take(settings.threads).map(worker).collect(), control)
    }

    /// Leaves the match over unless it gives a game.
    fn play_next(&mut self) -> Result<Option<RecordedGame>, RunError> {
        let mut games = match std::mem::replace(&mut self.stage, Stage::Over) {
            _ if self.standings.is_decided() => return Ok(None),
            Stage::Ready(pool) => self.begin(pool)?,
            Stage::Playing(games) => games,
            Stage::Over => return Ok(None),
        };
        let game = games.next().transpose()?;
        self.schedule.settings.log.as_ref().map_or(Ok(()), Log::check).map_err(RunError::Log)?;
        if let Some(game) = &game {
            self.standings.add(self.schedule.slot(game.number), &game.record, game.played.game());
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

impl fmt::Debug for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Match").field("standings", &self.standings).finish_non_exhaustive()
    }
}
