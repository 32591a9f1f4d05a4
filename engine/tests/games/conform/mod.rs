//! `taka conform`, on this engine and on engines with one planted bug each.

mod engine;
mod mutants;

use std::{env, thread};

use serde_json::{Value, json};
use taka::Position;
use taka::protocol::tmn::read_turn;

use self::mutants::{PLAY_BUGS, TURN_BUGS};
use crate::support::{Folder, TAKA};

/// No fault needs more pieces than this to show.
const MAX_PIECES: usize = 5;

/// The player that is `engine::serve` with these traits.
fn player(traits: &str) -> String {
    let tests = env::current_exe().unwrap();
    format!("cmd='{}' --ignored --exact conform::engine::serve {traits}", tests.display())
}

/// The report on a player, whose exit code must tell the same.
/// Unless `flags` set a timeout, it is one that no busy machine reaches.
fn conform(player: &str, flags: &str) -> Value {
    let timeout = if flags.contains("--timeout") { "" } else { "--timeout 60" };
    let ended =
        Folder::new().taka(&format!("conform --json --engine \"{player}\" {flags} {timeout}"));
    let report: Value = serde_json::from_slice(&ended.get_output().stdout).unwrap();
    ended.code(i32::from(report["ok"] != true));
    assert_eq!(report["ok"], report["faults"] == json!([]));
    report
}

fn checks<'a>(report: &'a Value, list: &str) -> Vec<&'a str> {
    report[list].as_array().unwrap().iter().map(|it| it["check"].as_str().unwrap()).collect()
}

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
}

/// The first fault in the rules, which must be true of a position with few pieces.
#[track_caller]
fn fault_in_rules(report: &Value) -> &Value {
    let faults = report["faults"].as_array().unwrap();
    let fault =
        faults.iter().find(|it| it["check"] == "rules").unwrap_or_else(|| panic!("{report}"));
    let position: Position = fault["position"].as_str().unwrap().parse().unwrap();
    let pieces = taka::Color::ALL.into_iter().flat_map(|side| position.pieces(side));
    assert!(pieces.count() <= MAX_PIECES, "{report}");
    assert!(
        texts(&fault["missing"]).iter().all(|turn| read_turn(&position, turn).is_ok()),
        "{report}"
    );
    fault
}

/// Most of a check's time is spent in waiting, so a few run at once.
fn each<T: Sync>(cases: &[T], check: impl Fn(&T) + Sync) {
    thread::scope(|scope| {
        for some in cases.chunks(cases.len().div_ceil(3)) {
            scope.spawn(|| some.iter().for_each(&check));
        }
    });
}

#[test]
fn this_engine_passes_every_check_under_any_rules() {
    let far = "moves=straight,kicks=three,saves=goal,circle=ignored,range=zones,collector=any,\
               chips=two,tackles=seven,tackler=onward,return=anywhere,middle=any,activation=turn";
    each(&["1", far, "chips=second,tackler=forward,return=near,middle=forward"], |rules| {
        let report =
            conform(&format!("cmd={TAKA},hash=1"), &format!("--rules {rules} --positions 60"));
        assert_eq!((&report["ok"], &report["rules"]), (&json!(true), &json!(null)), "{report}");
        assert_eq!((texts(&report["passed"]).len(), &report["positions"]), (13, &json!(60)));
    });
}

#[test]
fn every_wrong_list_of_turns_is_caught_and_its_rule_named() {
    each(&TURN_BUGS, |bug| {
        let report = conform(&player(&format!("moves {}", bug.name)), "");
        let fault = fault_in_rules(&report);
        assert!(fault["rule"].as_str().unwrap().contains(bug.rule), "{}: {report}", bug.name);
        assert!(texts(&fault["missing"]).len() + texts(&fault["extra"]).len() > 0, "{report}");
        assert_eq!(report["rules"], json!(null), "{}", bug.name);
    });
}

#[test]
fn every_turn_that_is_played_wrongly_is_caught() {
    each(&PLAY_BUGS, |bug| {
        let report = conform(&player(&format!("{} {}", bug.shown_by, bug.name)), "");
        let fault = fault_in_rules(&report);
        assert!(fault["message"].as_str().unwrap().starts_with("misplays"), "{report}");
        assert!(fault["rule"].as_str().unwrap().contains(bug.rule), "{}: {report}", bug.name);
    });
}

#[test]
fn a_perft_names_the_turns_too_even_if_it_only_gives_totals() {
    let cases = [
        ("divide no-return", "missing", "^"),
        ("totals no-return", "missing", "^"),
        ("totals turn-to-same-facing", "extra", ":"),
    ];
    each(&cases, |(traits, list, sign)| {
        let report = conform(&player(traits), "");
        let turns = texts(&fault_in_rules(&report)[list]);
        assert!(turns.len() == 1 && turns[0].contains(sign), "{report}");
    });
}

#[test]
fn a_rule_set_that_explains_all_differences_is_named() {
    let rules = "kicks=three tackles=seven activation=turn";
    each(&["moves", "totals"], |ask| {
        let engine = player(&format!("{ask} {rules}"));
        let report = conform(&engine, "--positions 150");
        assert_eq!(
            (&report["ok"], &report["rules"]),
            (&json!(false), &json!(format!("1 {rules}")))
        );
        fault_in_rules(&report);
        assert_eq!(conform(&engine, &format!("--positions 20 --rules '{rules}'"))["ok"], true);
    });
    assert_eq!(conform(&player("moves kicks=three no-return"), "")["rules"], json!(null));
}

#[test]
fn every_fault_in_the_protocol_is_caught() {
    let cases = [
        ("no-uciok", "handshake", "gave no uciok"),
        ("hangs", "bestmove", "gave no bestmove"),
        ("floods", "bestmove", "flooded"),
        ("crashes", "bestmove", "ended before"),
        ("answers-twice", "bestmove", "second bestmove"),
        ("answers-nonsense", "bestmove", "illegal turn"),
        ("mute-after-a-goal", "bestmove", "finished game"),
        ("spends-its-increment", "clocks", "a match allows 500"),
        ("reads-the-wrong-clock", "clocks", "gave no bestmove"),
        ("short-memory", "long_game", "lost track"),
        ("ignores-stop", "stop", "of stop"),
        ("busy-until-stop", "isready", "no readyok"),
        ("ignores-quit", "quit", "ran on"),
        ("outlives-its-input", "end_of_input", "ran on"),
        ("never-draws", "endings", "third time"),
        ("crashes-on-one-ball", "rules", "ended before"),
    ];
    each(&cases, |&(bug, check, message)| {
        // Only a wait that has to run out is kept short.
        let is_waited_out =
            ["no ", "of stop", "ran on", "finished"].iter().any(|it| message.contains(it));
        let flags = format!("--positions 40 --timeout {}", if is_waited_out { 3 } else { 60 });
        let report = conform(&player(&format!("moves infinite {bug}")), &flags);
        let is_it =
            |it: &Value| it["check"] == check && it["message"].as_str().unwrap().contains(message);
        assert!(report["faults"].as_array().unwrap().iter().any(is_it), "{bug}: {report}");
    });
}

#[test]
fn what_is_optional_is_missing_and_no_fault() {
    each(&["", "deaf-in-a-search"], |traits| {
        let report = conform(&player(traits), "--timeout 5");
        assert_eq!((&report["ok"], &report["positions"]), (&json!(true), &json!(0)), "{report}");
        let missing = ["moves", "perft", "fen", "endings", "isready", "stop", "rules"];
        assert_eq!(checks(&report, "missing"), missing);
    });
}

#[test]
fn the_text_gives_the_position_the_turns_and_the_rule() {
    let run = format!("conform --engine \"{}\"", player("moves no-return"));
    let ended = Folder::new().taka(&run).code(1);
    let text = str::from_utf8(&ended.get_output().stdout).unwrap();
    for expected in [
        "Missing  perft: ",
        "\n  position  10/",
        "\n  missing   G",
        "back to its circle",
        "Mutant has 1 fault.",
    ] {
        assert!(text.contains(expected), "no {expected:?} in {text}");
    }
}

#[test]
fn an_engine_that_cannot_be_tried_is_an_error() {
    let folder = Folder::new();
    folder.assert_fails("conform --engine cmd=./nothing", 1, "could not be started");
    folder.assert_fails(
        &format!("conform --engine cmd={TAKA},colour=red"),
        2,
        "no option `colour`",
    );
    folder.assert_fails("conform --engine nodes=5 --positions 0", 2, "--positions");
}
