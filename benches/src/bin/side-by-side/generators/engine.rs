//! An outside engine, asked for perft over its standard input and output.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

const TIME_TO_START: Duration = Duration::from_secs(10);
const TIME_FOR_PERFT: Duration = Duration::from_mins(5);
/// The lines that may wait unread, so that an engine that floods its output fills no memory.
const BACKLOG: usize = 4096;

pub(crate) struct Engine {
    process: Child,
    input: ChildStdin,
    output: Receiver<String>,
}

impl Engine {
    /// Starts the engine and waits until it is ready, so that its start-up is not timed.
    pub(crate) fn start(command: &str) -> Result<Self> {
        let mut words = command.split_whitespace();
        let mut command = Command::new(words.next().context("the command is empty")?);
        let mut process =
            command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let input = process.stdin.take().context("it has no standard input")?;
        let stdout = BufReader::new(process.stdout.take().context("it has no standard output")?);
        let (sender, output) = mpsc::sync_channel(BACKLOG);
        thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });

        let mut engine = Self { process, input, output };
        engine.ask("uci\nisready", "readyok", TIME_TO_START)?;
        Ok(engine)
    }

    pub(crate) fn perft(&mut self, position: &str, depth: u32) -> Result<u64> {
        let commands = format!("position fen {position}\ngo perft {depth}");
        let total = self.ask(&commands, "Nodes searched:", TIME_FOR_PERFT)?;
        total.trim().parse().with_context(|| format!("its total {total:?} is no number"))
    }

    /// Sends commands, and gives the rest of the first line that starts with `reply`.
    fn ask(&mut self, commands: &str, reply: &str, patience: Duration) -> Result<String> {
        writeln!(self.input, "{commands}").context("it takes no commands")?;
        let start = Instant::now();
        let next_line = || self.output.recv_timeout(patience.checked_sub(start.elapsed())?).ok();
        std::iter::from_fn(next_line)
            .find_map(|line| line.strip_prefix(reply).map(str::to_owned))
            .with_context(|| format!("it ended, or sent no `{reply}` within {patience:?}"))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // Either fails only if the process is gone already.
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
