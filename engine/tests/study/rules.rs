//! Rule sets and weights in the commands for study.

use crate::{archive, errors, games, output, taka};

/// White faces along the row, so the only shot, at e14, goes sideways.
const SIDEWAYS: &str = "10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:e 0 1";
const NARROW: &str = "kicks=three";

#[test]
fn the_solver_obeys_the_flag_and_a_tag_before_it() {
    let scores = |flags: &[&str], input: &str| {
        output(&[&["solve", "--within", "1"], flags].concat(), input).contains("forces")
    };
    let game = archive(SIDEWAYS, "");
    assert!(scores(&["--fen", SIDEWAYS], ""));
    assert!(!scores(&["--fen", SIDEWAYS, "--rules", NARROW], ""));
    assert!(!scores(&["-", "--rules", NARROW], &game));
    assert!(scores(&["-", "--rules", NARROW], &format!("[Rules \"1\"]\n{game}")));
}

#[test]
fn a_review_misses_no_goal_that_the_rules_forbid() {
    let review = |rules| {
        let flags = ["annotate", "-", "--nodes", "300", "--rules", rules];
        output(&flags, archive(SIDEWAYS, "1. e10*j10"))
    };
    assert!(review("1").contains("Missed a goal in 1."));
    assert!(!review(NARROW).contains("Missed a goal in 1."));
    assert_eq!(games(&review(NARROW))[0].1.rules(), NARROW.parse().unwrap());
}

#[test]
fn a_refused_turn_names_the_switch_that_allows_it() {
    let typed = ["solve", "--fen", SIDEWAYS, "--moves", "e10*e14", "--rules", NARROW];
    assert!(errors(&taka(&typed, "").code(1)).contains("legal with kicks=five"));
    let call = taka(&["annotate", "-", "--rules", NARROW], archive(SIDEWAYS, "1. e10*e14"));
    assert!(errors(&call.code(1)).contains("legal with kicks=five"));
}

#[test]
fn weights_that_are_missing_are_named() {
    for command in ["annotate", "puzzles"] {
        let call = taka(&[command, "-", "--eval-file", "no-such-weights"], "1. e3-e5").code(1);
        assert!(errors(&call).contains("no-such-weights"));
    }
}
