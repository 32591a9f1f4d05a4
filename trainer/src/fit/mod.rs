//! Archives from `selfplay --evals` in, a weights file out.

mod classic;
mod network;
mod optimizer;
mod outcomes;
mod policy;
mod samples;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::ValueEnum;
use taka_search::Model;
use taka_search::internals::Weights;

use self::samples::Samples;
use crate::files::{self, Output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Archives written by `selfplay --evals`
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The weights file to write, for `--eval-file`
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Carry on from the network and the policy in this weights file, instead of starting from nothing
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Replace weights that are already there
    #[arg(long)]
    force: bool,
    /// Fit only these. The others are taken from `--from`, or else from the built-in weights
    #[arg(long, value_delimiter = ',', default_value = "network,policy,classic,outcomes")]
    only: Vec<Part>,
    /// The network's passes over the positions. Every second one is over their mirror images
    #[arg(long, default_value = "6")]
    epochs: NonZeroUsize,
    /// The network's highest learning rate, in percent of the usual one. Less suits a last polish
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..=1000))]
    rate: u16,
    /// The percentage of the network's target that is a finished game's result and not the searches' scores
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u8).range(..=100))]
    result_share: u8,
    /// Seeds the first weights and the order of the positions
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Part {
    Network,
    Policy,
    Classic,
    Outcomes,
}

impl Part {
    fn of(self, weights: &mut Weights) -> &mut Vec<i16> {
        match self {
            Self::Network => &mut weights.network,
            Self::Policy => &mut weights.policy,
            Self::Classic => &mut weights.classic,
            Self::Outcomes => &mut weights.outcomes,
        }
    }

    /// The two small parts are always fitted afresh.
    fn fit(self, samples: &Samples, start: Option<&Weights>, args: &Args) -> Vec<i16> {
        let result_share = f32::from(args.result_share) / 100.0;
        let rate = f32::from(args.rate) / 100.0;
        let course =
            network::Course { epochs: args.epochs.get(), rate, result_share, seed: args.seed };
        match self {
            Self::Network => network::fit(samples, start.map(|start| &*start.network), &course),
            Self::Policy => policy::fit(samples, start.map(|start| &*start.policy)),
            Self::Classic => classic::fit(samples),
            Self::Outcomes => outcomes::fit(samples),
        }
    }
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let out = args.out.display();
    if args.out.exists() {
        ensure!(args.force, "{out} exists: give --force to overwrite it");
        // This also keeps an archive from being replaced by the weights that were fitted to it.
        files::read(&args.out).context("--force replaces only a weights file")?;
    }
    let start = args.from.as_deref().map(files::read).transpose()?;
    let mut output = Output::create(&args.out)?;
    let samples = Samples::read(&args.files, args.seed)?;
    let has_results = samples.training.iter().any(|sample| sample.result.is_some());
    let mut weights = start.clone().unwrap_or_else(Weights::built_in);
    for part in &args.only {
        if has_results || matches!(part, Part::Network | Part::Policy) {
            *part.of(&mut weights) = part.fit(&samples, start.as_ref(), args);
        } else {
            eprintln!(
                "{}: left as it is, since no game has a result",
                format!("{part:?}").to_lowercase()
            );
        }
    }
    let bytes = weights.encode();
    let fingerprint = Model::from_bytes(&bytes)?.fingerprint();
    output.write(&bytes)?;
    output.finish()?;
    eprintln!("{out}: weights {fingerprint}");
    Ok(())
}
