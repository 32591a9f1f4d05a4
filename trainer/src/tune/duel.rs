//! `taka-trainer duel`: some changed parameters against the built-in ones.

use std::io::{self, Write};

use anyhow::{Context, ensure};
use rand::Rng;
use taka::matches::Elo;
use taka_search::tuning::Tuning;

use super::arena::{Arena, Contest};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The challenger's values, such as `rfp_depth=0,lmp_base=60`
    #[arg(long, required = true, value_delimiter = ',', value_name = "NAME=VALUE")]
    set: Vec<String>,
    #[command(flatten)]
    arena: Arena,
}

pub(crate) fn run(Args { set, arena }: &Args) -> anyhow::Result<()> {
    let mut duel = Duel { challenger: Tuning::default(), pairs: [0; 5] };
    for item in set {
        let (name, value) = item.split_once('=').with_context(|| format!("{item:?} has no `=`"))?;
        let parameter = arena.parameter(name.trim())?;
        let value = value.trim().parse().with_context(|| format!("{name} is a whole number"))?;
        let (least, most) = (parameter.range.start(), parameter.range.end());
        ensure!(parameter.range.contains(&value), "{name} is from {least} to {most}, not {value}");
        parameter.set(&mut duel.challenger, value);
    }
    arena.hold(&mut duel)?;
    let (games, elo) = (2 * duel.pairs.iter().sum::<u64>(), Elo::of_pairs(duel.pairs));
    Ok(writeln!(io::stdout(), "Elo in {games} games: {}", elo.context("no pair was played")?)?)
}

struct Duel {
    challenger: Tuning,
    /// The pairs of games in which it scored 0, 0.5, 1, 1.5 and 2 points.
    pairs: [u64; 5],
}

impl Contest for Duel {
    fn players(&self, _: &mut impl Rng) -> [Tuning; 2] {
        [self.challenger, Tuning::default()]
    }

    fn learn(&mut self, _: &[Tuning; 2], lead: i32, _: f64) {
        self.pairs[(2 + lead) as usize] += 1;
    }
}
