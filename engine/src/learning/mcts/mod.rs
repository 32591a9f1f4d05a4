//! Monte Carlo tree search over actions, in many games at once, with a network of the caller's.
//!
//! ```
//! use taka::learning::mcts::{Gumbel, Method, Search, SearchError};
//! use taka::learning::{Action, Episode};
//!
//! let episode = Episode::default();
//! let search = Search::new(&[&episode; 8], Method::Gumbel(Gumbel::default()), 32, 1)?;
//! let advice = search.run(|observations, _masks| {
//!     let games = observations.len();
//!     Ok::<_, SearchError>((vec![0.0; games * Action::COUNT], vec![0.0; games]))
//! })?;
//! assert!(episode.legal_actions().any(|action| action == advice.actions[0]));
//! # Ok::<(), SearchError>(())
//! ```
//!
//! Goals and draws are never left to the network. A side with a goal at hand has won, a draw by the
//! rules is worth 0, and what follows from those for certain is carried up the tree. An action
//! that gives a goal away is dropped when it is tried, and takes no simulation.

mod edges;
mod gumbel;
mod history;
mod node;
mod noise;
mod priors;
mod puct;
mod settings;
mod strategy;
mod tree;
mod verdict;

use std::fmt;

use self::edges::Edges;
pub use self::settings::{Gumbel, Method, Puct, SearchError};
use self::tree::Tree;
use super::action::{Action, BLANK_MASK, Mask};
use super::advice::{Advice, GameOver};
use super::episode::Episode;
use super::observation::{BLANK_OBSERVATION, Observation};
use crate::seed::seeded_rng;

/// A search that is ready to run. It has copied what it needs, and changes no episode.
pub struct Search {
    trees: Vec<Tree>,
    edges: Edges,
}

impl Search {
    /// The most that the games times the simulations may be. Each takes about 1 kB.
    pub const MAX_SIMULATIONS: u32 = 1 << 22;

    /// A search of so many simulations in each episode. The seed and an episode's index decide its
    /// noise.
    ///
    /// # Errors
    ///
    /// An episode has ended, a number is out of range, or the memory is not to be had.
    pub fn new(
        episodes: &[&Episode],
        method: Method,
        simulations: u32,
        seed: u64,
    ) -> Result<Self, SearchError> {
        let games = episodes.len();
        if simulations == 0 || simulations as usize > Self::MAX_SIMULATIONS as usize / games.max(1)
        {
            return Err(SearchError::Simulations { games, simulations });
        }
        method.check()?;
        GameOver::check(episodes)?;
        let nodes = games * (simulations as usize + 1);
        let edges = Edges::with_room(nodes).map_err(|_| SearchError::OutOfMemory { nodes })?;
        let tree = |(episode, game): (&&Episode, u64)| {
            Tree::new(episode, method.strategy(simulations, seeded_rng(seed, game)), simulations)
        };
        Ok(Self { trees: episodes.iter().zip(0..).map(tree).collect(), edges })
    }

    /// Runs the search, with at most one call of `evaluate` more than there are simulations.
    ///
    /// `evaluate` gets a row for each episode, in their order. It gives [`Action::COUNT`] logits for
    /// each row, one row after another, and for each a value from -1 to 1 for whoever acts there.
    /// An episode whose search is over fills its row with its own observation.
    ///
    /// # Errors
    ///
    /// The error of `evaluate`, or what is wrong with its numbers.
    pub fn run<Logits: AsRef<[f32]>, Values: AsRef<[f32]>, E: From<SearchError>>(
        mut self,
        mut evaluate: impl FnMut(Vec<Observation>, Vec<Mask>) -> Result<(Logits, Values), E>,
    ) -> Result<Advice, E> {
        while let Some((observations, masks)) = self.next_leaves() {
            let (logits, values) = evaluate(observations, masks)?;
            self.absorb(logits.as_ref(), values.as_ref())?;
        }
        Ok(self.advice())
    }

    fn next_leaves(&mut self) -> Option<(Vec<Observation>, Vec<Mask>)> {
        let games = self.trees.len();
        let (mut observations, mut masks) = (Vec::with_capacity(games), Vec::with_capacity(games));
        let mut finished = Vec::new();
        for (game, tree) in self.trees.iter_mut().enumerate() {
            let row = (observations.push_mut(BLANK_OBSERVATION), masks.push_mut(BLANK_MASK));
            if !tree.show_next_leaf(&mut self.edges, row.0, row.1) {
                finished.push(game);
            }
        }
        if finished.len() == games {
            return None;
        }
        for game in finished {
            self.trees[game].show_root(&mut observations[game], &mut masks[game]);
        }
        Some((observations, masks))
    }

    fn absorb(&mut self, logits: &[f32], values: &[f32]) -> Result<(), SearchError> {
        let games = self.trees.len();
        if (logits.len(), values.len()) != (games * Action::COUNT, games) {
            return Err(SearchError::Length { games, logits: logits.len(), values: values.len() });
        }
        let rows = logits.as_chunks().0.iter().zip(values);
        for (game, (tree, (logits, &value))) in self.trees.iter_mut().zip(rows).enumerate() {
            if let Some(logit) = priors::first_unusable(logits) {
                return Err(SearchError::Logit { game, logit });
            }
            if !(-1.0..=1.0).contains(&value) {
                return Err(SearchError::Value { game, value });
            }
            tree.absorb(&mut self.edges, logits, value)
                .map_err(|priors::AllExcluded| SearchError::NoAction { game })?;
        }
        Ok(())
    }

    fn advice(mut self) -> Advice {
        let mut advice = Advice::with_capacity(self.trees.len());
        for tree in &mut self.trees {
            tree.advise(&self.edges, &mut advice);
        }
        advice
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("games", &self.trees.len()).finish_non_exhaustive()
    }
}
