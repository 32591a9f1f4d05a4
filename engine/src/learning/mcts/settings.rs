//! The two ways to search, their parameters, and what can go wrong.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;

use super::Search;
use super::gumbel::SequentialHalving;
use super::puct::PuctStrategy;
use super::strategy::Strategy;
use crate::learning::{Action, GameOver};

/// How simulations are shared among actions, and what is made of them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Method {
    /// It improves on the network's policy even with a few simulations.
    Gumbel(Gumbel),
    /// The policy is the share of the visits, so it takes hundreds of them.
    Puct(Puct),
}

/// Gumbel search: it draws some actions at the root, and keeps halving them.
///
/// The policy is the softmax of `logit + (50 + most visits) * value_scale * Q`. An action that was
/// not tried has for its Q a mix of the network's value and the others' Q.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gumbel {
    /// How many actions are drawn, from 1 to 2,380, and no more than there are simulations.
    pub considered: u32,
    /// The scale of the Gumbel noise, from 0 to 2. At 1 the draw follows the policy, and at 0 it
    /// takes the likeliest actions.
    pub noise: f32,
    /// How much Q counts against the logits, from 0 to 10.
    pub value_scale: f32,
}

/// PUCT: a simulation takes the highest `Q + exploration * prior * sqrt(all visits) / (1 + visits)`.
///
/// An action that was not tried has its node's mean value for its Q.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Puct {
    /// From 0 to 100.
    pub exploration: f32,
    /// The share of Dirichlet noise in the root's priors, from 0 to 1.
    pub noise: f32,
    /// That noise's concentration for each action, from 0.01 to 1.
    pub alpha: f32,
    /// The action is drawn by `visits ^ (1 / temperature)`, from 0 for the most visited to 100.
    pub temperature: f32,
}

impl Gumbel {
    /// The values that `considered` may have.
    pub const CONSIDERED: RangeInclusive<u32> = 1..=Action::COUNT as u32;
}

impl Default for Gumbel {
    fn default() -> Self {
        Self { considered: 16, noise: 1.0, value_scale: 0.1 }
    }
}

impl Default for Puct {
    fn default() -> Self {
        Self { exploration: 1.25, noise: 0.25, alpha: 0.05, temperature: 1.0 }
    }
}

/// Why a search cannot start, or cannot go on. Games are counted from 0.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its fields are")]
pub enum SearchError {
    #[error(transparent)]
    GameOver(#[from] GameOver),
    #[error("{name} must be from {} to {}, not {value}", range.start(), range.end())]
    Parameter { name: &'static str, value: f32, range: RangeInclusive<f32> },
    #[error(
        "simulations must be from 1 to {} for a batch of {games}, not {simulations}",
        Search::MAX_SIMULATIONS as usize / games.max(&1)
    )]
    Simulations { games: usize, simulations: u32 },
    #[error("there is no memory for trees of {nodes} nodes in all")]
    OutOfMemory { nodes: usize },
    #[error("evaluate gave {logits} logits and {values} values for a batch of {games}")]
    Length { games: usize, logits: usize, values: usize },
    #[error("evaluate gave game {game} a logit of {logit}")]
    Logit { game: usize, logit: f32 },
    #[error("evaluate gave game {game} a logit of -inf for every legal action")]
    NoAction { game: usize },
    #[error("evaluate gave game {game} a value of {value}, which is not from -1 to 1")]
    Value { game: usize, value: f32 },
}

impl Method {
    pub(super) fn check(self) -> Result<(), SearchError> {
        let check = |name, value, range: RangeInclusive<f32>| {
            range.contains(&value).then_some(()).ok_or(SearchError::Parameter {
                name,
                value,
                range,
            })
        };
        match self {
            Self::Gumbel(Gumbel { considered, noise, value_scale }) => {
                let (fewest, most) = Gumbel::CONSIDERED.into_inner();
                check("considered", considered as f32, fewest as f32..=most as f32)?;
                check("noise", noise, 0.0..=2.0)?;
                check("value_scale", value_scale, 0.0..=10.0)
            }
            Self::Puct(Puct { exploration, noise, alpha, temperature }) => {
                check("exploration", exploration, 0.0..=100.0)?;
                check("noise", noise, 0.0..=1.0)?;
                check("alpha", alpha, 0.01..=1.0)?;
                check("temperature", temperature, 0.0..=100.0)
            }
        }
    }

    pub(super) fn strategy(self, simulations: u32, rng: ChaCha8Rng) -> Box<dyn Strategy> {
        match self {
            Self::Gumbel(gumbel) => Box::new(SequentialHalving::new(gumbel, simulations, rng)),
            Self::Puct(puct) => Box::new(PuctStrategy::new(puct, rng)),
        }
    }
}
