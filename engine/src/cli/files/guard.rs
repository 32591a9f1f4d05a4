//! Keeps a command from writing to a file that it reads, or to one file twice.
//!
//! Files are compared by identity, so links and redirection hide nothing. Only regular files count:
//! a terminal or `/dev/null` may well be read and written at once.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use same_file::Handle;

use crate::cli::terminal::{WrongCall, is_standard_stream};

/// As many links as Linux follows before it gives up.
const MOST_LINKS: usize = 40;

/// Names for what the shell has opened. Such a file is written as the shell left it.
const OPEN_STREAMS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];

/// All the files of one command.
pub(crate) struct Guard {
    inputs: Vec<PathBuf>,
    /// With every link resolved.
    outputs: Vec<PathBuf>,
}

/// What an output's name stands for.
pub(super) enum Target {
    StandardOutput,
    /// A pipe or a device, which can be neither replaced, locked nor cut.
    Stream,
    /// A regular file, or the place for one, with every link resolved.
    File(PathBuf),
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
    pub(super) fn claim(&mut self, path: &Path) -> anyhow::Result<Target> {
        if is_standard_stream(path) {
            return Ok(Target::StandardOutput);
        }
        let name = path.display();
        let file = regular_file(path);
        if file.as_ref().is_some_and(|file| self.input_that_is(file).is_some()) {
            bail!(WrongCall(format!("{name} is an input: give the output another name")));
        }
        if path.is_dir() {
            bail!("cannot create {name}: it is a folder");
        }
        let is_special = path.metadata().is_ok_and(|found| !found.is_file());
        if is_special || OPEN_STREAMS.iter().any(|stream| path.starts_with(stream)) {
            return Ok(Target::Stream);
        }
        let real = resolve(path).with_context(|| format!("cannot create {name}"))?;
        if self.outputs.contains(&real) || file.is_some_and(|file| self.writes(&file)) {
            bail!(WrongCall(format!("{name} would get two outputs: give one another name")));
        }
        self.require_inputs()?;
        self.outputs.push(real.clone());
        Ok(Target::File(real))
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

/// Where `path` leads, even if no file is there yet.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let ends_in_separator = path.to_string_lossy().ends_with(std::path::is_separator);
        let (Some(folder), Some(name), false) =
            (path.parent(), path.file_name(), ends_in_separator)
        else {
            return Err(io::ErrorKind::IsADirectory.into());
        };
        match path.read_link() {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(folder.canonicalize()?.join(name)),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// Once this signal is caught, a write past the limit on file sizes fails as on a full disk.
#[cfg(unix)]
fn survive_the_size_limit() -> io::Result<()> {
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()).map(drop)
}
