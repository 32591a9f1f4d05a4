//! Runs the programs in a folder of their own, and reads what they write.

use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use assert_cmd::assert::{Assert, OutputAssertExt};
use serde_json::Value;
use taka_movegen::Game;
use taka_protocol::archive::{GameRecord, Reader};
use tempfile::TempDir;

pub(crate) const TAKA: &str = env!("CARGO_BIN_EXE_taka");

/// White scores at once, whoever it is.
pub(crate) const GOAL_AT_HAND: &str = "10/10/10/10/10/10/10/10/10/4P5/10/p9/10/10 w e10:s";

/// Only a hang takes this long, however busy the machine.
pub(crate) const HANG_GUARD: Duration = Duration::from_mins(2);

pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// `program`, with the words of `arguments` as a shell splits them.
    pub(crate) fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(shlex::split(arguments).unwrap()).current_dir(&self.0);
        command
    }

    pub(crate) fn taka(&self, arguments: &str) -> Assert {
        assert_cmd::Command::from(self.command(TAKA, arguments)).timeout(HANG_GUARD).assert()
    }

    /// The standard output of a call that must succeed.
    pub(crate) fn output(&self, arguments: &str) -> String {
        String::from_utf8(self.taka(arguments).success().get_output().stdout.clone()).unwrap()
    }

    pub(crate) fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.output(&format!("{arguments} --json"))).unwrap()
    }

    /// Checks that a call ends with `code`, and with `message` among its errors.
    #[track_caller]
    pub(crate) fn assert_fails(&self, arguments: &str, code: i32, message: &str) {
        let errors = errors(&self.taka(arguments).code(code));
        assert!(errors.contains(message), "{arguments}: no {message:?} in {errors:?}");
    }

    pub(crate) fn spawn(&self, arguments: &str) -> Running {
        Running::start(self.command(TAKA, arguments))
    }

    /// Waits until the archive `name` holds at least `count` games.
    pub(crate) fn await_games(&self, name: &str, count: usize) {
        let text = || fs::read_to_string(self.path(name)).unwrap_or_default();
        await_that(|| text().matches("\n\n").count() >= 2 * count);
    }
}

/// A program in the background, which does not outlive its test.
pub(crate) struct Running(Option<Child>);

impl Running {
    pub(crate) fn start(mut command: Command) -> Self {
        Self(Some(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()))
    }

    pub(crate) fn child(&mut self) -> &mut Child {
        self.0.as_mut().unwrap()
    }

    #[cfg(unix)]
    pub(crate) fn signal(&mut self, signal: rustix::process::Signal) {
        let pid = rustix::process::Pid::from_child(self.child());
        rustix::process::kill_process(pid, signal).unwrap();
    }

    pub(crate) fn finish(mut self) -> Assert {
        await_that(|| self.child().try_wait().unwrap().is_some());
        let output: Output = self.0.take().unwrap().wait_with_output().unwrap();
        output.assert()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

#[track_caller]
pub(crate) fn await_that(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < HANG_GUARD, "waited in vain");
        thread::sleep(Duration::from_millis(5));
    }
}

pub(crate) fn errors(ended: &Assert) -> String {
    String::from_utf8_lossy(&ended.get_output().stderr).into_owned()
}

/// The games of an archive, each of which must be whole and legal.
pub(crate) fn games(archive: &str) -> Vec<(GameRecord, Game)> {
    let entries = Reader::new(archive.as_bytes()).map(Result::unwrap);
    entries
        .inspect(|entry| assert!(entry.is_closed()))
        .map(|entry| entry.replay().unwrap())
        .collect()
}

/// One tag's value in each game of an archive.
pub(crate) fn tag_values(archive: &str, name: &str) -> Vec<String> {
    games(archive).iter().map(|(record, _)| record.tags.get(name).unwrap().to_owned()).collect()
}

/// An archive without the tags that a run across midnight would change.
pub(crate) fn undated(archive: &str) -> String {
    archive.split_inclusive('\n').filter(|line| !line.starts_with("[Date ")).collect()
}
