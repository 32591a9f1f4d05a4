//! Elo, its interval and the SPRT, from pairs of games.
//!
//! The two games of an opening are not independent, so the unit is the pair, which scores one of
//! five ways. Both the interval and the test come from one likelihood ratio over those five.
//! Unlike a normal approximation, it stays sound when every pair ends alike.

use std::fmt;
use std::str::FromStr;

use crate::games::ParseError;

/// A pair's score for the first engine, from two losses to two wins.
const PAIR_SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// Half the 95% point of the chi-squared distribution with one degree of freedom.
const LOG_LIKELIHOOD_95: f64 = 1.920_729_410_347_062;

/// The chance of either wrong verdict.
const SPRT_ERROR_RATE: f64 = 0.05;

/// No hypothesis goes further, so that its score stays well apart from 0 and 1.
const MAX_SPRT_ELO: f64 = 1000.0;

/// Enough halvings to pin a score to twelve places, and too few to round it to an end.
const BISECTIONS: u32 = 42;

/// The first engine's points from one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Points {
    Loss = 0,
    Draw = 1,
    Win = 2,
}

/// The first engine's results, counted in the order of the games.
#[derive(Clone, Debug, Default)]
pub(super) struct Results {
    pub(super) wins: u64,
    pub(super) draws: u64,
    pub(super) losses: u64,
    /// How many pairs gave each of `PAIR_SCORES`.
    pub(super) pairs: [u64; 5],
    /// The first game of a pair, until the second is in.
    unpaired: Option<Points>,
}

/// An Elo difference and its 95% interval. After a clean sweep the interval is open at one end.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Elo {
    /// The difference that fits the score.
    pub estimate: f64,
    /// The lower end of the interval.
    pub low: Option<f64>,
    /// The upper end of the interval.
    pub high: Option<f64>,
}

impl Elo {
    /// The figures of some pairs of games, given how many of them scored 0, 0.5, 1, 1.5 and 2
    /// points. It is `None` if there is no pair.
    ///
    /// ```
    /// let elo = taka::matches::Elo::of_pairs([0, 0, 50, 0, 50]).ok_or("no pairs")?;
    /// assert_eq!(elo.to_string(), "+191 (95%: +148 to +239)");
    /// # Ok::<(), &str>(())
    /// ```
    pub fn of_pairs(pentanomial: [u64; 5]) -> Option<Self> {
        // An even pair may as well be two draws: the figures are the same.
        let [lost, behind, even, ahead, won] = pentanomial;
        let (wins, draws, losses) = (2 * won + ahead, ahead + 2 * even + behind, behind + 2 * lost);
        Results { wins, draws, losses, pairs: pentanomial, unpaired: None }.elo()
    }
}

impl Results {
    pub(super) fn add(&mut self, points: Points) {
        match points {
            Points::Win => self.wins += 1,
            Points::Draw => self.draws += 1,
            Points::Loss => self.losses += 1,
        }
        match self.unpaired.take() {
            Some(first) => self.pairs[first as usize + points as usize] += 1,
            None => self.unpaired = Some(points),
        }
    }

    pub(super) fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, once a game has been played.
    pub(super) fn score(&self) -> Option<f64> {
        let points = self.wins as f64 + self.draws as f64 / 2.0;
        (self.games() > 0).then(|| points / self.games() as f64)
    }

    /// The Elo difference, once a pair has been played.
    pub(super) fn elo(&self) -> Option<Elo> {
        let mean = self.mean_of_pairs()?;
        // A clean sweep would be infinite, so it counts as half a point short of one.
        let half_point = 0.5 / self.games() as f64;
        let estimate = elo_of(self.score()?.clamp(half_point, 1.0 - half_point));
        let fits = |score| self.log_likelihood_loss(score) < LOG_LIKELIHOOD_95;
        let bound = |end| elo_of(boundary(mean, end, fits));
        // The estimate counts an odd last game, and the interval does not.
        let low = (mean > 0.0).then(|| bound(0.0).min(estimate));
        let high = (mean < 1.0).then(|| bound(1.0).max(estimate));
        Some(Elo { estimate, low, high })
    }

    fn mean_of_pairs(&self) -> Option<f64> {
        let pairs: u64 = self.pairs.iter().sum();
        (pairs > 0).then(|| self.sum_over_pairs(|score| score) / pairs as f64)
    }

    /// By how much, in log-likelihood, the best explanation of the pairs worsens when it must
    /// have the mean `score`. It is found as the greatest value over one Lagrange multiplier.
    fn log_likelihood_loss(&self, score: f64) -> f64 {
        let weight = |multiplier: f64, pair: f64| 1.0 + multiplier * (pair - score);
        let rises = |at| self.sum_over_pairs(|pair| (pair - score) / weight(at, pair)) > 0.0;
        let multiplier = boundary(-1.0 / (1.0 - score), 1.0 / score, rises);
        self.sum_over_pairs(|pair| weight(multiplier, pair).ln())
    }

    fn sum_over_pairs(&self, term: impl Fn(f64) -> f64) -> f64 {
        let seen = self.pairs.into_iter().zip(PAIR_SCORES).filter(|&(count, _)| count > 0);
        seen.map(|(count, score)| count as f64 * term(score)).sum()
    }
}

/// Where `holds` stops being true, on the way from `inside` to `outside`.
fn boundary(mut inside: f64, mut outside: f64, holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..BISECTIONS {
        let middle = inside.midpoint(outside);
        *(if holds(middle) { &mut inside } else { &mut outside }) = middle;
    }
    inside.midpoint(outside)
}

fn elo_of(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// A sequential test of "the first engine is `elo1` ahead" against "it is `elo0` ahead", in which
/// either mistake is 5% likely. It parses and prints as `elo0,elo1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    pub(super) elo0: f64,
    pub(super) elo1: f64,
}

/// Where a test stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The games speak for the upper bound.
    Passed,
    /// The games speak for the lower bound.
    Failed,
    /// More games are needed.
    Undecided,
}

impl Sprt {
    /// A test between these bounds, if they rise and lie within ±1,000.
    pub fn new(elo0: f64, elo1: f64) -> Option<Self> {
        let is_sound = -MAX_SPRT_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_SPRT_ELO;
        is_sound.then_some(Self { elo0, elo1 })
    }

    /// The log-likelihood ratio at which a test passes. It fails at the negative of this.
    pub(super) fn bound() -> f64 {
        ((1.0 - SPRT_ERROR_RATE) / SPRT_ERROR_RATE).ln()
    }

    pub(super) fn log_likelihood_ratio(self, results: &Results) -> f64 {
        results.log_likelihood_loss(score_of(self.elo0))
            - results.log_likelihood_loss(score_of(self.elo1))
    }

    pub(super) fn verdict(self, results: &Results) -> Verdict {
        match self.log_likelihood_ratio(results) {
            ratio if ratio >= Self::bound() => Verdict::Passed,
            ratio if ratio <= -Self::bound() => Verdict::Failed,
            _ => Verdict::Undecided,
        }
    }
}

impl FromStr for Sprt {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let elo = |text: &str| {
            let elo = text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= MAX_SPRT_ELO);
            let cause = || format!("{text:?} is not an Elo within ±{MAX_SPRT_ELO}");
            elo.ok_or_else(|| ParseError::new(cause()))
        };
        let bounds = text.split_once(',');
        let (elo0, elo1) = bounds.ok_or(ParseError::new("expected two bounds, such as 0,20"))?;
        Self::new(elo(elo0)?, elo(elo1)?)
            .ok_or(ParseError::new("the first bound must be below the second"))
    }
}

impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.elo0, self.elo1)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Undecided => "undecided",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Elo, Points, Results, Sprt, Verdict};

    fn results(pairs: [u64; 5]) -> Results {
        use Points::{Draw, Loss, Win};
        let kinds = [[Loss, Loss], [Draw, Loss], [Win, Loss], [Draw, Win], [Win, Win]];
        let mut results = Results::default();
        for (count, pair) in pairs.into_iter().zip(kinds) {
            (0..count).flat_map(|_| pair).for_each(|points| results.add(points));
        }
        assert_eq!(results.pairs, pairs);
        results
    }

    fn ratio(bounds: &str, pairs: [u64; 5]) -> f64 {
        bounds.parse::<Sprt>().unwrap().log_likelihood_ratio(&results(pairs))
    }

    #[track_caller]
    fn assert_near(value: f64, expected: f64, tolerance: f64) {
        assert!((value - expected).abs() < tolerance, "{value} is not {expected}");
    }

    /// Worked the other way round: by fitting the five probabilities under each hypothesis.
    #[test]
    fn ratios_match_worked_values() {
        assert_near(ratio("0,20", [30, 10, 110, 12, 48]), 1.888_375, 1e-5);
        assert_near(ratio("-5,5", [30, 10, 110, 12, 48]), 1.375_571, 1e-5);
        assert_near(ratio("0,20", [120, 480, 900, 560, 140]), -0.806_814, 1e-5);
        assert_near(ratio("-5,5", [120, 480, 900, 560, 140]), 7.287_566, 1e-5);
    }

    /// Pairs that are all won or lost outright are coin tosses, and 20 Elo is a score of 0.52875.
    #[test]
    fn ratios_of_coin_tosses_are_walds() {
        assert_near(ratio("0,20", [20, 0, 0, 0, 30]), 0.492_850, 1e-5);
        assert_near(ratio("0,20", [0, 0, 0, 0, 50]), 2.795_435, 1e-5);
        assert_near(ratio("0,20", [0; 5]), 0.0, 1e-9);
    }

    #[test]
    fn a_test_ends_at_its_bounds() {
        let verdict = |pairs| "0,20".parse::<Sprt>().unwrap().verdict(&results(pairs));
        assert_eq!(verdict([0, 0, 0, 0, 52]), Verdict::Undecided);
        assert_eq!(verdict([0, 0, 0, 0, 53]), Verdict::Passed);
        assert_eq!(verdict([49, 0, 0, 0, 0]), Verdict::Undecided);
        assert_eq!(verdict([50, 0, 0, 0, 0]), Verdict::Failed);
    }

    /// The expected ends are the mean of the pairs, less and plus 1.96 standard errors.
    #[test]
    fn a_long_match_has_the_normal_interval() {
        let elo = results([120, 480, 900, 560, 140]).elo().unwrap();
        assert_near(elo.estimate, 9.477_866, 1e-5);
        assert_near(elo.low.unwrap(), 2.428, 0.02);
        assert_near(elo.high.unwrap(), 16.535, 0.02);
    }

    #[test]
    fn counts_of_pairs_give_the_figures_of_their_games() {
        for pairs in [[120, 480, 900, 560, 140], [0, 0, 0, 0, 50], [0; 5]] {
            assert_eq!(Elo::of_pairs(pairs), results(pairs).elo());
        }
    }

    /// Fifty won pairs fit any score `s` with `50 ln s` above -1.92.
    #[test]
    fn a_clean_sweep_is_finite_and_open_at_one_end() {
        let won = results([0, 0, 0, 0, 50]).elo().unwrap();
        assert_near(won.estimate, 919.541, 1e-3);
        assert_near(won.low.unwrap(), 562.854, 1e-3);
        assert_eq!(won.high, None);
        let lost = results([50, 0, 0, 0, 0]).elo().unwrap();
        assert_near(lost.high.unwrap(), -562.854, 1e-3);
        assert_eq!(lost.low, None);
    }

    /// Ten split pairs fit any score `s` below a half with `10 ln 2s` above -1.92.
    #[test]
    fn pairs_that_all_end_alike_still_leave_doubt() {
        let elo = results([0, 0, 10, 0, 0]).elo().unwrap();
        assert_near(elo.low.unwrap(), -61.345, 1e-3);
        assert_near(elo.high.unwrap(), 61.345, 1e-3);
    }
}
