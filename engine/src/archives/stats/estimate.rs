//! Shares and means with their 95% intervals, and the test of whether two of them differ.

use std::f64::consts::TAU;

use crate::ratings::Z_95;

/// A figure over some games, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    pub(crate) value: f64,
    pub(crate) low: f64,
    /// Infinite for a mean of one game.
    pub(crate) high: f64,
    /// The mean and the variance of the games that are no repeats.
    mean: f64,
    variance: f64,
    /// How many independent games those are worth.
    games: f64,
}

impl Estimate {
    /// A part of some games, from 0 to 1. Wilson's interval stays sane for few games, and for all or
    /// none of them.
    pub(super) fn of_share(mean: f64, games: f64) -> Self {
        let (part, z_squared) = (mean * games, Z_95 * Z_95);
        let centre = (part + z_squared / 2.0) / (games + z_squared);
        let reach = Z_95 * (part * (1.0 - mean) + z_squared / 4.0).sqrt() / (games + z_squared);
        let (low, high) = ((centre - reach).clamp(0.0, mean), (centre + reach).clamp(mean, 1.0));
        Self { value: mean, low, high, mean, variance: mean * (1.0 - mean), games }
    }

    /// The same evidence for another value, with the interval stretched to hold that.
    pub(super) fn showing(self, value: f64) -> Self {
        Self { value, low: self.low.min(value), high: self.high.max(value), ..self }
    }

    /// The chance of so large a gap between two samples of one kind: a two-sided z-test.
    ///
    /// It takes the larger of Welch's variance and that of both samples as one. The latter keeps a
    /// few games that all end alike from looking certain.
    pub(super) fn p_value(self, other: Self) -> f64 {
        let (gap, weight) = (self.mean - other.mean, self.games / (self.games + other.games));
        let within = weight * self.variance + (1.0 - weight) * other.variance;
        let as_one = within + weight * (1.0 - weight) * gap * gap;
        let pooled = as_one / self.games + as_one / other.games;
        let welch = self.variance / self.games + other.variance / other.games;
        let error = pooled.max(welch).sqrt();
        if error > 0.0 { (2.0 * normal_tail(gap.abs() / error)).min(1.0) } else { 1.0 }
    }
}

/// The sums that give the mean of a count for each game.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mean {
    games: f64,
    /// Two games of one opening count as one in the interval.
    pairs: f64,
    sum: f64,
    sum_of_squares: f64,
}

impl Mean {
    pub(super) fn add(&mut self, value: f64, completes_pair: bool) {
        self.pairs += f64::from(completes_pair && self.games > 2.0 * self.pairs);
        self.games += 1.0;
        self.sum += value;
        self.sum_of_squares += value * value;
    }

    /// With Student's interval.
    pub(super) fn estimate(self) -> Option<Estimate> {
        let (mean, games) = self.evidence()?;
        let squares = (self.sum_of_squares - self.sum * mean).max(0.0);
        let variance = squares / (self.games - 1.0).max(1.0);
        let reach =
            if games > 1.0 { t_95(games - 1.0) * (variance / games).sqrt() } else { f64::INFINITY };
        let (low, high) = ((mean - reach).max(0.0), mean + reach);
        Some(Estimate { value: mean, low, high, mean, variance, games })
    }

    /// For a count that is 0 or 1.
    pub(super) fn share(self) -> Option<Estimate> {
        self.evidence().map(|(mean, games)| Estimate::of_share(mean, games))
    }

    fn evidence(self) -> Option<(f64, f64)> {
        (self.games > 0.0).then(|| (self.sum / self.games, self.games - self.pairs))
    }
}

/// Student's counterpart of `Z_95`, by the Cornish-Fisher series.
fn t_95(degrees_of_freedom: f64) -> f64 {
    const TERMS: [f64; 5] = [Z_95, 2.372_27, 2.822_50, 2.555_85, 1.589_53];
    polynomial(&TERMS, degrees_of_freedom.recip())
}

/// The chance that a standard normal value exceeds `z`, which is not negative, by Hastings'
/// approximation.
fn normal_tail(z: f64) -> f64 {
    const SCALE: f64 = 0.231_641_9;
    const TERMS: [f64; 6] =
        [0.0, 0.319_381_530, -0.356_563_782, 1.781_477_937, -1.821_255_978, 1.330_274_429];
    (-z * z / 2.0).exp() / TAU.sqrt() * polynomial(&TERMS, (1.0 + SCALE * z).recip())
}

fn polynomial(terms: &[f64], x: f64) -> f64 {
    terms.iter().rev().fold(0.0, |sum, term| sum * x + term)
}

#[cfg(test)]
mod tests {
    use super::{normal_tail, t_95};

    #[test]
    fn the_approximations_match_the_tables() {
        for (z, tail) in [(0.0, 0.5), (1.0, 0.158_655), (1.959_964, 0.025), (3.290_527, 0.000_5)] {
            assert!((normal_tail(z) / tail - 1.0).abs() < 1e-3, "{z}");
        }
        for (degrees, t) in [(2.0, 4.303), (5.0, 2.571), (30.0, 2.042)] {
            assert!((t_95(degrees) / t - 1.0).abs() < 1e-2, "{degrees}");
        }
    }
}
