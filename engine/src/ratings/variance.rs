//! How uncertain each rating is: the variances that follow from the Hessian.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::elimination::Elimination;
use super::hessian::{Hessian, Link};
use super::origins::Origins;

const EXACT_TOLERANCE: f64 = 1e-8;
const SAMPLE_TOLERANCE: f64 = 1e-4;

const SAMPLES_AT_A_TIME: u64 = 48;

/// Sampling goes on until a variance has this relative error, as the root mean square over the
/// players. That of an interval's width is half as large.
const SAMPLING_ERROR: f64 = 0.05;

/// The variances of the shifted logits, if no games were drawn or paired.
pub(super) struct Variances {
    /// Each player's, if the advantage were known.
    pub(super) own: Vec<f64>,
    /// What the doubt about the advantage adds to each player's, and last the advantage's own.
    pub(super) of_advantage: Vec<f64>,
}

impl Variances {
    pub(super) fn new(hessian: &Hessian, origins: &Origins) -> Self {
        let of_advantage = of_advantage(hessian, origins);
        let own = exact(hessian, origins).unwrap_or_else(|| {
            let whole = sampled(hessian, origins).into_iter().zip(&of_advantage);
            whole.map(|(whole, part)| whole - part).collect()
        });
        Self { own, of_advantage }
    }
}

fn of_advantage(hessian: &Hessian, origins: &Origins) -> Vec<f64> {
    let mut unit = vec![0.0; origins.players()];
    unit.push(1.0);
    let mut covariances = hessian.solve(&unit, EXACT_TOLERANCE);
    origins.shift(&mut covariances);
    let variance = covariances[origins.players()];
    covariances.into_iter().map(|covariance| covariance * covariance / variance).collect()
}

/// The variance of a logit less its group's zero is theirs together, less twice their covariance.
fn exact(hessian: &Hessian, origins: &Origins) -> Option<Vec<f64>> {
    let factors = Elimination::new(origins.players(), &hessian.links)?;
    let with_zero = factors.solve(origins.shares().to_vec());
    let of_zeros = origins.zeros(&with_zero);
    let shifted = |(player, variance): (usize, f64)| {
        variance + of_zeros[origins.group_of(player)] - 2.0 * with_zero[player]
    };
    Some(factors.variances().into_iter().enumerate().map(shifted).collect())
}

/// Shakes the fit with noise as strong as that of the games, and sees how far each player moves.
///
/// How far they would move if all others were held is known exactly. So the samples only have to
/// tell the ratio of the two, which takes few of them where it is near 1.
fn sampled(hessian: &Hessian, origins: &Origins) -> Vec<f64> {
    let sample = |seed| {
        let gradient = noise(hessian, seed);
        let mut moves = hessian.solve(&gradient, SAMPLE_TOLERANCE);
        origins.shift(&mut moves);
        (moves, hessian.solve_diagonal(&gradient))
    };
    let (mut moments, mut samples) = (vec![Moments::default(); origins.players()], 0);
    while samples == 0 || !are_precise(&moments, samples) {
        let seeds = (samples..samples + SAMPLES_AT_A_TIME).into_par_iter();
        for (moves, alone) in seeds.map(sample).collect::<Vec<_>>() {
            for (player, moments) in moments.iter_mut().enumerate() {
                let zero = origins.anchor_of(player).map_or(0.0, |anchor| alone[anchor]);
                moments.add(moves[player], alone[player] - zero);
            }
        }
        samples += SAMPLES_AT_A_TIME;
    }
    let variance = |(player, moments): (usize, &Moments)| {
        let held = origins.anchor_of(player).into_iter().chain([player]);
        held.map(|it| hessian.diagonal[it].recip()).sum::<f64>() * moments.ratio()
    };
    moments.iter().enumerate().map(variance).collect()
}

fn are_precise(moments: &[Moments], samples: u64) -> bool {
    let unexplained = moments.iter().map(Moments::unexplained).sum::<f64>() / moments.len() as f64;
    4.0 * unexplained / samples as f64 <= SAMPLING_ERROR.powi(2)
}

/// Sums over the samples of one player's move, and of the move that they would make alone.
#[derive(Clone, Copy, Default)]
struct Moments {
    whole: f64,
    alone: f64,
    product: f64,
}

impl Moments {
    fn add(&mut self, whole: f64, alone: f64) {
        self.whole += whole * whole;
        self.alone += alone * alone;
        self.product += whole * alone;
    }

    /// 0 for an anchor, who never moves.
    fn ratio(&self) -> f64 {
        if self.alone > 0.0 { self.whole / self.alone } else { 0.0 }
    }

    /// 1 less the square of the two moves' correlation.
    fn unexplained(&self) -> f64 {
        let squares = self.whole * self.alone;
        if squares.is_normal() { 1.0 - self.product * self.product / squares } else { 0.0 }
    }
}

/// A gradient whose covariance is the Hessian.
fn noise(hessian: &Hessian, seed: u64) -> Vec<f64> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut draw = |variance: f64| if random.random() { variance.sqrt() } else { -variance.sqrt() };
    let mut gradient = vec![0.0; hessian.diagonal.len()];
    gradient[hessian.diagonal.len() - 1] = draw(hessian.prior);
    for link in &hessian.links {
        Link::spread(link.players, draw(link.weight), &mut gradient);
    }
    gradient
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The variance of each player's distance from the zero of their group, one solution each.
    fn by_definition(hessian: &Hessian, origins: &Origins) -> Vec<f64> {
        let variance = |player: usize| {
            let is_near = |other| origins.group_of(other) == origins.group_of(player);
            let weight = |(other, share): (_, &f64)| if is_near(other) { -share } else { 0.0 };
            let mut contrast: Vec<_> = origins.shares().iter().enumerate().map(weight).collect();
            contrast.push(0.0);
            contrast[player] += 1.0;
            super::super::hessian::dot(&contrast, &hessian.solve(&contrast, EXACT_TOLERANCE))
        };
        (0..origins.players()).map(variance).collect()
    }

    #[test]
    fn both_methods_agree_with_the_definition() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        // A club with a ladder hanging from it, and two strangers.
        let club = (0..200).map(|game| [game % 30, (game % 30 + 1 + game / 30 * 3) % 30]);
        let meetings: Vec<_> =
            club.chain((29..57).map(|it| [it, it + 1])).chain([[58, 59]]).collect();
        let link = |&players| Link { players, weight: random.random_range(0.2..3.0) };
        let hessian = Hessian::new(61, meetings.iter().map(link).collect(), 3.0);
        for anchor in [None, Some(3)] {
            let origins = Origins::new(60, meetings.iter().copied(), anchor);
            let Variances { own, of_advantage } = Variances::new(&hessian, &origins);
            let sampled = sampled(&hessian, &origins);
            for (player, truth) in by_definition(&hessian, &origins).into_iter().enumerate() {
                assert!((own[player] + of_advantage[player] - truth).abs() < 1e-5, "{player}");
                assert!((sampled[player] - truth).abs() <= 0.2 * truth + 1e-9, "{player}");
            }
        }
    }
}
