//! Counts, and the figures that follow from them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use taka_movegen::ByColor;

/// The standard deviations on each side of the mean that hold 95% of a normal distribution.
const Z_95: f64 = 1.959_964;

const MOST_BINS: usize = 12;

/// How often each of some things came.
pub(super) struct Counts<K>(BTreeMap<K, u64>);

impl<K: Ord + AsRef<str>> Counts<K> {
    pub(super) fn add(&mut self, key: K) {
        *self.0.entry(key).or_default() += 1;
    }

    pub(super) fn total(&self) -> u64 {
        self.0.values().sum()
    }

    pub(super) fn distinct(&self) -> u64 {
        self.0.len() as u64
    }

    /// The commonest first.
    pub(super) fn ranked(&self) -> Vec<(&str, u64)> {
        let mut ranked: Vec<_> = self.0.iter().map(|(key, &count)| (key.as_ref(), count)).collect();
        ranked.sort_by_key(|&(_, count)| Reverse(count));
        ranked
    }
}

impl<K> Default for Counts<K> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

#[derive(Default)]
pub(super) struct Results {
    pub(super) wins: ByColor<u64>,
    pub(super) draws: u64,
    pub(super) unfinished: u64,
}

impl Results {
    /// Over the games that have a result. Draws count as half a win and half a loss, which can only
    /// widen the interval.
    pub(super) fn whites_score(&self) -> Option<Share> {
        let points = self.wins.white as f64 + self.draws as f64 / 2.0;
        Share::of(points, self.wins.white + self.wins.black + self.draws)
    }
}

/// A part of some games, from 0 to 1, with its 95% interval.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub(super) value: f64,
    pub(super) low: f64,
    pub(super) high: f64,
}

impl Share {
    /// By Wilson's interval, which stays sane for few games, and for all or none of them.
    pub(super) fn of(part: f64, games: u64) -> Option<Self> {
        let (games, z_squared) = ((games > 0).then_some(games as f64)?, Z_95 * Z_95);
        let value = part / games;
        let centre = (part + z_squared / 2.0) / (games + z_squared);
        let reach = Z_95 * (part * (1.0 - value) + z_squared / 4.0).sqrt() / (games + z_squared);
        let (low, high) = ((centre - reach).clamp(0.0, value), (centre + reach).clamp(value, 1.0));
        Some(Self { value, low, high })
    }
}

/// How many games there are of each length in turns.
#[derive(Default)]
pub(super) struct Lengths(BTreeMap<usize, u64>);

pub(super) struct LengthSummary {
    pub(super) shortest: usize,
    pub(super) median: f64,
    pub(super) mean: f64,
    pub(super) longest: usize,
}

impl Lengths {
    pub(super) fn add(&mut self, turns: usize) {
        *self.0.entry(turns).or_default() += 1;
    }

    pub(super) fn summary(&self) -> Option<LengthSummary> {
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
    pub(super) fn histogram(&self) -> Vec<(RangeInclusive<usize>, u64)> {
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
