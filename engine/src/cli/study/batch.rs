//! The flags and the set-up that `taka annotate` and `taka puzzles` share.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Context;
use rayon::ThreadPoolBuilder;
use taka_search::Model;

use crate::cli::files::{Content, Destination, Files, Guard, Input};
use crate::cli::flags::EvalFileFlag;
use crate::cli::games::worker_count;

#[derive(clap::Args)]
pub(super) struct BatchArgs {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    weights: EvalFileFlag,
    /// Threads to work on; the result is the same with any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = worker_count())]
    threads: Option<usize>,
}

impl BatchArgs {
    /// `None` for standard output.
    pub(super) fn out_file(&self) -> Option<&Path> {
        self.destination.file()
    }

    /// Starts rayon's threads, opens both ends, and lets `work` get from the one to the other.
    pub(super) fn run(
        &self,
        content: Content,
        work: impl FnOnce(Model, &mut Input<'_>, &mut dyn Write) -> anyhow::Result<()>,
    ) -> anyhow::Result<ExitCode> {
        let mut guard = Guard::new(self.files.paths().chain(self.weights.path()))?;
        let model = self.weights.model()?;
        let pool = ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0));
        pool.build_global().context("cannot start the threads")?;
        self.destination
            .convert(&mut guard, content, self.files.open(), |input, out| work(model, input, out))
    }
}
