//! `taka play`.

use std::fs;

use taka_movegen::Position;

use crate::support::{Folder, HANG_GUARD, TAKA, games};

/// White's only goal is `e10*e14#`.
const GOAL_AT_HAND: &str = "10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:s 0 1";

fn play(arguments: &[&str], typed: impl Into<Vec<u8>>) -> String {
    let mut command = assert_cmd::Command::new(TAKA);
    command
        .args(["play", "--level", "1", "--seed", "1"])
        .args(arguments)
        .env_remove("CLICOLOR_FORCE");
    let ended = command.timeout(HANG_GUARD).write_stdin(typed).assert().success();
    String::from_utf8(ended.get_output().stdout.clone()).unwrap()
}

#[test]
fn a_bad_turn_gets_its_reason_and_another_try() {
    let screen = play(&[], b"e3-f6\n\x1b[2J\xff\nE3-E5\r\n".as_slice());
    assert!(screen.contains("e3-f6: a piece moves along"), "{screen}");
    assert!(!screen.contains('\x1b'), "{screen}");
    assert!(screen.contains("1. White plays e3-e5\n1. Black plays "), "{screen}");
}

#[test]
fn the_engine_opens_when_the_person_is_black() {
    let screen = play(&["--side", "black"], "undo\n");
    assert!(screen.contains("1. White plays ") && screen.contains("Black to play>"), "{screen}");
    assert!(screen.contains("no turn to undo"), "{screen}");
}

#[test]
fn undo_takes_back_the_engines_answer_too() {
    let screen = play(&[], "e3-e5\nundo\nfen\n");
    assert!(screen.contains(&Position::start().to_string()), "{screen}");
}

#[test]
fn moves_and_hint_help_with_a_turn() {
    let screen = play(&["--fen", GOAL_AT_HAND], "moves e10:\nmoves e1\nhint\n");
    assert!(screen.contains("\ne10:e  e10:n  e10:w\n"), "{screen}");
    assert!(screen.contains("no legal turn begins with `e1`"), "{screen}");
    assert!(screen.contains("Try e10*e14#: it scores"), "{screen}");
}

#[test]
fn a_finished_game_can_be_taken_back_and_won_again() {
    let screen = play(&["--fen", GOAL_AT_HAND], "e10*e14\nhint\nundo\ne10*e14#\nquit\n");
    assert_eq!(screen.matches("Goal! White wins.").count(), 2, "{screen}");
    assert!(screen.contains("the game is over"), "{screen}");
}

#[test]
fn save_writes_the_game_and_overwrites_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my game.tmn");
    let file = path.display();
    let saved = || games(&fs::read_to_string(&path).unwrap()).remove(0);

    let screen = play(&[], format!("e3-e5\nsave {file}\nundo\nsave {file}\n"));
    assert!(screen.contains("--force"), "{screen}");
    let (record, game) = saved();
    assert_eq!((record.tags.get("White"), game.turns().len()), (Some("Human"), 2));
    assert!(record.tags.get("Black").unwrap().starts_with("Bot-"));

    play(&["--side", "both", "--fen", GOAL_AT_HAND], format!("e10*e14#\nsave --force {file}\n"));
    assert_eq!(saved().0.tags.get("Result"), Some("1-0"));
}

#[test]
fn two_bots_play_to_the_end() {
    assert!(play(&["--side", "none"], "").contains("`save FILE`"));
}

#[test]
fn flip_turns_the_board_and_the_facings_round() {
    assert!(play(&[], "flip\n").contains("  3  .  .  .  .  W^ W  .  .  .  ."));
}

#[test]
fn a_level_that_does_not_exist_is_a_wrong_call() {
    Folder::new().assert_fails("play --level 9", 2, "easy");
}

#[test]
fn a_turn_that_the_rules_forbid_names_the_switch_that_allows_it() {
    let screen = play(&["--rules", "kicks=three"], "f3>e3:s\n");
    assert!(screen.contains("legal with kicks=five") && !screen.contains("plays"), "{screen}");
}
