//! Simultaneous perturbation stochastic approximation: every parameter is moved a step up or down
//! for one player and the other way for its opponent, and all then drift towards the winner.

use rand::Rng;
use taka_search::tuning::{Parameter, Tuning};

use super::arena::Contest;

/// The part of a step by which a won game moves a parameter, at the start and at the end.
const RATES: (f64, f64) = (0.02, 0.004);

pub(super) struct Spsa {
    /// The parameters that are tuned, each with its value so far.
    values: Vec<(&'static Parameter, f64)>,
}

impl Spsa {
    pub(super) fn new(parameters: impl Iterator<Item = &'static Parameter>) -> Self {
        let start =
            |parameter: &'static Parameter| (parameter, parameter.get(Tuning::default()).into());
        Self { values: parameters.map(start).collect() }
    }

    pub(super) fn values(&self) -> impl Iterator<Item = (&'static Parameter, i32)> {
        self.values.iter().map(|&(parameter, value)| (parameter, value.round() as i32))
    }
}

impl Contest for Spsa {
    fn players(&self, random: &mut impl Rng) -> [Tuning; 2] {
        let mut players = [Tuning::default(); 2];
        for &(parameter, value) in &self.values {
            let step = f64::from(if random.random() { parameter.step } else { -parameter.step });
            // Rounding at random lets a fraction of a whole number be felt.
            let value = value + random.random::<f64>();
            parameter.set(&mut players[0], (value + step).floor() as i32);
            parameter.set(&mut players[1], (value - step).floor() as i32);
        }
        players
    }

    fn learn(&mut self, players: &[Tuning; 2], lead: i32, progress: f64) {
        let rate = RATES.0 + (RATES.1 - RATES.0) * progress;
        for (parameter, value) in &mut self.values {
            let [first, second] = players.map(|player| parameter.get(player));
            let step = (first - second).signum() * parameter.step;
            let (&least, &most) = (parameter.range.start(), parameter.range.end());
            *value = (*value + rate * f64::from(lead * step)).clamp(least.into(), most.into());
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::{Contest, Spsa, Tuning};

    #[test]
    fn a_parameter_settles_where_it_wins() {
        let parameter = &Tuning::PARAMETERS[0];
        let best = parameter.get(Tuning::default()) + 4 * parameter.step;
        let (mut spsa, mut random) =
            (Spsa::new(Tuning::PARAMETERS.iter()), ChaCha8Rng::seed_from_u64(1));
        for pair in 0..1_000 {
            let players = spsa.players(&mut random);
            let [first, second] = players.map(|tuning| parameter.get(tuning).abs_diff(best));
            spsa.learn(&players, second.cmp(&first) as i32, f64::from(pair) / 1_000.0);
        }
        let (_, found) = spsa.values().next().unwrap();
        assert!(found.abs_diff(best) <= 2, "{found} is not {best}");
    }
}
