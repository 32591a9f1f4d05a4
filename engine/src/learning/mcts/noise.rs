//! The random numbers that make a search explore.

use std::f64::consts::E;

use rand::Rng;
use rand::distr::Open01;

/// A draw from the exponential distribution with mean 1. Minus its logarithm is Gumbel noise.
pub(super) fn exponential(rng: &mut impl Rng) -> f32 {
    -rng.sample::<f32, _>(Open01).ln()
}

/// A draw from the symmetric Dirichlet distribution, for an `alpha` of at most 1.
pub(super) fn dirichlet(rng: &mut impl Rng, alpha: f32, count: usize) -> impl Iterator<Item = f32> {
    let draws: Vec<f64> = (0..count).map(|_| gamma(rng, alpha.into())).collect();
    let total: f64 = draws.iter().sum();
    draws.into_iter().map(move |draw| (draw / total) as f32)
}

/// Rejection sampling: the density lies under `x^(alpha - 1)` up to 1, and under `e^-x` from there.
fn gamma(rng: &mut impl Rng, alpha: f64) -> f64 {
    let area = 1.0 + alpha / E;
    loop {
        let point = area * rng.sample::<f64, _>(Open01);
        let (draw, acceptance) = if point <= 1.0 {
            let draw = point.powf(alpha.recip());
            (draw, (-draw).exp())
        } else {
            let draw = -((area - point) / alpha).ln();
            (draw, draw.powf(alpha - 1.0))
        };
        if rng.random::<f64>() < acceptance {
            return draw.max(f64::MIN_POSITIVE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::gamma;
    use crate::seed::seeded_rng;

    #[test]
    fn a_gamma_draw_has_alpha_for_its_mean_and_its_variance() {
        const DRAWS: f64 = 100_000.0;
        for alpha in [0.05, 0.3, 1.0] {
            let mut rng = seeded_rng(1, 0);
            let draws: Vec<f64> = (0..DRAWS as u32).map(|_| gamma(&mut rng, alpha)).collect();
            let mean = draws.iter().sum::<f64>() / DRAWS;
            let variance = draws.iter().map(|draw| (draw - mean).powi(2)).sum::<f64>() / DRAWS;
            assert!((mean / alpha - 1.0).abs() < 0.05, "a mean of {mean} at {alpha}");
            assert!((variance / alpha - 1.0).abs() < 0.12, "a variance of {variance} at {alpha}");
        }
    }
}
