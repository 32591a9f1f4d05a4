//! What waits for a search, what stops it, and what is answered while it runs.

use crate::client::{Engine, GO_FOR_AN_HOUR, assert_legal};
use crate::positions::{BLACKS_GOAL_AT_HAND, BLACKS_SHOT, GOAL_AT_HAND, SHOT, START};

under_both_searches!(
    each_go_of_one_write_is_answered_in_order_for_its_own_position,
    stop_ends_queued_searches_too,
    stop_and_ponderhit_do_nothing_while_idle,
    changes_wait_for_a_bounded_search,
    changes_stop_an_endless_search,
    a_queued_endless_search_is_stopped_by_what_follows_it,
    questions_are_answered_during_a_search,
    questions_wait_for_the_position_before_them,
    asides_leave_an_endless_search_running,
    ponderhit_makes_a_search_bounded,
    ponderhit_without_a_limit_leaves_a_search_endless,
    ponderhit_reaches_a_queued_search,
    isready_after_stop_follows_the_bestmove,
    an_endless_search_holds_back_a_goal,
);

fn each_go_of_one_write_is_answered_in_order_for_its_own_position(engine: Engine) {
    let round = format!(
        "position fen {GOAL_AT_HAND}\ngo ponder\nstop\n\
         position fen {BLACKS_GOAL_AT_HAND}\ngo depth 2\n"
    );
    let answers = [format!("bestmove {SHOT}"), format!("bestmove {BLACKS_SHOT}")];
    assert_eq!(engine.run(&round.repeat(50)), vec![answers; 50].concat());
}

fn stop_ends_queued_searches_too(engine: Engine) {
    let lines = engine.run(&format!("{GO_FOR_AN_HOUR}\n{GO_FOR_AN_HOUR}\n{GO_FOR_AN_HOUR}\nstop"));
    assert_eq!(lines.len(), 3);
    for line in lines {
        assert_legal(&line, START);
    }
}

fn stop_and_ponderhit_do_nothing_while_idle(mut engine: Engine) {
    assert_eq!(engine.ask("stop\nponderhit"), [""; 0]);
    engine.send("stop\nponderhit\ngo ponder depth 1");
    engine.assert_still_searching();
    engine.search("stop").assert_legal_in(START);
}

fn changes_wait_for_a_bounded_search(mut engine: Engine) {
    engine.send(&format!(
        "{GO_FOR_AN_HOUR}\nsetoption name Hash value 2\nucinewgame\n\
         position fen {GOAL_AT_HAND}\ngo depth 1"
    ));
    engine.assert_still_searching();
    engine.search("stop").assert_legal_in(START);
    assert_eq!(engine.next_search().turn(), SHOT);
}

fn changes_stop_an_endless_search(mut engine: Engine) {
    for go in ["go infinite", "go ponder movetime 1", "go"] {
        for change in ["position startpos", "setoption name Hash value 2", "ucinewgame"] {
            engine.search(&format!("{go}\n{change}")).assert_legal_in(START);
        }
        engine.search(&format!("{go}\ngo depth 1")).assert_legal_in(START);
        engine.next_search().assert_legal_in(START);
    }
}

fn a_queued_endless_search_is_stopped_by_what_follows_it(mut engine: Engine) {
    engine.send(&format!("go movetime 30\ngo infinite\nposition fen {GOAL_AT_HAND}\ngo depth 1"));
    engine.next_search().assert_legal_in(START);
    engine.next_search().assert_legal_in(START);
    assert_eq!(engine.next_search().turn(), SHOT);
}

fn questions_are_answered_during_a_search(mut engine: Engine) {
    engine.send(&format!("{GO_FOR_AN_HOUR}\nsetoption name Hash value 2\ngo depth 1"));
    let mut lines = engine.ask("fen\nquery p1turn\nmoves e3-e4\npreview f3>e3");
    lines.retain(|line| !line.starts_with("info depth"));
    assert_eq!(lines[..3], [&format!("fen {START}"), "response true", "moves e3-e4"]);
    assert!(lines[3].starts_with("preview ") && lines.len() == 4);
}

fn questions_wait_for_the_position_before_them(mut engine: Engine) {
    engine.send(&format!("{GO_FOR_AN_HOUR}\nposition fen {GOAL_AT_HAND}\ngo infinite\nfen"));
    engine.assert_still_searching();
    let lines = engine.run("stop");
    assert_legal(&lines[0], START);
    assert_eq!(lines[1..], [format!("fen {GOAL_AT_HAND}"), format!("bestmove {SHOT}")]);
}

fn asides_leave_an_endless_search_running(mut engine: Engine) {
    engine.send("go infinite\nnonsense\neval");
    let lines = engine.until("eval");
    assert!(lines.iter().any(|line| line.contains("nonsense")));
    engine.assert_still_searching();
}

fn ponderhit_makes_a_search_bounded(mut engine: Engine) {
    engine.send("go ponder movetime 1");
    engine.assert_still_searching();
    engine.search("ponderhit").assert_legal_in(START);

    engine.send("go ponder movetime 3600000\nponderhit\nposition startpos");
    engine.assert_still_searching();
}

fn ponderhit_without_a_limit_leaves_a_search_endless(mut engine: Engine) {
    engine.send(&format!("position fen {GOAL_AT_HAND}\ngo ponder\nponderhit"));
    engine.assert_still_searching();
    assert_eq!(engine.search("stop").turn(), SHOT);
}

fn ponderhit_reaches_a_queued_search(mut engine: Engine) {
    engine.search("go movetime 30\ngo ponder depth 1\nponderhit").assert_legal_in(START);
    engine.next_search().assert_legal_in(START);
}

fn isready_after_stop_follows_the_bestmove(mut engine: Engine) {
    assert_legal(engine.ask("go infinite\nstop").last().unwrap(), START);
}

fn an_endless_search_holds_back_a_goal(mut engine: Engine) {
    for go in ["go infinite", "go ponder wtime 1000"] {
        engine.send(&format!("position fen {GOAL_AT_HAND}\n{go}"));
        engine.until("info depth");
        // It waits for `stop` without spinning.
        engine.await_that(Engine::is_idle);
        engine.assert_still_searching();
        assert_eq!(engine.search("stop").turn(), SHOT);
    }
}
