//! `taka-trainer tune` finds new values for the table in `search/src/tuning/mod.rs`, and `duel`
//! measures what some values are worth.

mod arena;
pub(crate) mod duel;
mod pair;
mod spsa;

use std::io::{self, Write};

use taka_search::tuning::{Parameter, Tuning};

use self::arena::Arena;
use self::spsa::Spsa;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Tune only these of the search's parameters
    #[arg(long, value_delimiter = ',', value_name = "NAMES")]
    only: Vec<String>,
    #[command(flatten)]
    arena: Arena,
}

pub(crate) fn run(Args { only, arena }: &Args) -> anyhow::Result<()> {
    for name in only {
        arena.parameter(name)?;
    }
    let is_wanted =
        |parameter: &&Parameter| only.is_empty() || only.iter().any(|name| name == parameter.name);
    let mut spsa = Spsa::new(arena.parameters().filter(is_wanted));
    arena.hold(&mut spsa)?;
    let mut out = io::stdout().lock();
    for (parameter, value) in spsa.values() {
        writeln!(out, "{} = {value}, was {}", parameter.name, parameter.get(Tuning::default()))?;
    }
    Ok(())
}
