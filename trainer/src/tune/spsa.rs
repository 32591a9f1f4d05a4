//! Simultaneous perturbation stochastic approximation: every parameter is moved a step up or down
//! for one player and the other way for its opponent, and all then drift towards the winner.

use rand::Rng;
use taka_search::internals::{Parameter, Tuning};

/// The part of a step by which a won game moves a parameter, at the start and at the end.
const RATES: (f64, f64) = (0.02, 0.004);

pub(super) struct Spsa {
    /// The parameters that are tuned, each with its value so far.
    values: Vec<(&'static Parameter, f64)>,
}

/// The two players of a trial, and the way in which each parameter went for the first.
pub(super) struct Trial {
    pub(super) tunings: [Tuning; 2],
    steps: Vec<f64>,
}

impl Spsa {
    pub(super) fn new(parameters: impl Iterator<Item = &'static Parameter>) -> Self {
        let start =
            |parameter: &'static Parameter| (parameter, parameter.get(Tuning::default()).into());
        Self { values: parameters.map(start).collect() }
    }

    pub(super) fn trial(&self, random: &mut impl Rng) -> Trial {
        let mut trial = Trial { tunings: [Tuning::default(); 2], steps: Vec::new() };
        for &(parameter, value) in &self.values {
            let step = f64::from(if random.random() { parameter.step } else { -parameter.step });
            // Rounding at random lets a fraction of a whole number be felt.
            let value = value + random.random::<f64>();
            parameter.set(&mut trial.tunings[0], (value + step).floor() as i32);
            parameter.set(&mut trial.tunings[1], (value - step).floor() as i32);
            trial.steps.push(step);
        }
        trial
    }

    /// Takes in the first player's wins less its losses, when `progress` of the run is done.
    pub(super) fn learn(&mut self, trial: &Trial, lead: i32, progress: f64) {
        let rate = RATES.0 + (RATES.1 - RATES.0) * progress;
        for ((parameter, value), step) in self.values.iter_mut().zip(&trial.steps) {
            let (&least, &most) = (parameter.range.start(), parameter.range.end());
            *value = (*value + rate * f64::from(lead) * step).clamp(least.into(), most.into());
        }
    }

    pub(super) fn values(&self) -> impl Iterator<Item = (&'static Parameter, i32)> {
        self.values.iter().map(|&(parameter, value)| (parameter, value.round() as i32))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::{Spsa, Tuning};

    #[test]
    fn a_parameter_settles_where_it_wins() {
        let parameter = &Tuning::PARAMETERS[0];
        let best = parameter.get(Tuning::default()) + 4 * parameter.step;
        let (mut spsa, mut random) =
            (Spsa::new(Tuning::PARAMETERS.iter()), ChaCha8Rng::seed_from_u64(1));
        for pair in 0..1_000 {
            let trial = spsa.trial(&mut random);
            let [first, second] = trial.tunings.map(|tuning| parameter.get(tuning).abs_diff(best));
            spsa.learn(&trial, second.cmp(&first) as i32, f64::from(pair) / 1_000.0);
        }
        let (_, found) = spsa.values().next().unwrap();
        assert!(found.abs_diff(best) <= 2, "{found} is not {best}");
    }
}
