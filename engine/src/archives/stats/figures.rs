//! Counts by name, and the distribution of the games' lengths.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

const MAX_BINS: usize = 12;

/// How often each of some things came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts(BTreeMap<String, u64>);

impl Counts {
    pub(super) fn add(&mut self, name: &str, times: u64) {
        match self.0.get_mut(name) {
            Some(count) => *count += times,
            None => _ = self.0.insert(name.to_owned(), times),
        }
    }

    /// The sum of the counts.
    pub(crate) fn total(&self) -> u64 {
        self.0.values().sum()
    }

    /// How many different things there are.
    pub(crate) fn distinct(&self) -> u64 {
        self.0.len() as u64
    }

    /// Each thing's name and count, the commonest first.
    pub(crate) fn ranked(&self) -> Vec<(&str, u64)> {
        let mut ranked: Vec<_> = self.0.iter().map(|(name, &count)| (&**name, count)).collect();
        ranked.sort_by_key(|&(_, count)| Reverse(count));
        ranked
    }
}

/// How many games there are of each length in turns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lengths(BTreeMap<usize, u64>);

/// The lengths of some games, in turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LengthSummary {
    /// The least.
    pub(crate) shortest: usize,
    /// The middle one, or the mean of the middle two.
    pub(crate) median: f64,
    /// The mean.
    pub(crate) mean: f64,
    /// The greatest.
    pub(crate) longest: usize,
}

impl Lengths {
    pub(super) fn add(&mut self, turns: usize) {
        *self.0.entry(turns).or_default() += 1;
    }

    /// `None` if there are no games.
    pub(crate) fn summary(&self) -> Option<LengthSummary> {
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
    pub(crate) fn histogram(&self) -> Vec<(RangeInclusive<usize>, u64)> {
        let Some(LengthSummary { shortest, longest, .. }) = self.summary() else {
            return Vec::new();
        };
        let width = (0..=longest.max(1).ilog10())
            .flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)))
            .find(|width| longest / width - shortest / width < MAX_BINS)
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
