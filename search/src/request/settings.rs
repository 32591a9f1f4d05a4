use std::ops::RangeInclusive;
use std::time::Duration;

use crate::{Elo, Evaluation, Level, Model};

/// The way to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Method {
    /// Iterative-deepening alpha-beta.
    #[default]
    AlphaBeta,
    /// Monte Carlo tree search.
    Mcts,
}

/// What stays the same from one search to the next.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Settings {
    /// The threads to search on. On one, a search limited by nodes or depth repeats exactly.
    pub threads: usize,
    /// The megabytes for alpha-beta's table or the MCTS tree.
    pub hash_mb: usize,
    /// The number of best lines to find.
    pub multi_pv: usize,
    /// Whether each of those lines must begin with an [`Idea`](crate::Idea) of its own.
    pub distinct_lines: bool,
    /// The time on a clock that is kept back for the way to the opponent.
    pub move_overhead: Duration,
    /// The way to search.
    pub method: Method,
    /// The way to score positions.
    pub evaluation: Evaluation,
    /// The weights of the evaluations and of the policy.
    #[cfg_attr(feature = "serde", serde(with = "crate::serial::model"))]
    pub model: Model,
    /// How well to play.
    pub level: Level,
    /// Whether `elo` says how well to play, in the place of `level`.
    pub limit_strength: bool,
    /// How well to play under `limit_strength`.
    pub elo: Elo,
    /// Varies the play below full strength.
    pub seed: u64,
}

impl Settings {
    /// The values that `threads` may have.
    pub const THREADS: RangeInclusive<usize> = 1..=256;
    /// The values that `hash_mb` may have.
    pub const HASH_MB: RangeInclusive<usize> = 1..=65_536;
    /// The values that `multi_pv` may have.
    pub const MULTI_PV: RangeInclusive<usize> = 1..=4096;

    /// The strength that the search is held to, by `elo` or by `level`, unless it is full.
    pub fn strength(&self) -> Option<Elo> {
        if self.limit_strength { Some(self.elo) } else { self.level.elo() }
    }

    pub(crate) fn check(&self) -> Result<(), SettingsError> {
        let bounded = [
            ("threads", self.threads, Self::THREADS),
            ("hash_mb", self.hash_mb, Self::HASH_MB),
            ("multi_pv", self.multi_pv, Self::MULTI_PV),
        ];
        match bounded.into_iter().find(|(_, value, range)| !range.contains(value)) {
            Some((name, value, range)) => Err(SettingsError::OutOfRange { name, value, range }),
            None => Ok(()),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            threads: 1,
            hash_mb: 16,
            multi_pv: 1,
            distinct_lines: false,
            move_overhead: Duration::from_millis(10),
            method: Method::default(),
            evaluation: Evaluation::default(),
            model: Model::default(),
            level: Level::default(),
            limit_strength: false,
            elo: Elo::default(),
            seed: 0,
        }
    }
}

/// Why some settings cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// A number is too small or too large.
    #[error("{name} is from {} to {}, not {value}", range.start(), range.end())]
    OutOfRange {
        /// The field of [`Settings`].
        name: &'static str,
        /// What it was.
        value: usize,
        /// What it may be.
        range: RangeInclusive<usize>,
    },
    /// This many megabytes were not to be had.
    #[error("cannot allocate {0} MB")]
    OutOfMemory(usize),
    /// The system would not start this many threads.
    #[error("cannot start {0} threads")]
    OutOfThreads(usize),
}
