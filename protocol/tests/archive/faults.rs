//! A bad game is named, and hides none of the games after it.

use crate::{SAMPLE, verdicts};

/// `bad` is one game that gets one message, whatever stands before and after it.
#[track_caller]
pub(crate) fn assert_refused(bad: &str, expected: &str) {
    let found = verdicts(format!("{bad}\n\n{SAMPLE}"));
    assert!(found[0].starts_with(expected), "{found:?}");
    assert_eq!(found[1..], ["ok"; 4]);
    let found = verdicts(format!("1. e3-e5 *\n\n{bad}"));
    assert!(found.len() == 2 && found[0] == "ok" && found[1].contains("game 2"), "{found:?}");
}

#[test]
fn turns() {
    assert_refused("1. e3-e5 d10-d8\n2. e5-f8 e8-e7", "2:4: game 1, move 2: e5-f8: a piece moves");
    assert_refused("{é} 1. e3-e5\td10-d88 2. e5-e6", "1:14: game 1, move 1: d10-d88: the rows");
    assert_refused("1. e3-e5 (1. e3-e4 e8-f5)", "1:20: game 1, move 1: e8-f5: ");
    assert_refused("1. f3*f6,", "1:4: game 1, move 1: f3*f6,: a comma");
    assert_refused("1. e3-e55", "1:4: game 1, move 1: e3-e55: the rows");
    assert_refused("1. e3-e5 \u{1b}c\0", "1:1: game 1, move 1: a NUL byte");
}

#[test]
fn punctuation() {
    assert_refused("1. e3-e5 {never closed\nd10-d8", "1:10: game 1, move 1: unclosed comment");
    assert_refused("1. e3-e5 (1. e3-e4", "1:10: game 1, move 1: unclosed variation");
    assert_refused("1. e3-e5 ) d10-d8", "1:10: game 1, move 1: this ) closes nothing");
    assert_refused("1. e3-e5 } d10-d8", "1:10: game 1, move 1: this } closes nothing");
    assert_refused("1. e3-e5 [sic] d10-d8", "1:10: game 1, move 1: not a tag");
    assert_refused("1. e3-e5 $256", "1:10: game 1, move 1: $256: a mark is");
    assert_refused("1. (e3-e5)", "1:4: game 1, move 1: a variation must follow a turn");
}

#[test]
fn tags() {
    let tagged = |tags: &str| format!("[Event \"x\"]\n{tags}\n\n1. e3-e5 1-0");
    assert_refused(&tagged("[White Ann]"), "2:1: game 1: not a tag");
    assert_refused(&tagged("[White \"Ann\n[Black \"Bo\"]"), "2:1: game 1: not a tag");
    assert_refused(&tagged("[Round \"1\"][Round \"2\"]"), "2:12: game 1: the Round tag is given");
    assert_refused(&tagged("[White \"A\"] Jr\n[Black \"B\"]"), "2:13: game 1: Jr: not a turn");
    assert_refused(&tagged("[Result \"2-0\"]"), "2:1: game 1: Result is \"2-0\"");
    assert_refused(&tagged("[Result \"0-1\"]"), "4:10: game 1, move 1: Result is 0-1, but the");
    assert_refused(&tagged("[PlyCount \"2\"]"), "2:1: game 1: PlyCount is \"2\"");
    assert_refused(&tagged("[FEN \"10/10 w\"]"), "2:1: game 1: FEN: ");
    assert_refused(&tagged("[Rules \"2\"]"), "2:1: game 1: Rules is \"2\"");
    assert_refused(&tagged("[SetUp \"1\"]"), "2:1: game 1: SetUp is 1");
}

#[test]
fn a_result_that_the_goal_contradicts() {
    let with = |result| verdicts(SAMPLE.replace("[Result \"1-0\"]", result)).remove(0);
    assert_eq!(
        with("[Result \"0-1\"]"),
        "5:1: game 1, move 7: Result is 0-1, but White scores the goal"
    );
    assert!(with("[Result \"1/2-1/2\"]").starts_with("5:1: game 1, move 7: Result is 1/2"));
    assert!(with("[Result \"*\"]").starts_with("5:1: game 1, move 7: warning: Result is *"));
    assert_eq!(with(""), "ok");
}

#[test]
fn a_turn_after_the_goal() {
    let found = verdicts(SAMPLE.replace("c4*f1#", "c4*f1#\n22. j12-j11"));
    assert!(found[2].contains("game 3, move 22: j12-j11: "), "{found:?}");
}

#[test]
fn stray_text_between_games_harms_neither() {
    let found = verdicts(format!("{SAMPLE}1. e3-e5\n\nSent from a phone\n\n{SAMPLE}"));
    assert_eq!(found.iter().filter(|verdict| *verdict == "ok").count(), 8, "{found:?}");
    assert_eq!(found.iter().filter(|verdict| verdict.contains("Sent: not a turn")).count(), 1);
}

#[test]
fn an_unclosed_comment_hides_no_game_without_tags_either() {
    let found = verdicts("1. e3-e5 {open\n\n1. e3-e4 {shut}\n\n1. e3-e6\n");
    assert!(found[0].contains("unclosed comment"));
    assert_eq!(found[1..], ["ok"; 2]);
}

#[test]
fn warnings_leave_the_game_valid() {
    const STALE: &str =
        "[FEN \"10/10/4P5/10/10/10/10/10/10/10/10/4p5/10/10 w a7 49 1\"]\ne3-e4 e12-e11";
    let shuffle = "e3-e4 e8-d8 e4-e3 d8-e8 ".repeat(3);
    for (archive, expected) in [
        (&*shuffle, "1:49: game 1, move 5: warning: play goes on past a draw (repetition)"),
        (STALE, "2:7: game 1, move 1: warning: play goes on past a draw (fifty)"),
        ("1. e3-e5 {open d10-d8 {shut}", "1:10: game 1: warning: this comment holds a {"),
        ("[Termination \"goal\"] e3-e5", "1:1: game 1: warning: Termination is goal"),
    ] {
        let found = verdicts(archive);
        assert!(found[0].starts_with(expected), "{found:?}");
        assert_eq!(found[1..], ["ok"]);
    }
    assert_eq!(verdicts("[Result \"0-1\"] [Termination \"time\"] 1. e3-e5"), ["ok"]);
}
