//! Scored positions in, a weights file out.

mod classic;
mod network;
mod optimizer;
mod outcomes;
mod policy;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::ValueEnum;
use taka::files::{Content, WholeFile};
use taka_model::network::{HEAD_BLOCK, Shape, TILE};
use taka_model::{Model, Weights};

pub(crate) use self::optimizer::sigmoid;
use crate::data::Dataset;
use crate::files;
use crate::progress::note;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Archives written by `selfplay --evals` or by `branch`, and files from `pack`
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
    /// The neurons of the hidden layer, in steps of 192 [default: as in `--from`, or as built in]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=Shape::MAX_WIDTH as i64))]
    width: Option<u16>,
    /// The neurons of the second layer, in steps of 16 [default: as for `--width`]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=Shape::MAX_HEAD_WIDTH as i64))]
    head_width: Option<u16>,
    /// The network's passes over the positions
    #[arg(long, default_value = "6")]
    epochs: NonZeroUsize,
    /// The network's highest learning rate, in percent of the usual one. Less suits a last polish
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..=1000))]
    rate: u16,
    /// The percentage of the network's target that is a finished game's result and not the searches' scores
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u8).range(..=100))]
    result_share: u8,
    /// The percentage of the `--from` network that is mixed back into the trained one, weight by weight
    #[arg(long, default_value_t = 0, requires = "from", value_parser = clap::value_parser!(u8).range(..=100))]
    keep: u8,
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
    /// Replaces this part of `weights`. The two small parts are always fitted afresh.
    fn fit(
        self,
        weights: &mut Weights,
        data: &Dataset,
        start: Option<&Weights>,
        args: &Args,
    ) -> anyhow::Result<()> {
        match self {
            Self::Network => {
                let course = args.course(start.unwrap_or(weights).shape)?;
                (weights.shape, weights.network) =
                    (course.shape, network::fit(data, start, &course)?);
                if let Some(start) = start.filter(|_| args.keep > 0) {
                    mix(&mut weights.network, &start.network, args.keep);
                }
            }
            Self::Policy => {
                weights.policy = policy::fit(data, start.map(|start| &*start.policy), args.seed)?;
            }
            Self::Classic | Self::Outcomes if !data.has_results() => {
                let name = format!("{self:?}").to_lowercase();
                note(format_args!("{name}: left as it is, since no game has a result"));
            }
            Self::Classic => weights.classic = classic::fit(data, args.seed)?,
            Self::Outcomes => weights.outcomes = outcomes::fit(data)?,
        }
        Ok(())
    }
}

impl Args {
    /// How to train the network, where `usual` is the shape that no flag has changed.
    fn course(&self, usual: Shape) -> anyhow::Result<network::Course> {
        let width = self.width.map_or(usual.width(), usize::from).next_multiple_of(TILE);
        let head_width =
            self.head_width.map_or(usual.head_width(), usize::from).next_multiple_of(HEAD_BLOCK);
        let (old_width, old_head_width) = (usual.width(), usual.head_width());
        ensure!(
            self.from.is_none() || width >= old_width && head_width >= old_head_width,
            "a network can only grow: that of --from has widths of {old_width} and {old_head_width}"
        );
        let shape = Shape::new(width, head_width, true).context("the network is too wide")?;
        ensure!(self.keep == 0 || shape == usual, "--keep needs a network that keeps its shape");
        Ok(network::Course {
            shape,
            epochs: self.epochs.get(),
            rate: f32::from(self.rate) / 100.0,
            result_share: f32::from(self.result_share) / 100.0,
            seed: self.seed,
        })
    }
}

/// Moves each weight `percent` of the way back. Training forgets what earlier data taught, and the
/// mean of two networks often plays better than either.
fn mix(trained: &mut [i16], start: &[i16], percent: u8) {
    for (weight, &old) in trained.iter_mut().zip(start) {
        let step = (f32::from(old) - f32::from(*weight)) * f32::from(percent) / 100.0;
        *weight = (f32::from(*weight) + step).round_ties_even() as i16;
    }
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let out = args.out.display();
    if args.out.is_file() {
        ensure!(args.force, "{out} exists: give --force to overwrite it");
        // This also keeps an archive from being replaced by the weights that were fitted to it.
        files::read(&args.out).context("--force replaces only a weights file")?;
    }
    let start = args.from.as_deref().map(files::read).transpose()?;
    let mut output = WholeFile::create(&args.out, Content::Other)?;
    let folder = args.out.parent().filter(|folder| !folder.as_os_str().is_empty());
    let data = Dataset::open(&args.files, folder.unwrap_or(Path::new(".")))?;
    let mut weights = start.clone().unwrap_or_else(Weights::built_in);
    for part in &args.only {
        part.fit(&mut weights, &data, start.as_ref(), args)?;
    }
    let bytes = weights.encode();
    let fingerprint = Model::from_bytes(&bytes)?.fingerprint();
    output.write_all(&bytes)?;
    output.finish()?;
    note(format_args!("{out}: weights {fingerprint}"));
    Ok(())
}
