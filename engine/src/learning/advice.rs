//! What a search or a teacher makes of some episodes: training targets, and actions to take.

use super::action::Action;
use super::episode::Episode;

/// A number for each action.
pub type Policy = [f32; Action::COUNT];

/// A row for each episode.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The action to take.
    pub actions: Vec<Action>,
    /// Probabilities that add up to 1 over the legal actions.
    pub policies: Vec<Policy>,
    /// From -1 for a loss to 1 for a win, for whoever acts.
    pub values: Vec<f32>,
}

/// There is no advice on an episode that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {game} is over")]
#[non_exhaustive]
pub struct GameOver {
    /// The episode's index, from 0.
    pub game: usize,
}

impl GameOver {
    pub(super) fn check(episodes: &[&Episode]) -> Result<(), Self> {
        let first = episodes.iter().position(|episode| episode.ending().is_some());
        first.map_or(Ok(()), |game| Err(Self { game }))
    }
}

impl Advice {
    pub(super) fn with_capacity(games: usize) -> Self {
        Self {
            actions: Vec::with_capacity(games),
            policies: Vec::with_capacity(games),
            values: Vec::with_capacity(games),
        }
    }

    /// Adds a row. The weights need not add up to 1, and an action may have several.
    pub(super) fn push(&mut self, action: Action, weights: &[(Action, f32)], value: f32) {
        let total: f32 = weights.iter().map(|&(_, weight)| weight).sum();
        let policy = self.policies.push_mut([0.0; Action::COUNT]);
        for &(action, weight) in weights {
            policy[action.index()] += weight / total;
        }
        self.actions.push(action);
        self.values.push(value.clamp(-1.0, 1.0));
    }
}

/// The first of the items with the highest score.
pub(super) fn best<T>(scored: impl IntoIterator<Item = (T, f32)>) -> Option<T> {
    let best = scored.into_iter().reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.map(|(item, _)| item)
}
