//! Counts, and the figures that follow from them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use taka_movegen::{ByColor, Color};
use taka_protocol::archive::GameResult;

/// The standard deviations on each side of the mean that hold 95% of a normal distribution.
const Z_95: f64 = 1.959_964;

const MOST_BINS: usize = 12;

/// How often each of some things came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts(BTreeMap<String, u64>);

impl Counts {
    pub(super) fn add(&mut self, name: &str, times: u64) {
        match self.0.get_mut(name) {
            Some(count) => *count += times,
            None => _ = self.0.insert(name.to_owned(), times),
        }
    }

    /// The sum of the counts.
    pub fn total(&self) -> u64 {
        self.0.values().sum()
    }

    /// How many different things there are.
    pub fn distinct(&self) -> u64 {
        self.0.len() as u64
    }

    /// Each thing's name and count, the commonest first.
    pub fn ranked(&self) -> Vec<(&str, u64)> {
        let mut ranked: Vec<_> = self.0.iter().map(|(name, &count)| (&**name, count)).collect();
        ranked.sort_by_key(|&(_, count)| Reverse(count));
        ranked
    }
}

/// How many games had each result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Results {
    /// The games that each side won.
    pub wins: ByColor<u64>,
    /// The drawn games.
    pub draws: u64,
    /// The games without a result.
    pub unfinished: u64,
}

impl Results {
    pub(crate) fn add(&mut self, result: GameResult) {
        match result {
            GameResult::Win(winner) => self.wins[winner] += 1,
            GameResult::Draw => self.draws += 1,
            GameResult::Unfinished => self.unfinished += 1,
        }
    }

    /// The number of games, unfinished ones too.
    pub fn games(&self) -> u64 {
        self.wins.white + self.wins.black + self.draws + self.unfinished
    }

    /// A side's share of the points, over the games that have a result. Draws count as half a win
    /// and half a loss, which can only widen the interval.
    pub fn score(&self, side: Color) -> Option<Share> {
        let points = self.wins[side] as f64 + self.draws as f64 / 2.0;
        Share::of(points, self.games() - self.unfinished)
    }
}

/// A part of some games, from 0 to 1, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Share {
    /// The part that was seen.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl Share {
    /// By Wilson's interval, which stays sane for few games, and for all or none of them.
    pub(crate) fn of(part: f64, games: u64) -> Option<Self> {
        let (games, z_squared) = ((games > 0).then_some(games as f64)?, Z_95 * Z_95);
        let value = part / games;
        let centre = (part + z_squared / 2.0) / (games + z_squared);
        let reach = Z_95 * (part * (1.0 - value) + z_squared / 4.0).sqrt() / (games + z_squared);
        let (low, high) = ((centre - reach).clamp(0.0, value), (centre + reach).clamp(value, 1.0));
        Some(Self { value, low, high })
    }
}

/// How many games there are of each length in turns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lengths(BTreeMap<usize, u64>);

/// The lengths of some games, in turns.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LengthSummary {
    /// The least.
    pub shortest: usize,
    /// The middle one, or the mean of the middle two.
    pub median: f64,
    /// The mean.
    pub mean: f64,
    /// The greatest.
    pub longest: usize,
}

impl Lengths {
    pub(super) fn add(&mut self, turns: usize) {
        *self.0.entry(turns).or_default() += 1;
    }

    /// `None` if there are no games.
    pub fn summary(&self) -> Option<LengthSummary> {
        let games: u64 = self.0.values().sum();
        let turns: u64 = self.0.iter().map(|(&length, count)| length as u64 * count).sum();
        let last = games.checked_sub(1)?;
        Some(LengthSummary {
            shortest: self.nth(0)?,
            median: f64::midpoint(self.nth(last / 2)? as f64, self.nth(games / 2)? as f64),
            mean: turns as f64 / games as f64,
            longest: self.nth(last)?,
        })
    }

    /// Bins of one round width, from the shortest game's to the longest's.
    pub fn histogram(&self) -> Vec<(RangeInclusive<usize>, u64)> {
        let Some(LengthSummary { shortest, longest, .. }) = self.summary() else {
            return Vec::new();
        };
        let width = (0..=longest.max(1).ilog10())
            .flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)))
            .find(|width| longest / width - shortest / width < MOST_BINS)
            .unwrap_or(longest);
        let bins =
            (shortest / width..=longest / width).map(|bin| bin * width..=(bin + 1) * width - 1);
        bins.map(|bin| (bin.clone(), self.0.range(bin).map(|(_, count)| count).sum())).collect()
    }

    /// The length of the game that has `rank` games before it, the shortest first.
    fn nth(&self, rank: u64) -> Option<usize> {
        let mut games = 0;
        self.0.iter().find_map(|(&length, count)| {
            games += count;
            (games > rank).then_some(length)
        })
    }
}
