//! What the commands that turn archives into archives share.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use rayon::ThreadPoolBuilder;

use crate::archives::input::{Files, Input};
use crate::archives::output::Destination;
use crate::games::worker_count;

#[derive(clap::Args)]
pub(super) struct BatchArgs {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    destination: Destination,
    /// Threads to work on; the result is the same with any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = worker_count())]
    threads: Option<usize>,
}

impl BatchArgs {
    /// Starts rayon's threads, opens both ends, and lets `work` get from the one to the other.
    pub(super) fn run(
        &self,
        work: impl FnOnce(&mut Input<'_>, &mut dyn Write) -> anyhow::Result<()>,
    ) -> anyhow::Result<ExitCode> {
        let pool = ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0));
        pool.build_global().context("cannot start the threads")?;
        let mut input = self.files.open();
        let mut outcome = Ok(());
        // Only a failed write is the destination's to report.
        self.destination.write(&self.files, |out| {
            work(&mut input, out).or_else(|error| match error.downcast::<io::Error>() {
                Ok(failed_write) => Err(failed_write),
                Err(other) => {
                    outcome = Err(other);
                    Ok(())
                }
            })
        })?;
        outcome.map(|()| input.exit_code())
    }
}
