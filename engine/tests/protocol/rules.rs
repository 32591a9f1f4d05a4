//! The option `Rules`.

use crate::client::{Engine, NO_BEST_MOVE, assert_error};

under_both_searches!(nothing_learnt_under_one_set_passes_to_another);

const THREE_KICKS: &str = "setoption name Rules value kicks=three";

/// The carrier faces east, and its only shot goes south: at a right angle.
const SIDEWAYS_SHOT: &str = "position fen 10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:e 0 1";

#[test]
fn the_rules_hold_for_the_game_in_hand_and_for_new_ones() {
    let mut engine = Engine::new();
    assert_eq!(engine.ask("moves f3>"), engine.ask("setoption name Rules value 1\nmoves f3>"));
    assert_ne!(engine.ask("moves f3>e3"), ["moves"]);
    assert_eq!(engine.ask(&format!("{THREE_KICKS}\nmoves f3>e3")), ["moves"]);
    assert_eq!(engine.ask("ucinewgame\nmoves f3>e3"), ["moves"]);
    assert_ne!(engine.ask("setoption name Rules value <empty>\nmoves f3>e3"), ["moves"]);
}

#[test]
fn a_bad_set_lists_the_choices_and_changes_nothing() {
    let mut engine = Engine::new();
    let replies = engine.ask(&format!("{THREE_KICKS}\nsetoption name Rules value kicks=four"));
    assert_error(&replies[0], &["four", "five", "three"]);
    assert_eq!(engine.ask("moves f3>e3"), ["moves"]);
}

#[test]
fn a_refused_turn_names_the_switch_that_allows_it() {
    let replies = Engine::new().ask(&format!("{THREE_KICKS}\nposition startpos moves f3>e3:s"));
    assert_error(&replies[0], &["ply 1", "legal with kicks=five"]);
}

#[test]
fn a_game_that_new_rules_refuse_is_not_searched_until_they_change_back() {
    let mut engine = Engine::new();
    assert_eq!(engine.ask(&format!("position startpos moves f3>e3:s\n{THREE_KICKS}")), [""; 0]);
    let replies = engine.ask("go depth 1");
    assert_error(&replies[0], &["Rules", "f3>e3:s"]);
    assert_eq!(replies[1..], [NO_BEST_MOVE]);
    assert_eq!(engine.ask("setoption name Rules value 1\nquery p1turn"), ["response false"]);
}

#[test]
fn a_question_waits_for_rules_that_wait() {
    let script = format!("go movetime 200\n{THREE_KICKS}\nmoves f3>e3");
    assert_eq!(Engine::new().run(&script)[1..], ["moves"]);
}

fn nothing_learnt_under_one_set_passes_to_another(mut engine: Engine) {
    let go = format!("{SIDEWAYS_SHOT}\ngo nodes 2000");
    assert_eq!(engine.search(&go).turn(), "e10*e14#");
    assert_ne!(engine.search(&format!("{THREE_KICKS}\n{go}")).turn(), "e10*e14#");
}
