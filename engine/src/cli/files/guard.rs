//! Keeps a command from writing to a file that it reads, or to one file twice.
//!
//! Files are compared by identity, so links and redirection hide nothing. Only regular files count:
//! a terminal or `/dev/null` may well be read and written at once.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use same_file::Handle;

use crate::cli::terminal::{WrongCall, is_standard_stream};
use crate::files::Target;

/// All the files of one command.
pub(crate) struct Guard {
    inputs: Vec<PathBuf>,
    /// With every link resolved.
    outputs: Vec<PathBuf>,
}

impl Guard {
    /// Takes all that the command reads: archives, books and weights, with `-` for standard input.
    /// It refuses to go on if standard output or error is redirected into one of them.
    pub(crate) fn new(inputs: impl IntoIterator<Item: AsRef<Path>>) -> anyhow::Result<Self> {
        let inputs = inputs.into_iter().map(|path| path.as_ref().to_owned()).collect();
        let guard = Self { inputs, outputs: Vec::new() };
        for (stream, file) in redirected_outputs() {
            if let Some(input) = guard.input_that_is(&file) {
                bail!(WrongCall(format!("{input} is an input: send {stream} to another file")));
            }
        }
        #[cfg(unix)]
        survive_the_size_limit().context("cannot listen for signals")?;
        Ok(guard)
    }

    /// Takes `path` as an output, unless the command has another use for that file.
    pub(super) fn claim(&mut self, path: &Path) -> anyhow::Result<()> {
        let name = path.display();
        let file = regular_file(path);
        if file.as_ref().is_some_and(|file| self.input_that_is(file).is_some()) {
            bail!(WrongCall(format!("{name} is an input: give the output another name")));
        }
        let Target::File(real) = Target::of(path)? else { return Ok(()) };
        if self.outputs.contains(&real) || file.is_some_and(|file| self.writes(&file)) {
            bail!(WrongCall(format!("{name} would get two outputs: give one another name")));
        }
        self.require_inputs()?;
        self.outputs.push(real);
        Ok(())
    }

    /// The inputs are opened one at a time, since there may be more than a process can hold open.
    fn input_that_is(&self, file: &Handle) -> Option<String> {
        self.inputs.iter().find_map(|path| {
            if is_standard_stream(path) {
                (Handle::stdin().ok()? == *file).then(|| "the file on standard input".to_owned())
            } else {
                (regular_file(path)? == *file).then(|| path.display().to_string())
            }
        })
    }

    fn writes(&self, file: &Handle) -> bool {
        let named = self.outputs.iter().filter_map(|path| regular_file(path));
        named.chain(redirected_outputs().map(|(_, other)| other)).any(|other| other == *file)
    }

    /// A mistyped name is to cost no older output, and to leave no file in the next try's way.
    fn require_inputs(&self) -> anyhow::Result<()> {
        for input in self.inputs.iter().filter(|input| !is_standard_stream(input)) {
            input.metadata().with_context(|| format!("cannot open {}", input.display()))?;
        }
        Ok(())
    }
}

/// Looks before it opens, since opening a named pipe waits for its other end.
fn regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

fn redirected_outputs() -> impl Iterator<Item = (&'static str, Handle)> {
    let is_regular = |file: &Handle| file.as_file().metadata().is_ok_and(|found| found.is_file());
    [("standard output", Handle::stdout()), ("standard error", Handle::stderr())]
        .into_iter()
        .filter_map(move |(stream, file)| Some((stream, file.ok().filter(is_regular)?)))
}

/// Once this signal is caught, a write past the limit on file sizes fails as on a full disk.
#[cfg(unix)]
fn survive_the_size_limit() -> std::io::Result<()> {
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()).map(drop)
}
