//! No proof runs through a draw.

use serde_json::{Value, json};
use taka_movegen::Score;
use taka_protocol::archive::Mark;

use crate::annotate::{annotated, says};
use crate::output;

const REPEATED: &str = include_str!("data/repetition-draw.tmn");
const STALE: &str = include_str!("data/fifty-draw.tmn");
const THROWN_AWAY: &str = include_str!("data/repetition-winner.tmn");

fn goal_in(arguments: &[&str], input: &str) -> Value {
    let report = output(&[&["solve", "--json", "--within", "2"], arguments].concat(), input);
    report.parse::<Value>().unwrap()["goal_in"].take()
}

#[test]
fn the_turn_that_draws_scores_nothing_and_allows_no_goal() {
    for archive in [REPEATED, STALE] {
        let last = annotated(archive).line.turns.pop().unwrap();
        assert_eq!((last.eval(), &last.marks[..]), (Some(Score::Cp(0)), &[][..]));
        assert_eq!(last.comments.len(), 1);
    }
}

#[test]
fn a_repetition_that_throws_a_goal_away_is_marked() {
    let last = annotated(THROWN_AWAY).line.turns.pop().unwrap();
    assert_eq!((last.eval(), &last.marks[..]), (Some(Score::Cp(0)), &[Mark::Blunder][..]));
    let Some(Score::GoalIn(turns @ 1..)) = last.variations[0].turns[0].eval() else { panic!() };
    assert!(says(&last, &format!("Missed a goal in {turns}.")));
}

#[test]
fn a_drawn_game_has_no_forced_goal() {
    let lone = |quiet| format!("10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:n {quiet} 1");
    assert_eq!(goal_in(&["--fen", &lone(0)], ""), 2);
    assert_eq!(goal_in(&["--fen", &lone(50)], ""), json!(null));
    assert_eq!(goal_in(&["-", "--ply", "4"], REPEATED), 2);
    assert_eq!(goal_in(&["-"], REPEATED), json!(null));
    assert!(output(&["solve", "-"], REPEATED).contains("drawn (repetition)"));
}

#[test]
fn a_drawn_position_is_no_puzzle() {
    let ends_fresh = STALE.replace(" 49 ", " 0 ");
    assert!(output(&["puzzles", "-", "--goal-in", "2"], ends_fresh).contains("p8 w e10:n 1 31"));
    assert_eq!(output(&["puzzles", "-"], STALE), "");
}
