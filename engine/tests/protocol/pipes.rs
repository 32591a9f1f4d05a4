//! Input and output that end, and bytes of all kinds.

use std::io::Write;

use crate::client::{
    Engine, GO_FOR_AN_HOUR, NO_BEST_MOVE, assert_error, assert_legal, assert_quiet_exit, spawn,
};
use crate::positions::{GOAL_AT_HAND, SHOT, START};

under_both_searches!(
    at_the_end_of_input_bounded_searches_finish,
    at_the_end_of_input_an_endless_search_stops,
    quit_lets_every_earlier_command_be_answered,
);

const LINE_LIMIT: usize = 16 << 20;

fn at_the_end_of_input_bounded_searches_finish(mut engine: Engine) {
    let nodes = engine.search("go nodes 3000").last_info().nodes;
    engine.send(&format!("ucinewgame\ngo nodes 3000\nposition fen {GOAL_AT_HAND}\ngo depth 1"));
    engine.close_input();
    assert_eq!(engine.next_search().last_info().nodes, nodes);
    assert_eq!(engine.last_words(), [format!("bestmove {SHOT}")]);
}

fn at_the_end_of_input_an_endless_search_stops(engine: Engine) {
    let lines = engine.run("go movetime 20\ngo infinite");
    assert_eq!(lines.len(), 2);
    assert_legal(&lines[1], START);
}

fn quit_lets_every_earlier_command_be_answered(mut engine: Engine) {
    engine.send(&format!("{GO_FOR_AN_HOUR}\ngo perft 2\nucinewgame\ngo infinite\nquit\nfen"));
    let lines = engine.last_words();
    let [first, .., total, second] = &lines[..] else { panic!("{lines:?}") };
    assert_legal(first, START);
    assert_eq!(total, "Nodes searched: 168614");
    assert_legal(second, START);
}

#[test]
fn closed_output_is_a_quiet_exit() {
    for line in ["uci", "go infinite", "go perft 3", "setoption name Search value mcts\ngo"] {
        let mut child = spawn();
        child.stdout = None;
        // The input stays open, so that only the failed write can end the program.
        let mut input = child.stdin.take().unwrap();
        input.write_all(format!("{line}\n").as_bytes()).unwrap();
        assert_quiet_exit(&mut child);
    }
}

#[test]
fn odd_bytes_are_read_as_meant() {
    let mut engine = Engine::new();
    engine.write(b"\xef\xbb\xbfisready\r\n\r\n \t \n\tposition\t startpos  moves\rfen \xff\n");
    engine.write(b"position startpos moves\xa0e3-e5\n\xfe\xffquery p1turn");
    engine.close_input();
    assert_eq!(engine.last_words(), ["readyok", &format!("fen {START}"), "response false"]);
}

#[test]
fn stray_bytes_are_never_taken_out_of_a_number() {
    let mut engine = Engine::new();
    engine.write(b"\xff\xfe\ngo depth 1\xff0\n");
    let lines = engine.ask("");
    assert_error(&lines[0], &["unknown command"]);
    assert_error(&lines[1], &["depth"]);
    assert_eq!(lines[2..], [NO_BEST_MOVE]);
}

#[test]
fn a_line_past_the_limit_is_refused_and_skipped() {
    let mut engine = Engine::new();
    let padded = |length: usize| format!("position{}startpos", " ".repeat(length - 16));
    assert_eq!(engine.ask(&padded(LINE_LIMIT)), [""; 0]);
    let lines = engine.ask(&format!("{}\ngo depth 1", padded(LINE_LIMIT + 1)));
    assert_error(&lines[0], &["16 MiB"]);
    assert_error(&lines[1], &["position"]);
    assert_eq!(lines[2..], [NO_BEST_MOVE]);
}
