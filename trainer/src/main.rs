//! Archives from `selfplay --evals` in, the weights that `taka-search` embeds out.

mod classic;
mod files;
mod network;
mod optimizer;
mod outcomes;
mod policy;
mod samples;

use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::{Parser, ValueEnum};
use rayon::iter::{IndexedParallelIterator, IntoParallelRefIterator, ParallelIterator};
use taka_search::internals::policy::FEATURES;
use taka_search::internals::weights::{self, WeightFile};

use self::samples::Samples;

/// Fits the engine's weights to self-play, and prints each one's loss on held-out games
#[derive(Parser)]
#[command(version, after_help = "Example:\n  taka-trainer --out training/weights training/*.tmn")]
struct Args {
    /// Archives written by `selfplay --evals`
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The folder to write the weights to
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Carry on from the network and the policy in this folder, instead of starting from nothing
    #[arg(long, value_name = "FOLDER")]
    from: Option<PathBuf>,
    /// Replace weights that are already there
    #[arg(long)]
    force: bool,
    /// Fit only these
    #[arg(long, value_delimiter = ',', default_value = "network,policy,classic,outcomes")]
    only: Vec<Model>,
    /// The network's passes over the positions and their mirror images
    #[arg(long, default_value = "6")]
    epochs: NonZeroUsize,
    /// The percentage of the network's target that is the game's result and not the search's score
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u8).range(..=100))]
    result_share: u8,
    /// Seeds the first weights and the order of the positions
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Model {
    Network,
    Policy,
    Classic,
    Outcomes,
}

impl Model {
    fn file(self) -> WeightFile {
        match self {
            Self::Network => weights::NETWORK,
            Self::Policy => weights::POLICY,
            Self::Classic => weights::CLASSIC,
            Self::Outcomes => weights::OUTCOMES,
        }
    }

    /// The weights to resume from. The two small models are always fitted afresh.
    fn start(self, args: &Args) -> anyhow::Result<Option<Vec<i16>>> {
        let len = match self {
            Self::Network => network::STORED,
            Self::Policy => FEATURES,
            Self::Classic | Self::Outcomes => return Ok(None),
        };
        args.from.as_ref().map(|from| files::read(&from.join(self.file().name), len)).transpose()
    }

    fn fit(self, samples: &Samples, start: Option<&[i16]>, args: &Args) -> Vec<i16> {
        let result_share = f32::from(args.result_share) / 100.0;
        let course = network::Course { epochs: args.epochs.get(), result_share, seed: args.seed };
        match self {
            Self::Network => network::fit(samples, start, &course),
            Self::Policy => policy::fit(samples, start),
            Self::Classic => classic::fit(samples),
            Self::Outcomes => outcomes::fit(samples),
        }
    }
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let path = |model: &Model| args.out.join(model.file().name);
    for path in args.only.iter().map(path) {
        ensure!(
            args.force || !path.exists(),
            "{} exists: give --force to overwrite it",
            path.display()
        );
    }
    let starts: Vec<_> =
        args.only.iter().map(|model| model.start(&args)).collect::<Result<_, _>>()?;
    let samples = Samples::read(&args.files, args.seed)?;
    fs::create_dir_all(&args.out)
        .with_context(|| format!("cannot create {}", args.out.display()))?;
    args.only.par_iter().zip(&starts).try_for_each(|(model, start)| {
        files::write(&path(model), &model.fit(&samples, start.as_deref(), &args))
    })
}
