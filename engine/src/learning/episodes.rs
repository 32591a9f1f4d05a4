//! A vector environment: many games that take a step together.

use std::iter;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};

use taka_movegen::{Game, Position, Rules};

use super::action::{Action, ActionError, Mask};
use super::episode::Episode;
use super::observation::Observation;
use super::threads::share;
use crate::seed::seeded_rng;

/// The games that a thread takes at a time. Each such chunk draws from a random stream of its own,
/// so the threads change no result.
const CHUNK: usize = 64;
/// Starting a thread takes about as long as stepping a tenth of so many games.
const MIN_GAMES_PER_THREAD: usize = 256;

/// Games from the usual start, in which an agent plays both sides. One that ends starts again at
/// once, so each always has a legal action.
///
/// ```
/// use taka::learning::Episodes;
/// use taka_movegen::Rules;
///
/// let mut episodes = Episodes::new(8, Rules::default(), 1)?;
/// for _ in 0..100 {
///     let actions: Vec<_> = episodes.random_actions().collect();
///     assert_eq!(episodes.step(&actions)?.len(), 8);
/// }
/// assert!(episodes.turns_played() > 400);
/// # Ok::<(), taka::learning::EpisodesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Episodes {
    games: Vec<Episode>,
    counters: Counters,
    threads: NonZeroUsize,
}

/// All that [`Episodes`] remember beside their games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counters {
    /// It decides the random actions.
    pub seed: u64,
    /// How often random actions have been drawn with that seed.
    pub draws: u64,
    /// The whole turns played.
    pub turns_played: u64,
}

/// What one action did to its game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Transition {
    /// For the side that acted: 1 if it scored, and otherwise 0.
    pub reward: f32,
    /// Whether the game ended, and a new one has taken its place.
    pub has_ended: bool,
}

/// Why [`Episodes`] cannot be made, or cannot take a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EpisodesError {
    /// There would be no game, or more than [`Episodes::MAX_GAMES`].
    #[error("the number of games must be from 1 to {}", Episodes::MAX_GAMES)]
    Count,
    /// The actions are not one for each game.
    #[error("{games} games need {games} actions, not {actions}")]
    Length {
        /// The number of games.
        games: usize,
        /// The number of actions.
        actions: usize,
    },
    /// The observations or the masks to write on are not one for each game.
    #[error("{games} games need {games} observations and as many masks")]
    Rows {
        /// The number of games.
        games: usize,
    },
    /// A game cannot take its action.
    #[error("game {game}: {cause}")]
    Action {
        /// The game's index, from 0.
        game: usize,
        /// What is wrong with the action.
        cause: ActionError,
    },
}

impl Episodes {
    /// The most games that there may be.
    pub const MAX_GAMES: usize = 1 << 16;

    /// `count` new games. The seed decides the [random actions](Self::random_actions).
    ///
    /// # Errors
    ///
    /// `count` is out of range.
    pub fn new(count: usize, rules: Rules, seed: u64) -> Result<Self, EpisodesError> {
        Self::check_count(count)?;
        let episode = Episode::new(Game::new(Position::start().with_rules(rules)));
        Self::resume(vec![episode; count], Counters { seed, draws: 0, turns_played: 0 })
    }

    /// Goes on from the [`games`](Self::games) and the [`counters`](Self::counters) of others.
    ///
    /// # Errors
    ///
    /// The games are too few or too many, or one has ended.
    pub fn resume(games: Vec<Episode>, counters: Counters) -> Result<Self, EpisodesError> {
        Self::check_count(games.len())?;
        match games.iter().position(|episode| episode.ending().is_some()) {
            Some(game) => Err(EpisodesError::Action { game, cause: ActionError::GameOver }),
            None => Ok(Self { games, counters, threads: NonZeroUsize::MIN }),
        }
    }

    /// Works on up to so many threads, with 256 games or more for each. No result depends on them.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// The games as they stand.
    pub fn games(&self) -> &[Episode] {
        &self.games
    }

    /// What is to be stored beside the games.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// The whole turns played in all games, those that have ended too.
    pub fn turns_played(&self) -> u64 {
        self.counters.turns_played
    }

    /// Starts every game again, and with a seed the random actions too.
    pub fn reset(&mut self, seed: Option<u64>) {
        self.games.iter_mut().for_each(Episode::restart);
        if let Some(seed) = seed {
            (self.counters.seed, self.counters.draws) = (seed, 0);
        }
    }

    /// A [random legal action](Episode::random_action) for each game.
    pub fn random_actions(&mut self) -> impl Iterator<Item = Action> {
        let Counters { seed, draws, .. } = self.counters;
        self.counters.draws = draws.wrapping_add(1);
        let first_stream = draws.wrapping_mul((Self::MAX_GAMES / CHUNK) as u64);
        let mut actions = vec![None; self.games.len()];
        let chunks = self.games.chunks(CHUNK).zip(actions.chunks_mut(CHUNK)).zip(0..);
        share(self.threads(), chunks, |((games, actions), chunk)| {
            let mut rng = seeded_rng(seed, first_stream + chunk);
            for (episode, action) in games.iter().zip(actions) {
                *action = episode.random_action(&mut rng);
            }
        });
        actions.into_iter().flatten()
    }

    /// Overwrites each game's row with what its side to act sees, and may do.
    ///
    /// # Errors
    ///
    /// The rows are not one for each game.
    pub fn show(
        &self,
        observations: &mut [Observation],
        masks: &mut [Mask],
    ) -> Result<(), EpisodesError> {
        let chunks = self.games.chunks(CHUNK).zip(self.chunks_of(observations, masks)?);
        share(self.threads(), chunks, |(games, (observations, masks))| {
            games
                .iter()
                .zip(observations.iter_mut().zip(masks))
                .for_each(|(game, row)| show(game, row));
        });
        Ok(())
    }

    /// Takes one action in each game.
    ///
    /// # Errors
    ///
    /// The first game whose action is not legal, or a wrong number of actions. No game has changed.
    pub fn step(&mut self, actions: &[Action]) -> Result<Vec<Transition>, EpisodesError> {
        self.advance(actions, iter::repeat_with(Rows::default))
    }

    /// A [`step`](Self::step) and then a [`show`](Self::show), which is faster as one, since each
    /// game is fetched from memory once.
    ///
    /// # Errors
    ///
    /// Those of either. No game and no row has changed.
    pub fn step_and_show(
        &mut self,
        actions: &[Action],
        observations: &mut [Observation],
        masks: &mut [Mask],
    ) -> Result<Vec<Transition>, EpisodesError> {
        self.advance(actions, self.chunks_of(observations, masks)?)
    }

    fn advance<'a>(
        &mut self,
        actions: &[Action],
        rows: impl Iterator<Item = Rows<'a>> + Send,
    ) -> Result<Vec<Transition>, EpisodesError> {
        self.check(actions)?;
        let mut transitions = vec![Transition::default(); actions.len()];
        let (threads, turns_played) = (self.threads(), AtomicU64::new(0));
        let results = transitions.chunks_mut(CHUNK).zip(rows);
        let chunks = self.games.chunks_mut(CHUNK).zip(actions.chunks(CHUNK)).zip(results);
        share(threads, chunks, |((games, actions), (transitions, rows))| {
            turns_played.fetch_add(play(games, actions, transitions, rows), Ordering::Relaxed);
        });
        self.counters.turns_played = self.turns_played().wrapping_add(turns_played.into_inner());
        Ok(transitions)
    }

    fn check(&self, actions: &[Action]) -> Result<(), EpisodesError> {
        if actions.len() != self.games.len() {
            return Err(EpisodesError::Length { games: self.games.len(), actions: actions.len() });
        }
        let check = |(game, (episode, &action)): (usize, (&Episode, &Action))| {
            episode.choice().check(action).map_err(|cause| EpisodesError::Action { game, cause })
        };
        let mut verdicts = vec![Ok(()); actions.len().div_ceil(CHUNK)];
        let chunks = self.games.chunks(CHUNK).zip(actions.chunks(CHUNK)).zip(&mut verdicts);
        share(self.threads(), chunks.enumerate(), |(chunk, ((games, actions), verdict))| {
            *verdict = (chunk * CHUNK..).zip(games.iter().zip(actions)).try_for_each(check);
        });
        verdicts.into_iter().collect()
    }

    fn check_count(count: usize) -> Result<(), EpisodesError> {
        (1..=Self::MAX_GAMES).contains(&count).then_some(()).ok_or(EpisodesError::Count)
    }

    fn chunks_of<'a>(
        &self,
        observations: &'a mut [Observation],
        masks: &'a mut [Mask],
    ) -> Result<impl Iterator<Item = Rows<'a>> + Send + use<'a>, EpisodesError> {
        let games = self.games.len();
        if (observations.len(), masks.len()) != (games, games) {
            return Err(EpisodesError::Rows { games });
        }
        Ok(observations.chunks_mut(CHUNK).zip(masks.chunks_mut(CHUNK)))
    }

    fn threads(&self) -> usize {
        self.threads.get().min(self.games.len() / MIN_GAMES_PER_THREAD)
    }
}

/// Where some games are shown. If they are not, there are no rows.
type Rows<'a> = (&'a mut [Observation], &'a mut [Mask]);

/// Takes actions that are known to be legal, and counts the turns that they complete.
fn play(
    games: &mut [Episode],
    actions: &[Action],
    transitions: &mut [Transition],
    rows: Rows,
) -> u64 {
    let (mut rows, mut turns) = (rows.0.iter_mut().zip(rows.1), 0);
    for ((episode, &action), transition) in games.iter_mut().zip(actions).zip(transitions) {
        let actor = episode.side_to_act();
        turns += u64::from(episode.play(action).expect("the action was checked").is_some());
        *transition =
            Transition { reward: episode.reward(actor), has_ended: episode.ending().is_some() };
        if transition.has_ended {
            episode.restart();
        }
        if let Some(row) = rows.next() {
            show(episode, row);
        }
    }
    turns
}

fn show(episode: &Episode, (observation, mask): (&mut Observation, &mut Mask)) {
    episode.write_observation(episode.side_to_act(), observation);
    episode.write_mask(mask);
}
