//! A client of the real program.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};
use std::{fs, thread};

use taka_movegen::Position;
use taka_protocol::tmn::read_turn;
use taka_protocol::uci::{Info, Reply};

/// Only a hang takes this long, however loaded the machine.
const HANG_GUARD: Duration = Duration::from_mins(1);

/// Hundredths of a second of CPU time: enough to pass the limit of any search that should end.
const WORK_TICKS: u64 = 5;

pub(crate) const ERROR: &str = "info string error: ";
pub(crate) const NO_BEST_MOVE: &str = "bestmove (none)";

/// A bounded search that no test outlasts.
pub(crate) const GO_FOR_AN_HOUR: &str = "go movetime 3600000";

pub(crate) fn spawn() -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_taka"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub(crate) struct Engine {
    child: Child,
    lines: Receiver<String>,
}

impl Engine {
    pub(crate) fn new() -> Self {
        let mut child = spawn();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = channel();
        thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self { child, lines }
    }

    pub(crate) fn searching(method: &str) -> Self {
        let mut engine = Self::new();
        assert_eq!(engine.ask(&format!("setoption name Search value {method}")), [""; 0]);
        engine
    }

    pub(crate) fn id(&self) -> u32 {
        self.child.id()
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) {
        self.child.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    /// Sends one or more lines in a single write.
    pub(crate) fn send(&mut self, lines: &str) {
        self.write(format!("{lines}\n").as_bytes());
    }

    /// The lines up to and with the first that starts with `prefix`.
    pub(crate) fn until(&mut self, prefix: &str) -> Vec<String> {
        let mut lines = Vec::new();
        while !lines.last().is_some_and(|line: &String| line.starts_with(prefix)) {
            match self.lines.recv_timeout(HANG_GUARD) {
                Ok(line) => lines.push(line),
                Err(error) => panic!("no `{prefix}` ({error}) after {lines:#?}"),
            }
        }
        lines
    }

    /// All that comes before the `readyok` of an `isready` sent after `lines`.
    pub(crate) fn ask(&mut self, lines: &str) -> Vec<String> {
        self.send(&format!("{lines}\nisready"));
        let mut replies = self.until("readyok");
        replies.pop();
        replies
    }

    /// Sends `lines`, and reads up to the next `bestmove`.
    pub(crate) fn search(&mut self, lines: &str) -> Search {
        self.send(lines);
        self.next_search()
    }

    pub(crate) fn next_search(&mut self) -> Search {
        Search(self.until("bestmove"))
    }

    /// Checks that the current `go` is not answered, though the engine has worked on it for a
    /// while or has nothing left to do.
    pub(crate) fn assert_still_searching(&mut self) {
        let mut lines = self.ask("");
        let ticks = self.cpu_ticks();
        self.await_that(|engine| engine.is_idle() || engine.cpu_ticks() >= ticks + WORK_TICKS);
        lines.extend(self.ask(""));
        assert!(lines.iter().all(|line| line.starts_with("info depth")), "{lines:#?}");
    }

    pub(crate) fn await_that(&self, holds: impl Fn(&Self) -> bool) {
        let started = Instant::now();
        while !holds(self) {
            assert!(started.elapsed() < HANG_GUARD, "waited in vain");
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// Whether all its threads sleep. Without `/proc` to tell, they are taken to.
    pub(crate) fn is_idle(&self) -> bool {
        let threads = self.in_proc("task").and_then(|tasks| fs::read_dir(tasks).ok());
        let threads = threads.into_iter().flatten();
        let mut states =
            threads.filter_map(|it| fs::read_to_string(it.ok()?.path().join("stat")).ok());
        states.all(|state| state.contains(") S "))
    }

    /// Wine has a `/proc` too, in which this id is another process's.
    fn in_proc(&self, name: &str) -> Option<String> {
        cfg!(target_os = "linux").then(|| format!("/proc/{}/{name}", self.id()))
    }

    fn cpu_ticks(&self) -> u64 {
        const USER_TIME_FIELD: usize = 13;
        let status = self.in_proc("stat").and_then(|stat| fs::read_to_string(stat).ok());
        let status = status.unwrap_or_default();
        let user_and_system = status.split(' ').skip(USER_TIME_FIELD).take(2);
        user_and_system.map(|ticks| ticks.parse::<u64>().unwrap()).sum()
    }

    pub(crate) fn close_input(&mut self) {
        self.child.stdin = None;
    }

    /// All further lines, but for news of searches, of an engine that must exit well by itself.
    pub(crate) fn last_words(mut self) -> Vec<String> {
        let mut lines = Vec::new();
        loop {
            match self.lines.recv_timeout(HANG_GUARD) {
                Ok(line) if line.starts_with("info depth") => {}
                Ok(line) => lines.push(line),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("no exit after {lines:#?}"),
            }
        }
        assert_quiet_exit(&mut self.child);
        lines
    }

    /// Runs a script to the end of its input.
    pub(crate) fn run(mut self, script: &str) -> Vec<String> {
        self.send(script);
        self.close_input();
        self.last_words()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _: std::io::Result<ExitStatus> = self.child.kill().and_then(|()| self.child.wait());
    }
}

pub(crate) fn assert_quiet_exit(child: &mut Child) {
    let errors = std::io::read_to_string(child.stderr.take().unwrap()).unwrap();
    assert_eq!((child.wait().unwrap().code(), errors.as_str()), (Some(0), ""));
}

/// What one `go` gave.
#[derive(Debug)]
pub(crate) struct Search(pub(crate) Vec<String>);

impl Search {
    pub(crate) fn last_line(&self) -> &str {
        self.0.last().unwrap()
    }

    pub(crate) fn turn(&self) -> &str {
        turn_of(self.last_line())
    }

    pub(crate) fn infos(&self) -> Vec<Info> {
        let info = |line: &String| match line.parse().unwrap() {
            Reply::Info(info) => Some(info),
            _ => None,
        };
        self.0.iter().filter_map(info).collect()
    }

    pub(crate) fn last_info(&self) -> Info {
        self.infos().pop().unwrap()
    }

    pub(crate) fn assert_legal_in(&self, position: &str) {
        assert_legal(self.last_line(), position);
    }
}

fn turn_of(best_move: &str) -> &str {
    best_move.strip_prefix("bestmove ").unwrap().split(' ').next().unwrap()
}

#[track_caller]
pub(crate) fn assert_legal(best_move: &str, position: &str) {
    read_turn(&position.parse::<Position>().unwrap(), turn_of(best_move)).unwrap();
}

/// Checks that `line` is an error that holds each of `words`.
#[track_caller]
pub(crate) fn assert_error(line: &str, words: &[&str]) {
    assert!(line.starts_with(ERROR) && words.iter().all(|word| line.contains(word)), "{line}");
}
