//! The built-in engine's opinion of episodes, in the form that an agent learns from.

use taka_movegen::{Game, Turn};
use taka_search::{
    Control, Evaluation, Limits, Method, Model, Score, Searcher, Settings, SettingsError,
};

use super::action::Action;
use super::advice::{Advice, GameOver, best};
use super::episode::Episode;

/// About as many playouts as fit in a megabyte of tree.
const PLAYOUTS_PER_MB: usize = 1000;
/// A longer search keeps the well-visited part of its tree.
const MAX_TREE_MB: usize = 256;

/// Gives a model's policy and value, or the visits and the value of the engine's MCTS with it.
///
/// The engine thinks in whole turns. An action gets the shares of all the turns that go on with it.
#[derive(Debug)]
pub struct Teacher {
    searcher: Searcher,
    playouts: u32,
}

impl Teacher {
    /// A teacher that searches each episode for so many playouts. With none, it asks the model alone.
    ///
    /// # Errors
    ///
    /// The memory for the tree is not to be had.
    pub fn new(model: Model, playouts: u32) -> Result<Self, SettingsError> {
        let mut settings = Settings::default();
        (settings.method, settings.model) = (Method::Mcts, model);
        settings.hash_mb = (playouts as usize / PLAYOUTS_PER_MB).clamp(1, MAX_TREE_MB);
        Ok(Self { searcher: Searcher::new(settings)?, playouts })
    }

    /// The same episode always gets the same advice, unless `control` cuts its search short.
    ///
    /// # Errors
    ///
    /// An episode has ended.
    pub fn advise(&mut self, episodes: &[&Episode], control: &Control) -> Result<Advice, GameOver> {
        GameOver::check(episodes)?;
        let mut advice = Advice::with_capacity(episodes.len());
        for episode in episodes {
            if self.playouts == 0 {
                self.add_policy(episode, &mut advice);
            } else {
                self.add_visits(episode, control, &mut advice);
            }
        }
        Ok(advice)
    }

    fn add_policy(&self, episode: &Episode, advice: &mut Advice) {
        let policy = self.searcher.policy(episode.game(), root_turns(episode));
        let value = if episode.is_mid_turn() {
            self.value_after(episode.game().clone(), &policy)
        } else {
            self.static_value(episode.game())
        };
        let weights = by_action(episode, policy);
        let action = best(weights.iter().copied()).expect("a game that goes on has a turn");
        advice.push(action, &weights, value);
    }

    fn add_visits(&mut self, episode: &Episode, control: &Control, advice: &mut Advice) {
        let mut limits = Limits::nodes(self.playouts.into());
        limits.root_turns = root_turns(episode).to_vec();
        self.searcher.clear();
        let report = self.searcher.search(episode.game(), &limits, control, |_| {});
        let report = report.expect("a game that goes on has a turn");
        let (turn, score) = (report.best().turn(), report.best().score);
        let mut visits = self.searcher.visits();
        visits.retain(|&(_, visits)| visits > 0);
        // A proof ends the search, whatever the visits are by then.
        if visits.is_empty() || matches!(score, Score::GoalIn(1..)) {
            visits = vec![(turn, 1)];
        }
        let weights = by_action(episode, visits.iter().map(|&(turn, n)| (turn, n as f32)));
        advice.push(episode.choice().next_action_of(turn), &weights, self.value_of(score));
    }

    /// What the mover expects from playing one of these turns, each with its probability.
    fn value_after(&self, mut game: Game, policy: &[(Turn, f32)]) -> f32 {
        let expected = |&(turn, probability): &(Turn, f32)| {
            game.play(turn).expect("the policy's turns are legal");
            let opponents = self.static_value(&game);
            game.undo();
            -opponents * probability
        };
        policy.iter().map(expected).sum()
    }

    fn static_value(&self, game: &Game) -> f32 {
        let position = game.position();
        if game.ending().is_some() && position.winner().is_none() {
            return 0.0;
        }
        self.value_of(self.searcher.settings().model.evaluate(position, Evaluation::default()))
    }

    fn value_of(&self, score: Score) -> f32 {
        let [wins, draws, losses] = self.searcher.settings().model.wdl(score).map(|n| n as f32);
        (wins - losses) / (wins + draws + losses)
    }
}

/// The turns that the actions taken have left. Between turns the choice is the search's own.
fn root_turns(episode: &Episode) -> &[Turn] {
    episode.choice().turns_left().unwrap_or_default()
}

/// Adds up the weights of the turns that go on with the same action.
fn by_action(
    episode: &Episode,
    turns: impl IntoIterator<Item = (Turn, f32)>,
) -> Vec<(Action, f32)> {
    let spell = |(turn, weight)| (episode.choice().next_action_of(turn), weight);
    let mut weights: Vec<(Action, f32)> = turns.into_iter().map(spell).collect();
    weights.sort_by_key(|&(action, _)| action);
    let total = |same: &[(Action, f32)]| (same[0].0, same.iter().map(|each| each.1).sum());
    weights.chunk_by(|one, other| one.0 == other.0).map(total).collect()
}
