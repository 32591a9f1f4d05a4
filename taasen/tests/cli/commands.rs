//! What the commands print, and how they end.

use std::process::Command;
use std::{fs, io};

use crate::{OPENING, output, taasen};

#[test]
fn perft_gives_the_known_counts() {
    let counts = [1, 6, 27, 108, 414, 2052, 10_659, 56_340, 306_207, 1_841_763, 11_230_746];
    for (depth, count) in counts.into_iter().enumerate() {
        let run = taasen(&["perft", &depth.to_string()], "");
        assert_eq!(run.out.lines().last(), Some(format!("Nodes searched: {count}").as_str()));
    }
}

#[test]
fn show_draws_the_board_and_lists_the_turns() {
    assert_eq!(output("show", OPENING), include_str!("opening-board.txt"));
    let start = output("show", "");
    assert!(start.contains("/ RT \\") && start.contains("/RS RP \\"), "{start}");
}

#[test]
fn reply_takes_a_win() {
    assert_eq!(output("reply", "RT=5, GS=10, WP=1"), "RT11 (xGS)\n");
    assert_eq!(output("reply", "RT=5, GT=10"), "RT11\n");
}

#[test]
fn reply_says_when_the_opponent_has_a_choice_of_retreats() {
    let run = taasen(&["reply", "-"], "RT=11, GT=10, GP=12, GS=6");
    assert!(["RT5 (GS2)\n", "RT5 (GS8)\n", "RT5 (GS13)\n"].contains(&run.out.as_str()), "{run:?}");
    assert_eq!(run.err, "note: Green chooses the retreat: RT5 (GS2) or RT5 (GS8) or RT5 (GS13)\n");
}

#[test]
fn a_finished_game_has_no_reply() {
    let run = taasen(&["reply", "-"], "RT=5, GS=10, RT11 (xGS)");
    assert_eq!((run.code, run.out.as_str()), (Some(1), ""));
    assert!(run.err.contains("Red has won"), "{run:?}");
}

#[test]
fn a_file_is_read_or_named_as_missing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    let args = ["check", path.to_str().unwrap()];
    let missing = taasen(&args, "");
    assert_eq!(missing.code, Some(1));
    assert!(missing.err.contains("game.txt"), "{missing:?}");
    fs::write(&path, OPENING).unwrap();
    assert_eq!(taasen(&args, "").out, "OK: 6 turns. Red to play.\n");
}

#[test]
fn a_wrong_call_exits_2() {
    for args in [&["check"][..], &["perft", "15"], &["perft", "-1"], &["play"]] {
        assert_eq!(taasen(args, "").code, Some(2), "{args:?}");
    }
}

#[test]
fn closed_output_ends_quietly() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_taasen"));
    let run = command.args(["perft", "3"]).stdout(writer).output().unwrap();
    assert!(run.status.success() && run.stderr.is_empty(), "{run:?}");
}
