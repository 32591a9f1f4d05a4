//! `taka-trainer branch`: games in, their side lines out.

mod searched;
mod starts;

use std::io::Write;
use std::path::PathBuf;

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use taka::files::{Content, WholeFile};

use self::starts::{Starts, is_open};
use crate::data::archives;
use crate::files;
use crate::progress::Progress;

/// The lines that one thread searches at a stretch.
const BATCH: u64 = 250;
/// The batches for each thread between two writes.
const BATCHES_AT_ONCE: usize = 8;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Archives written by `selfplay --evals`. A side line keeps the rules of its game
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The file to write, which must not be there yet
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many side lines to try
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..=1 << 32))]
    lines: u64,
    /// The nodes for each turn
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// The weights to search with, instead of the built-in ones
    #[arg(long, value_name = "FILE")]
    eval_file: Option<PathBuf>,
    /// Decides the lines, whatever the number of cores
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let model = files::model(args.eval_file.as_deref())?;
    let mut output = WholeFile::create_new(&args.out, Content::Games)?;
    let origins = archives::positions(&args.files, is_open)?;
    let (progress, mut batches) = (Progress::new("side lines"), 0..args.lines.div_ceil(BATCH));
    let search = |&number: &u64| {
        let lines = BATCH.min(args.lines - number * BATCH);
        let starts = Starts::new(&model, &origins, args.seed, number);
        searched::batch(starts, lines, args.nodes)
    };
    while !batches.is_empty() {
        let at_once = BATCHES_AT_ONCE * rayon::current_num_threads();
        let numbers: Vec<u64> = batches.by_ref().take(at_once).collect();
        let parts: Vec<Vec<u8>> = numbers.par_iter().map(search).collect::<anyhow::Result<_>>()?;
        output.write_all(&parts.concat())?;
        progress.show(batches.start as f32 / batches.end as f32);
    }
    Ok(output.finish()?)
}
