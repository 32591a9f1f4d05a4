//! Makes batches of training samples from games that were played.

use std::iter;
use std::num::NonZeroUsize;

use taka_movegen::{Game, Rules};
use taka_protocol::archive::GameResult;

use super::action::{Action, BLANK_MASK, Mask};
use super::choice::Choice;
use super::episode::reward;
use super::observation::{BLANK_OBSERVATION, Observation};

/// Samples side by side, one for each action that a player took.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Batch {
    /// What the player saw.
    pub observations: Vec<Observation>,
    /// What it could have done.
    pub masks: Vec<Mask>,
    /// What it did.
    pub actions: Vec<Action>,
    /// 1 if it went on to win, -1 if it lost, and otherwise 0.
    pub outcomes: Vec<f32>,
    /// Whether the game has a result, which tells a draw from a game that was left unfinished.
    pub finished: Vec<bool>,
    /// The rule set of its game, which no plane of the observation shows.
    pub rules: Vec<Rules>,
}

/// The samples of some games in the order of play, `size` at a time and then the rest.
///
/// It holds one game and one batch, however many there are. An error among the games is passed on
/// as it is met, and costs no sample.
///
/// ```
/// use std::num::NonZeroUsize;
///
/// use taka_protocol::archive::Reader;
///
/// let games = Reader::new("1. e3-e5 e12~e13:n 0-1".as_bytes()).map(|entry| {
///     let (record, game) = entry?.replay()?;
///     Ok::<_, Box<dyn std::error::Error>>((game, record.result()))
/// });
/// let size = NonZeroUsize::new(256).expect("not zero");
/// for batch in taka::learning::batches(games, size) {
///     assert_eq!(batch?.outcomes, [-1.0, 1.0, 1.0]);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn batches<E>(
    games: impl IntoIterator<Item = Result<(Game, GameResult), E>>,
    size: NonZeroUsize,
) -> impl Iterator<Item = Result<Batch, E>> {
    let mut games = games.into_iter().fuse();
    let (mut replay, mut batch) = (None::<Replay>, Batch::default());
    iter::from_fn(move || {
        while batch.actions.len() < size.get() {
            if replay.as_mut().and_then(|replay| replay.add_next(&mut batch)).is_none() {
                match games.next() {
                    Some(Ok((game, result))) => replay = Some(Replay::new(game, result)),
                    Some(Err(error)) => return Some(Err(error)),
                    None => break,
                }
            }
        }
        (!batch.actions.is_empty()).then(|| Ok(std::mem::take(&mut batch)))
    })
}

/// A game that is played over again. Unlike an episode it goes on past a draw, as its players did.
struct Replay {
    whole: Game,
    result: GameResult,
    so_far: Game,
    choice: Choice,
}

impl Replay {
    fn new(whole: Game, result: GameResult) -> Self {
        let (so_far, choice) = (Game::new(*whole.start()), Choice::new(whole.start()));
        Self { whole, result, so_far, choice }
    }

    /// Adds the sample of the next action, if the game has one.
    fn add_next(&mut self, batch: &mut Batch) -> Option<()> {
        let turn = *self.whole.turns().get(self.so_far.turns().len())?;
        let action = self.choice.next_action_of(turn);
        self.record(action, batch);
        if self.choice.take(action).expect("a game's turns are legal").is_some() {
            self.so_far.play(turn).expect("a game's turns are legal");
            self.choice = Choice::new(self.so_far.position());
        }
        Some(())
    }

    fn record(&self, action: Action, batch: &mut Batch) {
        let side = self.so_far.position().side_to_play();
        let winner = if let GameResult::Win(winner) = self.result { Some(winner) } else { None };
        let observation = batch.observations.push_mut(BLANK_OBSERVATION);
        self.choice.write_observation(side, self.so_far.occurrences() > 1, observation);
        self.choice.legal().write_mask(batch.masks.push_mut(BLANK_MASK));
        batch.actions.push(action);
        batch.outcomes.push(reward(winner, side));
        batch.finished.push(self.result != GameResult::Unfinished);
        batch.rules.push(self.whole.rules());
    }
}
