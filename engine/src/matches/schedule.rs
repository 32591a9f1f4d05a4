//! A match's schedule: the players, colours and opening of each game.
//!
//! The games go round the pairings, one game of each at a time. So a tournament that is stopped
//! is as even as it can be, and one that is extended keeps the numbers of its games. A shard takes
//! whole openings, each with the two games of every pairing.

use taka_movegen::{ByColor, Color};
use taka_protocol::archive::{GameResult, Tags, tag};
use taka_search::Control;

use super::entrant::{AnyPlayer, Entrant, Identity};
use super::names::{Name, distinct};
use super::{Settings, Standings};
use crate::games::{
    Outcome, Played, Player, RecordedGame, Referee, RunError, Shard, Stopwatch, engine_build,
    seat_players,
};
use crate::seed::seeded_rng;

/// Each opening is played twice, with a pairing's first player as White and then as Black.
pub(crate) const GAMES_PER_OPENING: u64 = 2;

/// How many players a thread keeps ready. In a larger league they are started as they are needed.
const MAX_IDLE_PLAYERS: usize = 8;

/// What the threads of a match share.
#[derive(Debug)]
pub(super) struct Schedule {
    pub(super) settings: Settings,
    pub(super) names: Vec<Name>,
    /// The [`Identity::build`] of each entrant that has one.
    builds: Vec<Option<u32>>,
    pub(super) pairings: Vec<[usize; 2]>,
    pub(super) control: Control,
    pub(super) stopwatch: Stopwatch,
    /// Those that all its games have.
    tags: Tags,
}

/// Where a game stands in the match.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub(super) pairing: usize,
    /// The side of the pairing's first player.
    pub(super) first: Color,
    /// The places of the two players among the entrants.
    pub(super) players: ByColor<usize>,
    opening: u64,
}

/// One thread's players by their places, the most recently used last.
#[derive(Default)]
pub(super) struct PlayerPool(Vec<(usize, AnyPlayer)>);

impl PlayerPool {
    fn put_back(&mut self, place: usize, player: AnyPlayer) {
        if self.0.len() == MAX_IDLE_PLAYERS {
            self.0.remove(0);
        }
        self.0.push((place, player));
    }
}

/// The side of a pairing's first player, after the `earlier` games of that pairing.
pub(super) fn first_players_side(earlier: u64) -> Color {
    if earlier.is_multiple_of(GAMES_PER_OPENING) { Color::White } else { Color::Black }
}

impl Schedule {
    /// Also starts every entrant once, so that one that cannot play is known before the first game.
    pub(super) fn start(
        mut settings: Settings,
        control: &Control,
    ) -> Result<(Self, PlayerPool), RunError> {
        settings.check()?;
        settings.book = settings.book.under(settings.rules);
        if let Some(seed) = settings.seed {
            settings.book = settings.book.shuffled(seed);
        }
        let mut tags = Tags::default();
        tags.set(tag::EVENT, "Match");
        tags.set(tag::RULES, settings.rules);
        tags.set(tag::SETTINGS, settings.describe());
        if settings.shard != Shard::WHOLE {
            tags.set(tag::SHARD, settings.shard);
        }
        if settings.entrants.iter().any(Entrant::is_this_engine) {
            tags.set(tag::ENGINE, engine_build()?);
        }
        let given: Vec<_> = settings.entrants.iter().map(|one| one.name().to_owned()).collect();
        let mut schedule = Self {
            names: distinct(&given).into_iter().map(Name::new).collect(),
            builds: vec![None; given.len()],
            pairings: settings.pairings(),
            settings,
            control: control.clone(),
            stopwatch: Stopwatch::skipping_pauses(),
            tags,
        };
        let pool = schedule.start_entrants(given)?;
        Ok((schedule, pool))
    }

    /// Learns the name and the build of each outside engine, in place of the `names` given.
    fn start_entrants(&mut self, mut names: Vec<String>) -> Result<PlayerPool, RunError> {
        let mut pool = PlayerPool::default();
        for (place, entrant) in self.settings.entrants.iter().enumerate() {
            let (player, identity) = entrant.start(&self.names[place], self)?;
            pool.put_back(place, player);
            if let Some(Identity { name, build }) = identity {
                (names[place], self.builds[place]) = (name, Some(build));
            }
        }
        self.names.iter().zip(distinct(&names)).for_each(|(name, text)| name.set(text));
        Ok(pool)
    }

    /// Whether the match goes on after the games that `standings` count.
    pub(super) fn has_games_after(&self, standings: &Standings) -> bool {
        standings.games() < self.games() && !standings.is_decided()
    }

    /// The games of all pairings that are in its shard.
    pub(super) fn games(&self) -> u64 {
        let all = self.settings.games.saturating_mul(self.pairings.len() as u64);
        self.settings.shard.size_in_blocks(all, self.games_of_an_opening())
    }

    /// The number in the whole match of the game that follows `played` games of its shard.
    pub(super) fn number_after(&self, played: u64) -> u64 {
        self.settings.shard.number_in_blocks_after(played, self.games_of_an_opening())
    }

    fn games_of_an_opening(&self) -> u64 {
        GAMES_PER_OPENING * self.pairings.len() as u64
    }

    /// The slot of game `number`, counted from 1.
    pub(super) fn slot(&self, number: u64) -> Slot {
        let pairings = self.pairings.len() as u64;
        let (earlier, pairing) = ((number - 1) / pairings, ((number - 1) % pairings) as usize);
        let first = first_players_side(earlier);
        let players = ByColor::from_fn(|side| self.pairings[pairing][usize::from(side != first)]);
        Slot { pairing, first, players, opening: earlier / GAMES_PER_OPENING }
    }

    /// The tags of game `number` that are known before it is played.
    pub(super) fn tags(&self, number: u64) -> Tags {
        let (mut tags, players) = (self.tags.clone(), self.slot(number).players);
        tags.set(tag::WHITE, &self.names[players.white]);
        tags.set(tag::BLACK, &self.names[players.black]);
        tags.set(tag::ROUND, number);
        for side in Color::ALL {
            if let Some(build) = self.builds[players[side]] {
                tags.set(tag::BUILDS[side], format_args!("{build:08x}"));
            }
        }
        tags
    }

    pub(super) fn play(&self, pool: &mut PlayerPool, number: u64) -> Played {
        let places = self.slot(number).players;
        let mut white = self.take(pool, places.white)?;
        let mut black = self.take(pool, places.black)?;
        let played = self.referee(&mut ByColor { white: &mut *white, black: &mut *black }, number);
        pool.put_back(places.white, white);
        pool.put_back(places.black, black);
        played
    }

    fn take(&self, pool: &mut PlayerPool, place: usize) -> Result<AnyPlayer, RunError> {
        match pool.0.iter().position(|&(kept, _)| kept == place) {
            Some(index) => Ok(pool.0.remove(index).1),
            None => self.settings.entrants[place].player(&self.names[place], self),
        }
    }

    fn referee(&self, players: &mut ByColor<&mut dyn Player>, number: u64) -> Played {
        let Settings { ref book, seed, max_plies, adjudication, evals, .. } = self.settings;
        let mut rng = seeded_rng(seed.unwrap_or_default(), number);
        seat_players(players, &mut rng).map_err(RunError::Player)?;
        let opening = book.in_order(self.slot(number).opening, max_plies);
        let referee = Referee::timing_by(self.stopwatch.clone()).max_plies(max_plies);
        let played = referee.adjudication(adjudication).play_on(opening, players);
        let played = played.map_err(RunError::Player)?;
        Ok(RecordedGame::new(number, played, evals).map(|mut game| {
            if game.played.outcome == Outcome::MaxPlies {
                game.record.tags.set(tag::RESULT, GameResult::Draw);
            }
            game.tagged(&self.tags(number))
        }))
    }
}
