//! `taka check`, and the reading that all the commands share.

use serde_json::json;

use crate::{Folder, ILLEGAL, SAMPLE, pipe, self_play_game};

#[test]
fn valid_games_are_counted() {
    assert_eq!(pipe("check -", SAMPLE).clean(), "4 games valid (26 turns)\n");
}

#[test]
fn a_bad_game_is_named_and_reading_goes_on() {
    let folder = Folder::with(&[("a.tmn", &format!("{ILLEGAL}{SAMPLE}")), ("b.tmn", SAMPLE)]);
    let ran = folder.run("check a.tmn b.tmn");
    let rule = "e5-f8: a piece moves along a row, a column or a diagonal";
    assert_eq!(ran.err, format!("a.tmn:2:4: game 1, move 2: {rule}\n"));
    assert_eq!((ran.code, &*ran.out), (1, "8 games valid (52 turns), 1 bad game\n"));
}

#[test]
fn every_command_names_a_bad_game_alike() {
    for command in ["check", "fmt", "stats", "merge", "export"] {
        let ran = pipe(&format!("{command} -"), format!("{ILLEGAL}\n{}", self_play_game(1)));
        ran.assert_failed(1, "<stdin>:2:4: game 1, move 2: e5-f8: ");
        assert!(!ran.out.is_empty(), "{command}");
    }
}

#[test]
fn syntax_only_skips_the_rules_and_nothing_else() {
    assert_eq!(pipe("check --syntax-only -", ILLEGAL).clean(), "1 game well formed (3 turns)\n");
    pipe("check --syntax-only -", "1. e3-e15").assert_failed(1, "1:4: game 1, move 1: e3-e15");
}

#[test]
fn a_bad_file_hides_none_after_it() {
    let folder = Folder::with(&[("empty.tmn", "\n"), ("good.tmn", SAMPLE)]);
    let ran = folder.run("check absent.tmn empty.tmn . good.tmn --json");
    ran.assert_failed(1, "absent.tmn: cannot open: ");
    ran.assert_failed(1, "empty.tmn: no game in this file\n.: cannot ");
    let expected = json!({"ok": false, "games": 4, "turns": 26, "bad_games": 0, "bad_files": 3, "warnings": 0});
    assert_eq!(ran.json(), expected);
}

#[test]
fn a_warning_is_no_failure() {
    let ran = pipe("check -", format!("Club night\n{SAMPLE}"));
    assert!(ran.err.starts_with("<stdin>:1:1: game 1: warning: "), "{}", ran.err);
    assert_eq!((ran.code, &*ran.out), (0, "4 games valid (26 turns), 1 warning\n"));
}

#[test]
fn a_message_cannot_command_the_terminal() {
    let ran =
        pipe("check -", "[Result \"\u{1b}[2J\"]\n1. e3-e5\n\n[Event \"x\"]\n1. \u{1b}]0;x\u{7}");
    assert_eq!(ran.code, 1);
    assert!(!ran.err.contains(['\u{1b}', '\u{7}']), "{:?}", ran.err);
}

#[test]
fn no_file_is_a_wrong_call() {
    pipe("check", "").assert_failed(2, "<FILE>");
}
