//! The commands that work on archives, through the real program.

mod check;
mod explore;
mod export;
mod find;
mod fmt;
mod guard;
mod merge;
mod output;
mod rate;
mod reading;
mod stats;

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

/// Four games in canonical form: self-play, an annotated draw, a study, and one with no turns.
const SAMPLE: &str = include_str!("../../../protocol/tests/data/sample.tmn");

/// One game of two lines, whose third turn is illegal.
const ILLEGAL: &str = "1. e3-e5 d10-d8\n2. e5-f8 *\n";

/// A folder in which the program runs.
struct Folder(TempDir);

struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (name, text) in files {
            fs::write(folder.path(name), text).unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_taka"));
        command.args(arguments.split(' ')).current_dir(&self.0).env_remove("CLICOLOR_FORCE");
        command
    }

    fn run(&self, arguments: &str) -> Ran {
        self.pipe(arguments, "")
    }

    /// As [`Self::run`], with one more argument, which may hold spaces.
    fn run_with(&self, arguments: &str, last: &str) -> Ran {
        self.command(arguments).arg(last).output().unwrap().into()
    }

    fn pipe(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        command.write_stdin(input).output().unwrap().into()
    }
}

impl From<std::process::Output> for Ran {
    fn from(output: std::process::Output) -> Self {
        Self {
            code: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Ran {
    /// The output of a run that had nothing to complain of.
    #[track_caller]
    fn clean(self) -> String {
        assert_eq!((self.code, &*self.err), (0, ""));
        self.out
    }

    #[track_caller]
    fn assert_failed(&self, code: i32, message: &str) {
        assert!(self.code == code && self.err.contains(message), "{}: {}", self.code, self.err);
    }

    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

fn pipe(arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
    Folder::with(&[]).pipe(arguments, input)
}

/// The sample's first game, as the game with this number in its run.
fn self_play_game(round: u64) -> String {
    let game: String = SAMPLE.split_inclusive("\n\n").take(2).collect();
    game.replace("[Round \"35\"]", &format!("[Round \"{round}\"]"))
}

/// A short game between two players.
fn game(white: &str, black: &str, turns: &str, result: &str) -> String {
    format!("[White \"{white}\"]\n[Black \"{black}\"]\n\n{turns} {result}\n\n")
}

/// The tag that sets up the mirror image of the start.
fn mirrored_start() -> String {
    format!("[FEN \"{}\"]\n", taka::Position::start().mirrored())
}

/// Many different first turns.
fn openings() -> impl Iterator<Item = String> {
    let turns = taka::Position::start().turns().to_vec();
    turns.into_iter().map(|turn| format!("1. {}", taka::protocol::tmn::Tmn(turn)))
}
