//! Times two builds of `taka` as programs, so that any two versions can be compared.

mod inputs;
mod machine;
mod work;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::ValueEnum;
use taka_movegen::Rules;

use self::inputs::Inputs;
use self::work::{Build, Work};
use crate::table::{Table, ratios};

/// Compare two builds of taka on perft, both searches, check and export
///
/// The builds take turns at each piece of work. On Linux they share one core and are timed by their
/// CPU time; elsewhere they run on any core and are timed by the clock.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  side-by-side builds ../release/target/release/taka target/release/taka
  side-by-side builds target/release/taka target/release/taka --rules chips=two,middle=any")]
pub(crate) struct Options {
    /// The `taka` program to measure against
    first: PathBuf,
    /// The `taka` program to measure. The archives come from the `selfplay` beside each program
    second: PathBuf,
    /// The rule set for the second build. The first has the standard one
    #[arg(long, value_name = "SET", default_value = "1")]
    rules: Rules,
    /// How many times each build does each piece of work
    #[arg(long, value_name = "N", default_value = "7")]
    rounds: NonZeroUsize,
    /// Time only this work
    #[arg(long, value_name = "WORK,...", value_delimiter = ',')]
    only: Vec<Work>,
}

pub(crate) fn run(options: &Options) -> Result<Vec<Table>> {
    let is_wanted = |work: &Work| options.only.is_empty() || options.only.contains(work);
    let works: Vec<_> = Work::value_variants().iter().copied().filter(is_wanted).collect();

    // Under one rule set, both builds get the very same files.
    let standard = Inputs::new(&options.first, Rules::STANDARD, &works)?;
    let varied = (!options.rules.is_standard())
        .then(|| Inputs::new(&options.second, options.rules, &works))
        .transpose()?;
    let builds = [
        Build { program: &options.first, inputs: &standard },
        Build { program: &options.second, inputs: varied.as_ref().unwrap_or(&standard) },
    ];

    machine::keep_to_one_core()?;
    let mut tables = [
        Table::new("First build", 1),
        Table::new("Second build", 1),
        Table::new("Second / first", 2),
    ];
    for work in works {
        writeln!(io::stderr(), "timing {}", work.title()).ok();
        let [first, second] = rates(work, &builds, options.rounds)?;
        tables[2].add(work.title(), ratios(&second, &first));
        tables[0].add(work.title_with_unit(), first);
        tables[1].add(work.title_with_unit(), second);
    }
    Ok(tables.into())
}

/// Each build's rate in each round. They take turns at going first.
fn rates(work: Work, builds: &[Build; 2], rounds: NonZeroUsize) -> Result<[Vec<f64>; 2]> {
    let mut rates = [Vec::new(), Vec::new()];
    for round in 0..rounds.get() {
        for side in [round % 2, 1 - round % 2] {
            let build = &builds[side];
            let context = || format!("{} by {}", work.title(), build.program.display());
            rates[side].push(work.rate(build).with_context(context)?);
        }
    }
    Ok(rates)
}
