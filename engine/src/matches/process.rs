//! A child process on pipes, which can hold up nobody and leaves nothing behind.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded, unbounded};
use taka_search::Control;

/// The most that a process may print in answer to one command.
pub(super) const MOST_OUTPUT_MIB: usize = 8;
const MOST_OUTPUT_BYTES: usize = MOST_OUTPUT_MIB << 20;

/// How many lines are read ahead; beyond them the process waits.
const LINES_AHEAD: usize = 1024;

/// A longer line comes in pieces, so that what is read ahead is bounded.
const LONGEST_LINE_BYTES: u64 = 16 << 10;

/// How often a wait looks whether the match was stopped.
const STOP_POLL: Duration = Duration::from_millis(20);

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
    input: Sender<String>,
    output: Receiver<Vec<u8>>,
    /// The bytes that it has printed since the last command.
    printed: usize,
}

impl Process {
    pub(super) fn spawn(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // In a group of its own, it does not take a Ctrl-C that is meant for the match for a crash.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, commands) = unbounded();
        let (lines, output) = bounded(LINES_AHEAD);
        let process = Self { child, input, output, printed: 0 };
        let (stdin, stdout) = pipes.ok_or_else(|| io::Error::other("it has no pipes"))?;
        thread::Builder::new().spawn(move || write_lines(&commands, stdin))?;
        thread::Builder::new().spawn(move || read_lines(stdout, &lines))?;
        Ok(process)
    }

    /// Sends a line without waiting. A process that no longer reads shows in `receive`.
    pub(super) fn send(&mut self, line: impl std::fmt::Display) {
        self.printed = 0;
        let _ = self.input.send(format!("{line}\n"));
    }

    /// The next line, without its ending.
    pub(super) fn receive(
        &mut self,
        deadline: Instant,
        control: &Control,
    ) -> Result<String, NoLine> {
        let line = loop {
            if control.is_stopped() {
                return Err(NoLine::Stopped);
            }
            let left = deadline.checked_duration_since(Instant::now()).ok_or(NoLine::Late)?;
            match self.output.recv_timeout(left.min(STOP_POLL)) {
                Ok(line) => break line,
                Err(RecvTimeoutError::Disconnected) => return Err(NoLine::Closed),
                Err(RecvTimeoutError::Timeout) => {}
            }
        };
        self.printed += line.len();
        if self.printed >= MOST_OUTPUT_BYTES {
            return Err(NoLine::Flood);
        }
        Ok(String::from_utf8_lossy(line.trim_ascii()).into_owned())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // The group goes first: until the child is waited for, its id cannot be anyone else's.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn write_lines(lines: &Receiver<String>, mut stdin: ChildStdin) -> io::Result<()> {
    lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
}

fn read_lines(stdout: ChildStdout, lines: &Sender<Vec<u8>>) -> io::Result<()> {
    let mut stdout = BufReader::new(stdout);
    loop {
        let mut line = Vec::new();
        stdout.by_ref().take(LONGEST_LINE_BYTES).read_until(b'\n', &mut line)?;
        if line.is_empty() || lines.send(line).is_err() {
            return Ok(());
        }
    }
}
