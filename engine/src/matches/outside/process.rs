//! A child process with non-blocking pipes and timeouts, which is killed when it is dropped.

use std::io::{self, BufReader, Read, Write};
use std::path::{self, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded, unbounded};
use taka_protocol::text::Lines;
use taka_search::Control;

use super::group::Group;
use super::recent_lines::RecentLines;
use crate::games::{Program, Stopwatch};
use crate::matches::Log;
use crate::matches::names::Name;

/// The most that a process may print in answer to one command.
pub(super) const MAX_OUTPUT_MIB: usize = 8;
const MAX_OUTPUT_BYTES: usize = MAX_OUTPUT_MIB << 20;

/// A longer line comes in pieces of this length.
pub(super) const MAX_LINE_BYTES: usize = 16 << 10;

/// How many lines are read ahead; beyond them the process waits.
const LINES_AHEAD: usize = 1024;

/// How often a wait looks whether the match was stopped.
pub(super) const STOP_POLL: Duration = Duration::from_millis(20);

/// How long the standard error of a process that was killed may take to be read to its end.
const LAST_WORDS_WAIT: Duration = Duration::from_secs(1);

/// Why no line came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NoLine {
    Closed,
    Late,
    Flood,
    Stopped,
}

/// A running program. Dropping this kills it, with any process that it started.
pub(super) struct Process {
    child: Child,
    group: Group,
    input: Sender<String>,
    output: Receiver<String>,
    /// Carries nothing, and is closed when the standard error has been read to its end.
    errors_open: Receiver<()>,
    recent_lines: Arc<RecentLines>,
    /// The bytes that it has printed since the last command.
    printed: usize,
}

impl Process {
    pub(super) fn spawn(program: &Program, log: Option<(Log, Name)>) -> io::Result<Self> {
        let (group, mut child) = Group::spawn(&mut command(program)?)?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let recent_lines = Arc::new(RecentLines::new(child.id(), log));
        let (input, commands) = unbounded();
        let (lines, output) = bounded(LINES_AHEAD);
        let (reading_errors, errors_open) = bounded(0);
        let (noting_output, noting_errors) = (recent_lines.clone(), recent_lines.clone());
        let process = Self { child, group, input, output, errors_open, recent_lines, printed: 0 };
        let (Some(stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(io::Error::other("it has no pipes"));
        };
        thread::Builder::new().spawn(move || write_lines(&commands, stdin))?;
        thread::Builder::new().spawn(move || {
            let mut noted = text_lines(stdout).inspect(|line| noting_output.printed(line));
            noted.try_for_each(|line| lines.send(line))
        })?;
        thread::Builder::new().spawn(move || {
            text_lines(stderr).for_each(|line| noting_errors.printed_error(&line));
            drop(reading_errors);
        })?;
        Ok(process)
    }

    /// Sends a line without waiting. A process that no longer reads shows in `receive`.
    pub(super) fn send(&mut self, line: impl std::fmt::Display) {
        let line = line.to_string();
        self.recent_lines.sent(&line);
        self.printed = 0;
        let _ = self.input.send(line + "\n");
    }

    /// Ends its input, after the lines that were sent.
    pub(super) fn close_input(&mut self) {
        self.input = unbounded().0;
    }

    /// The next line, if it comes before `stopwatch` shows `deadline`.
    pub(super) fn receive(
        &mut self,
        deadline: Duration,
        stopwatch: &Stopwatch,
        control: &Control,
    ) -> Result<String, NoLine> {
        let line = loop {
            if control.is_stopped() {
                return Err(NoLine::Stopped);
            }
            let left = deadline.checked_sub(stopwatch.elapsed()).ok_or(NoLine::Late)?;
            match self.output.recv_timeout(left.min(STOP_POLL)) {
                Ok(line) => break line,
                Err(RecvTimeoutError::Disconnected) => return Err(NoLine::Closed),
                Err(RecvTimeoutError::Timeout) => {}
            }
        };
        self.printed += line.len() + 1;
        if self.printed >= MAX_OUTPUT_BYTES { Err(NoLine::Flood) } else { Ok(line) }
    }

    /// Kills it, and gives the last lines that passed, with all that it wrote as it failed.
    pub(super) fn last_lines(&mut self) -> Vec<String> {
        self.kill();
        self.recent_lines.last_lines()
    }

    fn kill(&mut self) {
        self.group.kill(&self.child);
        let _ = self.child.kill();
        let _ = self.errors_open.recv_timeout(LAST_WORDS_WAIT);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        let _ = self.child.wait();
    }
}

fn command(program: &Program) -> io::Result<Command> {
    // Systems differ on whether a relative path starts from the old folder or the new one.
    let is_bare_name = program.file.components().count() == 1;
    let file: PathBuf = match program.folder {
        Some(_) if !is_bare_name => path::absolute(program.locate(&program.file))?,
        _ => program.file.clone(),
    };
    let mut command = Command::new(file);
    command.args(&program.arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    if let Some(folder) = &program.folder {
        command.current_dir(folder);
    }
    Ok(command)
}

fn write_lines(lines: &Receiver<String>, mut stdin: ChildStdin) -> io::Result<()> {
    lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
}

fn text_lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let lines = Lines::new(BufReader::new(pipe), MAX_LINE_BYTES);
    lines.map_while(Result::ok).map(|line| String::from_utf8_lossy(&line).into_owned())
}
