//! The commands for players, run as the real program.

mod annotate;
mod diagram;
mod draws;
mod puzzles;
mod reasons;
mod rereview;
mod rules;
mod solve;

use std::time::Duration;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use taka_movegen::Game;
use taka_protocol::archive::{GameRecord, Reader};

/// White's only goal is `e10*e14#`.
const GOAL_AT_HAND: &str = "10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:s 0 1";

fn taka(arguments: &[&str], input: impl Into<Vec<u8>>) -> Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_taka"));
    command.args(arguments).env_remove("CLICOLOR_FORCE").timeout(Duration::from_mins(2));
    command.write_stdin(input).assert()
}

/// The standard output of a call that must succeed.
fn output(arguments: &[&str], input: impl Into<Vec<u8>>) -> String {
    String::from_utf8(taka(arguments, input).success().get_output().stdout.clone()).unwrap()
}

fn errors(call: &Assert) -> String {
    String::from_utf8_lossy(&call.get_output().stderr).into_owned()
}

/// The games of an archive, all of which must keep the rules, in their variations too.
fn games(archive: &str) -> Vec<(GameRecord, Game)> {
    Reader::new(archive.as_bytes()).map(|entry| entry.unwrap().replay().unwrap()).collect()
}

fn archive(position: &str, turns: &str) -> String {
    format!("[FEN \"{position}\"]\n\n{turns}\n\n")
}

/// Positions, each with the fewest turns in which the side to play forces a goal.
fn known_goals() -> impl Iterator<Item = (&'static str, u32)> {
    let rows = include_str!("../../../vectors/goals.txt").lines().skip(1);
    rows.map(|row| row.split_once(" | ").unwrap()).map(|(fen, turns)| (fen, turns.parse().unwrap()))
}
