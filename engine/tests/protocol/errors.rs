//! Whatever is wrong gets one error line, and the answer that the client is waiting for.

use crate::client::{Engine, NO_BEST_MOVE, assert_error};
use crate::positions::{GOAL_AT_HAND, SHOT, START};

under_both_searches!(a_refused_position_spoils_go_until_it_is_mended);

#[test]
fn anything_wrong_gets_one_line_that_names_the_token() {
    let mut engine = Engine::new();
    for (line, words) in [
        ("castle now", &["castle", "unknown command"][..]),
        ("setoption Hash 3", &["Hash", "name"]),
        ("setoption name Hash value lots", &["Hash", "lots", "number"]),
        ("debug maybe", &["maybe"]),
        ("preview", &["preview"]),
        ("preview e3-f6", &["e3-f6", "diagonal"]),
        ("position", &["startpos"]),
        ("position startpos e3-e5", &["e3-e5", "moves"]),
        ("position startpos moves e3-e5 e8-e99", &["ply 2", "e8-e99"]),
        ("position startpos moves b6-a6 b9-a9 e3-f6", &["ply 3", "e3-f6", "diagonal"]),
        ("position fen 10/10 w e5", &["10/10", "rows"]),
        ("position fen 4P5/10/10/10/10/10/10/10/10/10/10/10/10/10 w e5", &["e1", "goal"]),
    ] {
        let replies = engine.ask(line);
        assert_eq!(replies.len(), 1, "{line}: {replies:?}");
        assert_error(&replies[0], words);
    }
}

#[test]
fn an_error_stays_short_and_free_of_control_characters() {
    let mut engine = Engine::new();
    let junk = "\u{1b}[2J".repeat(10_000);
    for start in ["", "go ", "position fen ", "position startpos moves ", "setoption name "] {
        let error = &engine.ask(&format!("{start}{junk}"))[0];
        assert_error(error, &[]);
        assert!(error.len() < 1000 && !error.contains(char::is_control), "{error:?}");
    }
}

#[test]
fn go_with_a_bad_argument_gives_the_error_and_no_turn() {
    let mut engine = Engine::new();
    for (arguments, token) in [
        ("depth deep", "deep"),
        ("depth", "depth"),
        ("depth -1", "-1"),
        ("nodes 99999999999999999999999", "99999999999999999999999"),
        ("movetime 1.5", "1.5"),
        ("sideways", "sideways"),
        ("infinite searchmoves e3-f6", "e3-f6"),
        ("searchmoves nonsense depth 1", "nonsense"),
        ("perft many", "many"),
        ("perft 4000000000", "4000000000"),
    ] {
        let replies = engine.ask(&format!("go {arguments}"));
        assert_error(&replies[0], &[token]);
        assert_eq!(replies[1..], [NO_BEST_MOVE]);
    }
}

fn a_refused_position_spoils_go_until_it_is_mended(mut engine: Engine) {
    let spoil = |engine: &mut Engine| {
        engine.ask("position startpos moves e3-f6");
        for go in ["go depth 1", "go infinite", "go perft 1"] {
            let replies = engine.ask(go);
            assert_error(&replies[0], &["position"]);
            assert_eq!(replies[1..], [NO_BEST_MOVE]);
        }
    };
    spoil(&mut engine);
    assert_eq!(engine.search(&format!("position fen {GOAL_AT_HAND}\ngo depth 1")).turn(), SHOT);
    spoil(&mut engine);
    engine.search("ucinewgame\ngo depth 1").assert_legal_in(START);
}

#[test]
fn a_query_after_a_refused_position_gets_exactly_one_response() {
    let mut engine = Engine::new();
    engine.ask("position startpos moves e3-e5\nposition startpos moves e3-f6");
    assert_eq!(
        engine.ask("query gameover\nquery result\nquery reason\nquery p1turn"),
        ["response true", "response none", "response none", "response false"]
    );
}

#[test]
fn a_query_without_an_answer_gets_the_error_and_a_response() {
    let mut engine = Engine::new();
    for query in ["query", "query weather", "query offside", "query offside z9"] {
        let replies = engine.ask(query);
        assert_error(&replies[0], &[]);
        assert_eq!(replies[1..], ["response none"]);
    }
}

#[test]
fn nothing_describes_the_position_before_a_refused_one() {
    let mut engine = Engine::new();
    engine.ask("position fen nonsense");
    for (line, then) in [("fen", &[][..]), ("d", &[]), ("eval", &[]), ("moves", &["moves"])] {
        let replies = engine.ask(line);
        assert_error(&replies[0], &["refused"]);
        assert_eq!(replies[1..], *then);
    }
}

#[test]
fn unknown_words_are_skipped_as_uci_asks() {
    let mut engine = Engine::new();
    engine.send("joho isready");
    assert_eq!(engine.until("readyok"), ["readyok"]);
    let search = engine.search("go depth 2 foo 3");
    assert_eq!(search.0[0], "info string skipped `foo 3`, unknown to `go`");
    assert_eq!(search.last_info().depth, Some(2));
    search.assert_legal_in(START);
}

#[test]
fn pondering_on_a_shot_holds_the_answer() {
    let mut engine = Engine::new();
    for end in ["stop", "ponderhit"] {
        engine.send(&format!("position fen {GOAL_AT_HAND} moves {SHOT}\ngo ponder movetime 1"));
        engine.assert_still_searching();
        assert_eq!(engine.search(end).0, [NO_BEST_MOVE]);
    }
}
