//! A shard: one machine's share of a self-play run or a match.

use std::fmt;
use std::str::FromStr;

use super::ParseError;

/// Games `index`, `index + count`, `index + 2 * count` and so on, of a run that starts at 1. Of a
/// match it takes whole openings in that way. It parses and prints as `index/count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    /// The share that is the whole run.
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    /// Share `index` of `count`, if `index` is from 1 to `count`.
    pub fn new(index: u64, count: u64) -> Option<Self> {
        (1..=count).contains(&index).then_some(Self { index, count })
    }

    /// How many games of a self-play run of `games` are in this share.
    pub fn size(self, games: u64) -> u64 {
        games.checked_sub(self.index).map_or(0, |later| later / self.count + 1)
    }

    /// The number in the whole run of the game that follows `played` games of this share.
    pub(crate) fn number_after(self, played: u64) -> u64 {
        played.saturating_mul(self.count).saturating_add(self.index)
    }

    /// As [`size`](Self::size), where the games are dealt out `block` at a time.
    pub(crate) fn size_in_blocks(self, games: u64, block: u64) -> u64 {
        let (whole_blocks, rest) = (games / block, games % block);
        let has_rest = whole_blocks % self.count + 1 == self.index;
        self.size(whole_blocks) * block + if has_rest { rest } else { 0 }
    }

    /// As [`number_after`](Self::number_after), where the games are dealt out `block` at a time.
    pub(crate) fn number_in_blocks_after(self, played: u64, block: u64) -> u64 {
        let earlier_blocks = self.number_after(played / block) - 1;
        earlier_blocks.saturating_mul(block).saturating_add(played % block + 1)
    }
}

impl FromStr for Shard {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let numbers = text.split_once('/').and_then(|(k, n)| k.parse().ok().zip(n.parse().ok()));
        let (index, count) = numbers.ok_or_else(|| ParseError::new("expected K/N, such as 2/8"))?;
        Self::new(index, count).ok_or_else(|| ParseError::new("K must be from 1 to N"))
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}
