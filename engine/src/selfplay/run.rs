//! `Run`: starts or resumes a self-play run, and plays its games.

use std::io::{self, Read, Seek};
use std::sync::Arc;

use rand::Rng;
use taka_movegen::{ByColor, Game};
use taka_protocol::archive::{GameRecord, Tags, tag};
use taka_search::Control;

use super::{Settings, Tally};
use crate::games::{
    Bot, Games, Played, Player, RecordedGame, Referee, Resumable, ResumeError, ResumePoint,
    RunError, Stopwatch, Worker, engine_build, first_tags, play_random_turns, read_back,
    seat_players,
};
use crate::seed::seeded_rng;

/// A self-play run, or a shard of one, that is ready to play.
#[derive(Debug)]
pub struct Run {
    plan: Plan,
    /// A pair for each thread.
    bots: Vec<ByColor<Bot>>,
    tally: Tally,
}

/// What the threads share.
#[derive(Debug)]
struct Plan {
    settings: Settings,
    tags: Tags,
    referee: Referee,
}

impl Run {
    /// Sets up the players, and [fits](crate::book::Book::under) the book to the rules.
    ///
    /// # Errors
    /// If a player is an outside program, or its memory or its threads are not to be had.
    pub fn new(mut settings: Settings) -> Result<Self, RunError> {
        settings.book = settings.book.under(settings.rules);
        let ByColor { white, black } = &settings.players;
        let pairs = (settings.threads as u64).min(settings.shard.size(settings.games)).max(1);
        let bots = (0..pairs)
            .map(|_| Ok(ByColor { white: Bot::new(white)?, black: Bot::new(black)? }))
            .collect::<Result<_, RunError>>()?;
        let has_clock = white.limit().clock.or(black.limit().clock).is_some();
        let stopwatch = if has_clock { Stopwatch::skipping_pauses() } else { Stopwatch::plain() };
        let referee = Referee::timing_by(stopwatch)
            .max_plies(settings.max_plies)
            .adjudication(settings.adjudication);
        let tags = settings.tags(&engine_build()?);
        Ok(Self { plan: Plan { settings, tags, referee }, bots, tally: Tally::default() })
    }

    /// Takes the whole games of `archive` as played, and tells where to write the next.
    ///
    /// # Errors
    /// Unless all in the archive is the beginning of this very run.
    pub fn resume(
        &mut self,
        archive: impl Read + Seek + Send,
        control: &Control,
    ) -> Result<ResumePoint, ResumeError> {
        self.tally = Tally::default();
        read_back(self, archive, control).inspect_err(|_| self.tally = Tally::default())
    }

    /// The games that [`resume`](Self::resume) found.
    pub fn resumed(&self) -> Tally {
        self.tally
    }

    /// The games that are still to be played. Stopping `control` ends them at once, and no game
    /// that it cut short is given.
    ///
    /// # Errors
    /// If the threads cannot be started.
    pub fn play(self, control: &Control) -> Result<Games, RunError> {
        let Settings { games, shard, threads, .. } = self.plan.settings;
        let to_play = self.tally.games()..shard.size(games);
        let numbers = Box::new(to_play.map(move |before| shard.number_after(before)));
        let plan = Arc::new(self.plan);
        let workers = self.bots.into_iter().map(|bots| worker(plan.clone(), bots, control.clone()));
        let mut workers: Vec<_> = workers.collect();
        match workers.pop_if(|_| threads == 0) {
            Some(worker) => Ok(Games::on_callers_thread(numbers, worker, control)),
            None => Games::on_threads(numbers, workers, control),
        }
    }
}

/// The seed of the run in an archive, if its first game gets as far as telling one.
pub(crate) fn stored_seed(archive: impl Read) -> io::Result<Option<u64>> {
    Ok(first_tags(archive)?.and_then(|tags| tags.get(tag::SEED)?.parse().ok()))
}

impl Resumable for Run {
    const GAMES: &str = "self-play games";

    fn next_tags(&self, _: &Tags) -> Tags {
        let mut tags = self.plan.tags.clone();
        tags.set(tag::ROUND, self.plan.settings.shard.number_after(self.tally.games()));
        tags
    }

    fn has_games_to_play(&self) -> bool {
        let Settings { games, shard, .. } = self.plan.settings;
        self.tally.games() < shard.size(games)
    }

    fn add(&mut self, record: &GameRecord, _: &Game) {
        self.tally.add(record);
    }
}

fn worker(plan: Arc<Plan>, bots: ByColor<Bot>, control: Control) -> Worker {
    let mut white = bots.white.with_control(control.clone());
    let mut black = bots.black.with_control(control.clone());
    Box::new(move |number| {
        plan.play(&mut ByColor { white: &mut white, black: &mut black }, number, &control)
    })
}

impl Plan {
    fn play(&self, bots: &mut ByColor<&mut dyn Player>, number: u64, control: &Control) -> Played {
        let Settings { seed, ref book, random_plies, max_plies, evals, .. } = self.settings;
        let mut rng = seeded_rng(seed, number);
        seat_players(bots, &mut rng).map_err(RunError::Player)?;
        let mut opening = book.draw(rng.random(), max_plies);
        let room = max_plies - opening.game().turns().len();
        play_random_turns(&mut opening, room.min(random_plies.into()), &mut rng, control);

        let played = self.referee.play_on(opening, bots).map_err(RunError::Player)?;
        // A stop may have cut the random turns short, and a book may then have finished the game.
        let game = RecordedGame::new(number, played, evals).filter(|_| !control.is_stopped());
        Ok(game.map(|game| game.tagged(&self.tags)))
    }
}
