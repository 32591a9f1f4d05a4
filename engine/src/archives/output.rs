//! Where `--out` sends a command's result.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::input::Files;
use crate::cli::terminal::{WrongCall, create_file, is_standard_stream};

#[derive(clap::Args)]
pub(crate) struct Destination {
    /// Write to this file in place of standard output, gzipped if its name ends in .gz
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Overwrite that file if it exists
    #[arg(long)]
    force: bool,
}

impl Destination {
    /// `None` for standard output.
    pub(super) fn file(&self) -> Option<&Path> {
        self.out.as_deref().filter(|path| !is_standard_stream(path))
    }

    /// Opens the destination, lets `produce` fill it, and sees all of that written out.
    pub(crate) fn write(
        &self,
        inputs: &Files,
        produce: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        let Some(path) = self.file() else {
            return buffered(io::stdout().lock(), produce).context("cannot write the output");
        };
        refuse_input_as_output(path, inputs)?;
        require_inputs(inputs)?;
        let file = create_file(path, self.force)?;
        let written = if has_extension(path, "gz") {
            let mut gzip = GzEncoder::new(file, Compression::default());
            buffered(&mut gzip, produce).and_then(|()| gzip.try_finish())
        } else {
            buffered(file, produce)
        };
        written.with_context(|| format!("cannot write {}", path.display()))
    }
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

fn buffered(
    sink: impl Write,
    produce: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(sink);
    produce(&mut out)?;
    out.flush()
}

/// A mistyped name is to cost no older output, and to leave no file in the next try's way.
fn require_inputs(inputs: &Files) -> anyhow::Result<()> {
    for input in inputs.paths().iter().filter(|input| !is_standard_stream(input)) {
        input.metadata().with_context(|| format!("cannot open {}", input.display()))?;
    }
    Ok(())
}

/// Even `--force` does not empty a file that is to be read.
fn refuse_input_as_output(out: &Path, inputs: &Files) -> Result<(), WrongCall> {
    let Ok(real) = out.canonicalize() else { return Ok(()) };
    if inputs.paths().iter().any(|input| input.canonicalize().is_ok_and(|input| input == real)) {
        return Err(WrongCall(format!("{} is an input: give --out another name", out.display())));
    }
    Ok(())
}
