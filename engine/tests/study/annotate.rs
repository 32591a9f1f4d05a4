//! `taka annotate`.

use std::fs;

use taka_movegen::Score;
use taka_protocol::archive::{GameRecord, Mark, RecordedTurn};

use crate::{GOAL_AT_HAND, archive, errors, games, output, taka};

const ANNOTATE: [&str; 4] = ["annotate", "-", "--nodes", "2000"];

/// Black is to play, and has `c4*f1#`. White's goalie can stop that from e2, among other squares.
const BLACK_THREATENS: &str = "10/10/2P7/2p7/10/10/10/10/10/10/10/10/10/10 b c4:n 0 7";

pub(crate) fn annotated(archive: &str) -> GameRecord {
    games(&output(&ANNOTATE, archive)).remove(0).0
}

pub(crate) fn says(turn: &RecordedTurn, remark: &str) -> bool {
    turn.comments.iter().any(|comment| comment.as_str() == remark)
}

#[test]
fn a_missed_goal_is_marked_and_shown_also_when_black_starts() {
    let record = annotated(&archive(BLACK_THREATENS, "7... c4*j4"));
    let turn = &record.line.turns[0];
    assert_eq!(turn.marks, [Mark::Blunder]);
    assert!(says(turn, "Missed a goal in 1."));
    assert!(record.to_string().contains("(7... c4*f1# {[%eval mate 1]})"), "{record}");
    assert_eq!(
        record.tags.get("BlackSummary"),
        Some("1 turn: 0 mistakes, 1 blunder, 1 missed goal")
    );
    assert_eq!(
        record.tags.get("WhiteSummary"),
        Some("0 turns: 0 mistakes, 0 blunders, 0 missed goals")
    );
}

#[test]
fn a_turn_that_lets_a_goal_in_is_a_blunder_and_the_goal_is_none() {
    let position = BLACK_THREATENS.replace(" b ", " w ");
    let record = annotated(&archive(&position, "7. c3-a3 c4*f1#"));
    let [slip, goal] = &record.line.turns[..] else { panic!("{record}") };
    assert_eq!((&slip.marks[..], slip.eval()), (&[Mark::Blunder][..], Some(Score::GoalIn(-1))));
    assert!(says(slip, "Allows a goal in 1.") && says(slip, "Black scores from c4."));
    let punishment = slip.variations[1].turns.iter().map(|turn| turn.turn.to_string());
    assert_eq!(punishment.collect::<Vec<_>>(), ["c3-a3", "c4*f1#"]);
    assert_eq!((&goal.marks[..], goal.eval()), (&[][..], Some(Score::GoalIn(1))));
}

#[test]
fn a_turn_that_still_forces_a_goal_is_no_mistake() {
    let record = annotated(&archive(GOAL_AT_HAND, "1. e10~d11:s"));
    let turn = &record.line.turns[0];
    assert_eq!((&turn.marks[..], turn.eval()), (&[][..], Some(Score::GoalIn(2))));
}

#[test]
fn every_turn_gets_a_score_and_nothing_is_lost() {
    let game =
        "[Club \"Rovers\"]\n\n1. e3-e5! {bold} (1. b6-b7) d10-d8 {[%eval cp 9999]} 2. f3:e\n\n";
    let record = annotated(game);
    let turns = &record.line.turns;
    assert!(turns.iter().all(|turn| turn.eval().is_some_and(|eval| eval != Score::Cp(9999))));
    assert_eq!(record.tags.get("Club"), Some("Rovers"));
    assert!(turns[0].marks.contains(&Mark::Good) && says(&turns[0], "bold"));
    assert_eq!(turns[0].variations[0].turns[0].turn.to_string(), "b6-b7");
}

#[test]
fn a_second_review_on_other_threads_changes_nothing() {
    let game = archive(BLACK_THREATENS, "7... c4*j4 8. c3-a3") + "[Event \"2\"]\n1. e3-e5 d10-d8";
    let once = output(&ANNOTATE, game);
    assert_eq!(output(&[&ANNOTATE[..], &["--threads", "1"]].concat(), once.clone()), once);
}

#[test]
fn a_file_is_overwritten_only_by_force_and_never_if_it_is_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.tmn");
    let name = path.to_str().unwrap();
    let game = archive(GOAL_AT_HAND, "1. e10*e14#");
    fs::write(&path, &game).unwrap();
    assert!(errors(&taka(&["annotate", "-", "--out", name], "").code(1)).contains("--force"));
    taka(&["annotate", name, "--out", name, "--force"], "").code(2);
    assert_eq!(fs::read_to_string(&path).unwrap(), game);
    taka(&["annotate", "-", "--out", name, "--force"], game).success();
    assert!(fs::read_to_string(&path).unwrap().contains("[%eval mate 1]"));
}
