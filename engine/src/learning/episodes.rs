//! A vector environment: many games that take a step together.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use taka_movegen::{Game, Position, Rules};

use super::action::{Action, ActionError};
use super::episode::Episode;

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
    rng: ChaCha8Rng,
    turns_played: u64,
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
        if !(1..=Self::MAX_GAMES).contains(&count) {
            return Err(EpisodesError::Count);
        }
        let episode = Episode::new(Game::new(Position::start().with_rules(rules)));
        let rng = ChaCha8Rng::seed_from_u64(seed);
        Ok(Self { games: vec![episode; count], rng, turns_played: 0 })
    }

    /// The games as they stand, for their observations and masks.
    pub fn games(&self) -> &[Episode] {
        &self.games
    }

    /// The whole turns played in all games, those that have ended too.
    pub fn turns_played(&self) -> u64 {
        self.turns_played
    }

    /// Starts every game again, and with a seed the random actions too.
    pub fn reset(&mut self, seed: Option<u64>) {
        self.games.iter_mut().for_each(Episode::restart);
        if let Some(seed) = seed {
            self.rng = ChaCha8Rng::seed_from_u64(seed);
        }
    }

    /// A [random legal action](Episode::random_action) for each game.
    pub fn random_actions(&mut self) -> impl Iterator<Item = Action> {
        self.games.iter().filter_map(|episode| episode.random_action(&mut self.rng))
    }

    /// Takes one action in each game.
    ///
    /// # Errors
    ///
    /// The first game whose action is not legal, or a wrong number of actions. No game has changed.
    pub fn step(&mut self, actions: &[Action]) -> Result<Vec<Transition>, EpisodesError> {
        if actions.len() != self.games.len() {
            return Err(EpisodesError::Length { games: self.games.len(), actions: actions.len() });
        }
        let in_game = |game| move |cause| EpisodesError::Action { game, cause };
        for (game, (episode, &action)) in self.games.iter().zip(actions).enumerate() {
            episode.check(action).map_err(in_game(game))?;
        }
        let play = |(game, &action)| self.play(game, action).map_err(in_game(game));
        actions.iter().enumerate().map(play).collect()
    }

    fn play(&mut self, game: usize, action: Action) -> Result<Transition, ActionError> {
        let episode = &mut self.games[game];
        let actor = episode.side_to_act();
        self.turns_played += u64::from(episode.play(action)?.is_some());
        let (reward, has_ended) = (episode.reward(actor), episode.ending().is_some());
        if has_ended {
            episode.restart();
        }
        Ok(Transition { reward, has_ended })
    }
}
