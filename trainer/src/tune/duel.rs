//! `taka-trainer duel`: some changed parameters against the built-in ones.

use std::fmt;
use std::io::{self, Write};

use anyhow::{Context, ensure};
use rand::Rng;
use taka_search::tuning::Tuning;

use super::arena::{Arena, Contest};

/// The standard errors to either side that hold 95% of a normal distribution.
const SPREAD_OF_95: f64 = 1.96;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The challenger's values, such as `iir=0,lmp_base=60`
    #[arg(long, required = true, value_delimiter = ',', value_name = "NAME=VALUE")]
    set: Vec<String>,
    #[command(flatten)]
    arena: Arena,
}

pub(crate) fn run(Args { set, arena }: &Args) -> anyhow::Result<()> {
    let mut duel = Duel { challenger: Tuning::default(), scores: Vec::new() };
    for item in set {
        let (name, value) = item.split_once('=').with_context(|| format!("{item:?} has no `=`"))?;
        let parameter = arena.parameter(name.trim())?;
        let value = value.trim().parse().with_context(|| format!("{name} is a whole number"))?;
        let (least, most) = (parameter.range.start(), parameter.range.end());
        ensure!(parameter.range.contains(&value), "{name} is from {least} to {most}, not {value}");
        parameter.set(&mut duel.challenger, value);
    }
    arena.hold(&mut duel)?;
    Ok(writeln!(io::stdout(), "{duel}")?)
}

struct Duel {
    challenger: Tuning,
    /// Its share of the points in each pair of games.
    scores: Vec<f64>,
}

impl Contest for Duel {
    fn players(&self, _: &mut impl Rng) -> [Tuning; 2] {
        [self.challenger, Tuning::default()]
    }

    fn learn(&mut self, _: &[Tuning; 2], lead: i32, _: f64) {
        self.scores.push(0.5 + f64::from(lead) / 4.0);
    }
}

impl fmt::Display for Duel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = self.scores.len() as f64;
        let mean = self.scores.iter().sum::<f64>() / pairs;
        let squares: f64 = self.scores.iter().map(|score| (score - mean).powi(2)).sum();
        let margin = SPREAD_OF_95 * squares.sqrt() / pairs;
        let elo = |score: f64| 400.0 * (score.max(0.0) / (1.0 - score).max(0.0)).log10();
        let [middle, least, most] = [mean, mean - margin, mean + margin].map(elo);
        let (games, percent) = (2.0 * pairs, 100.0 * mean);
        write!(f, "{percent:.1}% in {games} games: {middle:+.0} Elo ({least:+.0} to {most:+.0})")
    }
}

#[cfg(test)]
mod tests {
    use super::{Duel, Tuning};

    #[test]
    fn three_quarters_of_the_points_are_191_elo() {
        let duel = Duel { challenger: Tuning::default(), scores: [0.5, 1.0].repeat(50) };
        assert_eq!(duel.to_string(), "75.0% in 200 games: +191 Elo (+148 to +240)");
    }
}
