//! The commands that describe the position.

use crate::client::Engine;
use crate::positions::{
    BLACKS_GOAL_AT_HAND, BLACKS_SHOT, GOAL_AT_HAND, NO_TURN, SHOT, START, START_TURNS,
    THERE_AND_BACK,
};

fn legal_turns(engine: &mut Engine, prefix: &str) -> Vec<String> {
    let [line] = &engine.ask(&format!("moves {prefix}"))[..] else { panic!("not one line") };
    line.split(' ').skip(1).map(str::to_owned).collect()
}

#[test]
fn moves_lists_the_legal_turns_in_byte_order() {
    let turns = legal_turns(&mut Engine::new(), "");
    assert_eq!(turns.len(), START_TURNS);
    assert!(turns.is_sorted());
}

#[test]
fn a_prefix_does_not_end_inside_a_number() {
    let mut engine = Engine::new();
    engine.ask("position startpos moves e3-e5");
    assert_eq!(engine.ask("moves e1"), ["moves"]);
    assert_eq!(legal_turns(&mut engine, "E12:"), ["e12:e", "e12:s", "e12:w"]);
    assert_eq!(legal_turns(&mut engine, "Gb@e1"), [""; 0]);
    assert_eq!(legal_turns(&mut engine, "Gb@e14"), ["Gb@e14"]);
}

#[test]
fn a_new_game_goes_back_to_the_start() {
    for new_game in ["ucinewgame", "uginewgame"] {
        let lines =
            Engine::new().ask(&format!("position fen {GOAL_AT_HAND}\nfen\n{new_game}\nfen"));
        assert_eq!(lines, [format!("fen {GOAL_AT_HAND}"), format!("fen {START}")]);
    }
}

#[test]
fn queries_tell_each_ending() {
    let mut engine = Engine::new();
    let twice = THERE_AND_BACK.repeat(2);
    let one_short_of_fifty = START.replace(" 0 1", " 49 30");
    for (setup, answers) in [
        ("startpos".to_owned(), "true false none none"),
        (format!("fen {GOAL_AT_HAND} moves {SHOT}"), "false true p1win goal"),
        (format!("fen {BLACKS_GOAL_AT_HAND} moves {BLACKS_SHOT}"), "true true p2win goal"),
        (format!("startpos moves {twice}"), "true true draw repetition"),
        (format!("startpos moves {twice} e3-e5"), "false false none none"),
        (format!("fen {one_short_of_fifty} moves e3-e5"), "false true draw fifty"),
        (format!("fen {NO_TURN}"), "true true draw noturn"),
    ] {
        let queries = "query p1turn\nquery gameover\nquery result\nquery reason";
        let expected: Vec<_> = answers.split(' ').map(|word| format!("response {word}")).collect();
        assert_eq!(engine.ask(&format!("position {setup}\n{queries}")), expected, "{setup}");
    }
}

#[test]
fn offside_gives_the_last_onside_row_and_who_is_beyond_it() {
    let mut engine = Engine::new();
    engine.ask("position fen 10/10/10/10/10/10/4P5/4p5/10/4p1pP2/P9/10/10/10 w e7:s 0 1");
    assert_eq!(
        engine.ask("query offside e7\nquery offside a11"),
        ["response 10 a11", "response 11"]
    );
}

#[test]
fn preview_shows_an_opening_step_and_changes_nothing() {
    let lines = Engine::new().ask("preview f3>e3\nfen");
    assert!(lines[0].starts_with("preview ") && lines[0].contains(" e3:e,e12:n"), "{lines:?}");
    assert_eq!(lines[1], format!("fen {START}"));
}

#[test]
fn people_get_a_drawing_a_score_and_help() {
    let mut engine = Engine::new();
    assert!(engine.ask("d").contains(&"  3  .  .  .  .  W  Wv .  .  .  . ".to_owned()));
    assert!(engine.ask("eval")[0].starts_with("eval cp "));
    assert!(engine.ask("help").iter().any(|line| line.contains("go perft")));
}

#[test]
fn debugging_names_the_position_of_each_search() {
    let mut engine = Engine::new();
    let remark = format!("info string position {START}");
    assert_eq!(engine.search("debug on\ngo depth 1").0[0], remark);
    assert_ne!(engine.search("debug off\ngo depth 1").0[0], remark);
}
