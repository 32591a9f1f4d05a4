//! Counts of results, and their shares with confidence intervals.

use std::collections::HashMap;

use taka_movegen::{ByColor, Color};
use taka_protocol::archive::GameResult;

use super::Estimate;
use crate::ratings::evidence::{Novelty, points};

/// Every result, in the order in which they are shown.
pub(crate) const RESULTS: [GameResult; 4] = [
    GameResult::Win(Color::White),
    GameResult::Win(Color::Black),
    GameResult::Draw,
    GameResult::Unfinished,
];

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

    pub(crate) fn count(&self, result: GameResult) -> u64 {
        match result {
            GameResult::Win(winner) => self.wins[winner],
            GameResult::Draw => self.draws,
            GameResult::Unfinished => self.unfinished,
        }
    }

    /// The number of games, unfinished ones too.
    pub fn games(&self) -> u64 {
        self.wins.white + self.wins.black + self.draws + self.unfinished
    }

    /// A side's share of the points, from 0 to 1, if any game has a result.
    pub fn score(&self, side: Color) -> Option<f64> {
        self.mean(|result| points(result, side)).map(|(mean, _)| mean)
    }

    /// The mean value of the games that have one, and how many those are.
    fn mean(&self, value_of: impl Fn(GameResult) -> Option<f64>) -> Option<(f64, f64)> {
        let counted = RESULTS.iter().filter_map(|&it| Some((value_of(it)?, self.count(it) as f64)));
        let (sum, games) =
            counted.fold((0.0, 0.0), |sum, (value, games)| (sum.0 + value * games, sum.1 + games));
        (games > 0.0).then(|| (sum / games, games))
    }
}

/// The results of some games, and how much evidence they are.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sample {
    pub(crate) all: Results,
    /// Without the repeats.
    pub(crate) new: Results,
    /// The results of the second games of pairs, by that of the first.
    pairs: HashMap<GameResult, Results>,
}

impl Sample {
    pub(super) fn add(&mut self, result: GameResult, novelty: Novelty) {
        self.all.add(result);
        if novelty != Novelty::Repeat {
            self.new.add(result);
        }
        if let Novelty::Paired(earlier) = novelty {
            self.pairs.entry(earlier).or_default().add(result);
        }
    }

    /// The share of the games that have this result.
    pub(crate) fn share(&self, result: GameResult) -> Option<Estimate> {
        self.mean(|other| Some(f64::from(other == result)))
    }

    /// Draws count as half a win and half a loss, which can only widen the interval.
    pub(crate) fn white_score(&self) -> Option<Estimate> {
        self.mean(|result| points(result, Color::White))
    }

    /// The value is that of all games. The interval is that of the new ones, stretched to hold it.
    fn mean(&self, value_of: impl Fn(GameResult) -> Option<f64> + Copy) -> Option<Estimate> {
        let ((value, _), (mean, games)) = (self.all.mean(value_of)?, self.new.mean(value_of)?);
        let games = games / self.design_effect(value_of, mean, games);
        Some(Estimate::of_share(mean, games).showing(value))
    }

    /// How many games are worth one independent game: from 1, up to 2 if all pairs end alike.
    fn design_effect(
        &self,
        value_of: impl Fn(GameResult) -> Option<f64>,
        mean: f64,
        games: f64,
    ) -> f64 {
        let (mut covariance, mut pairs) = (0.0, 0.0);
        for first in RESULTS {
            let product = |second| Some((value_of(first)? - mean) * (value_of(second)? - mean));
            let (mean, count) =
                self.pairs.get(&first).and_then(|it| it.mean(product)).unwrap_or_default();
            (covariance, pairs) = (covariance + mean * count, pairs + count);
        }
        let variance = games * mean * (1.0 - mean);
        // Where all games end alike, nothing shows that the two of a pair are independent.
        let excess = if variance > 0.0 { covariance / variance } else { pairs / games };
        (1.0 + 2.0 * excess).clamp(1.0, 2.0)
    }
}
