//! One machine's share of a run.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, ensure};

/// Games `index`, `index + count`, `index + 2 * count` and so on, of a run that starts at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    /// The share that is the whole run.
    pub(super) const WHOLE: Self = Self { index: 1, count: 1 };

    /// How many games of a run of `games` are in this share.
    pub(super) fn size(self, games: u64) -> u64 {
        games.checked_sub(self.index).map_or(0, |later| later / self.count + 1)
    }

    /// The number in the whole run of the game that follows `played` games of this share.
    pub(super) fn number_after(self, played: u64) -> u64 {
        played.saturating_mul(self.count).saturating_add(self.index)
    }
}

impl FromStr for Shard {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let parse = || {
            let (index, count) = text.split_once('/')?;
            Some(Self { index: index.parse().ok()?, count: count.parse().ok()? })
        };
        let shard = parse().context("expected K/N, such as 2/8")?;
        ensure!((1..=shard.count).contains(&shard.index), "K must be from 1 to N");
        Ok(shard)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}
