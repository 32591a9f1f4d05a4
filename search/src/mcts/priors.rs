//! Turns the policy's logits into priors, which add up to one.

use fearless_simd::{Level, dispatch};

use super::reward;
use taka_model::policy::LOGIT_SCALE;

/// The odds are added up in fixed point with this for 1, so that the sum is the same in any order.
const EVEN_ODDS: f32 = (1 << 19) as f32;

/// The softmax of one position's logits.
#[derive(Clone, Copy, Default)]
pub(super) struct Priors {
    best_logit: i32,
    /// The prior of the turn with the best logit.
    best_prior: f32,
    /// Turns a logit into the logarithm of its odds.
    scale: f32,
}

impl Priors {
    /// The `temperature` is in hundredths.
    pub(super) fn new(logits: &[i32], temperature: i32) -> Self {
        let scale = 100.0 / (LOGIT_SCALE * temperature) as f32;
        dispatch!(Level::new(), _ => {
            let (mut best_logit, mut total) = (i32::MIN, 0);
            for &logit in logits {
                best_logit = best_logit.max(logit);
            }
            for &logit in logits {
                total += whole(reward::decay((logit - best_logit) as f32 * scale) * EVEN_ODDS);
            }
            Self { best_logit, best_prior: EVEN_ODDS / total as f32, scale }
        })
    }

    pub(super) fn of(self, logit: i32) -> f32 {
        self.best_prior * reward::decay((logit - self.best_logit) as f32 * self.scale)
    }
}

/// Rounds a small number that is not negative. Unlike a cast, this can be vectorised.
#[inline(always)]
fn whole(number: f32) -> u32 {
    const NO_FRACTION: f32 = (1 << 23) as f32;
    (number + NO_FRACTION).to_bits() - NO_FRACTION.to_bits()
}

#[cfg(test)]
mod tests {
    use super::Priors;

    #[test]
    fn priors_add_up_to_one_for_the_longest_list() {
        for step in [0, 1, 40, 5_000] {
            let logits: Vec<i32> = (0..4_000).map(|place| 300 - step * place).collect();
            let priors = Priors::new(&logits, 160);
            let total: f32 = logits.iter().map(|&logit| priors.of(logit)).sum();
            assert!((total - 1.0).abs() < 0.001, "{total} at a step of {step}");
        }
    }
}
