//! `taka-trainer branch`: games in, their side lines out.

mod probed;
mod searched;
mod starts;

use std::io::Write;
use std::path::PathBuf;

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use taka::files::{Content, WholeFile};

use self::starts::{Starts, is_open};
use crate::data::{archives, pack};
use crate::files;
use crate::progress::Progress;

/// The lines that one thread searches at a stretch.
const BATCH: u64 = 250;
/// The batches for each thread between two writes.
const BATCHES_AT_ONCE: usize = 8;
/// Deeper than this, a whole search does better in the same time.
const MAX_DEPTH: i64 = 4;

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
    /// Search each turn only so many plies deep, and write packed positions instead of an archive
    #[arg(long, conflicts_with = "nodes", value_parser = clap::value_parser!(u8).range(1..=MAX_DEPTH))]
    depth: Option<u8>,
    /// The weights to search with, instead of the built-in ones
    #[arg(long, value_name = "FILE")]
    eval_file: Option<PathBuf>,
    /// Decides the lines, whatever the number of cores
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let model = files::model(args.eval_file.as_deref())?;
    let content = if args.depth.is_some() { Content::Other } else { Content::Games };
    let mut output = WholeFile::create_new(&args.out, content)?;
    if args.depth.is_some() {
        pack::write_header(&mut output)?;
    }
    let origins = archives::positions(&args.files, is_open)?;
    let (progress, mut batches) = (Progress::new("side lines"), 0..args.lines.div_ceil(BATCH));
    let search = |&number: &u64| {
        let lines = BATCH.min(args.lines - number * BATCH);
        let starts = Starts::new(&model, &origins, args.seed, number);
        match args.depth {
            Some(plies) => probed::batch(starts, lines, plies),
            None => searched::batch(starts, lines, args.nodes),
        }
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
