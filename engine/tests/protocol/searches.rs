//! Limits, positions and lines of play.

use std::collections::HashSet;
use std::time::Duration;

use taka_movegen::Position;
use taka_protocol::uci::{Info, Score};

use crate::client::{Engine, NO_BEST_MOVE, Search};
use crate::positions::{
    BUSIEST, GOAL_AT_HAND, GOAL_IN_TWO, NO_TURN, SHOT, START, THERE_AND_BACK, TWO_TURNS,
};

under_both_searches!(
    info_has_every_field_with_the_line_last,
    there_is_no_turn_after_a_goal_or_without_a_legal_one,
    a_drawn_position_still_gets_a_turn,
    zero_is_a_limit_and_a_goal_is_taken_even_so,
    huge_limits_are_no_trouble,
    the_clock_bounds_a_search_whatever_comes_later,
    a_long_game_works,
    the_position_with_the_most_turns_works,
    searchmoves_narrows_the_choice,
    mate_gives_the_length_of_a_forced_goal,
    multipv_lines_are_distinct_and_ranked_whenever_they_are_stopped,
    multipv_above_the_number_of_turns_gives_each_once,
    a_new_game_searches_as_a_fresh_process_does,
);

#[test]
fn a_bound_from_a_search_that_was_cut_short_is_marked() {
    let position = "10/10/2P4P2/2P3P3/3P4p1/10/1pP1P3P1/2p1p2p2/10/6p1P1/2p4p2/2P2p4/3p6/6g3 w i5:w,i10:n 0 14";
    let mut engine = Engine::new();
    for nodes in (2_000..=20_000).step_by(500) {
        let search =
            engine.search(&format!("ucinewgame\nposition fen {position}\ngo nodes {nodes}"));
        let last = search.0.iter().rfind(|line| line.starts_with("info depth")).unwrap();
        let has_replies = last.split_once(" pv ").unwrap().1.contains(' ');
        assert!(has_replies != last.contains(" lowerbound "), "{last}");
    }
}

fn info_has_every_field_with_the_line_last(mut engine: Engine) {
    let search = engine.search("go nodes 2000");
    let keys = ["depth", "seldepth", "multipv", "score", "nodes", "nps", "hashfull", "time", "pv"];
    let words = search.0[0].split(' ');
    assert_eq!(words.filter(|word| keys.contains(word)).collect::<Vec<_>>(), keys);
    assert_ranked(&search, START, 1);
}

fn there_is_no_turn_after_a_goal_or_without_a_legal_one(mut engine: Engine) {
    for setup in [&format!("{GOAL_AT_HAND} moves {SHOT}"), NO_TURN] {
        for go in ["go depth 3", "go infinite"] {
            assert_eq!(engine.ask(&format!("position fen {setup}\n{go}")), [NO_BEST_MOVE]);
        }
    }
}

fn a_drawn_position_still_gets_a_turn(mut engine: Engine) {
    let repeated = format!("position startpos moves {}", THERE_AND_BACK.repeat(2));
    let stale = format!("position fen {}", START.replace(" 0 1", " 50 30"));
    for setup in [repeated, stale] {
        engine.search(&format!("{setup}\ngo nodes 500")).assert_legal_in(START);
    }
}

fn zero_is_a_limit_and_a_goal_is_taken_even_so(mut engine: Engine) {
    for limit in [
        "movetime 0",
        "nodes 0",
        "depth 0",
        "mate 0",
        "wtime 1 btime 1",
        "wtime 0 btime 0",
        "wtime -50 btime 3600000",
        "wtime 0 movestogo 0",
        "btime 3600000 winc 3600000",
        "p1time 1 p2time 3600000 p1inc 0 p2inc 3600000",
    ] {
        engine.search(&format!("position startpos\ngo {limit}")).assert_legal_in(START);
        let search = engine.search(&format!("position fen {GOAL_AT_HAND}\ngo {limit}"));
        assert_eq!(search.turn(), SHOT, "{limit}");
    }
}

fn huge_limits_are_no_trouble(mut engine: Engine) {
    let (long, many) = (u64::MAX, u32::MAX);
    for limit in [
        format!("wtime {long} winc {long} movestogo {many}"),
        format!("wtime {long} winc {long} movestogo 1"),
        format!("movetime {long} depth {many}"),
    ] {
        engine.search(&format!("go nodes 100 {limit}")).assert_legal_in(START);
    }
    engine.search(&format!("go mate {many} nodes {long}\nstop")).assert_legal_in(START);
}

/// The overhead leaves 10 ms. Nodes measure that, since a busy machine can only make them fewer.
fn the_clock_bounds_a_search_whatever_comes_later(mut engine: Engine) {
    const NODES_OF_A_LONGER_SEARCH: u64 = 200_000;
    engine.ask("setoption name Move Overhead value 10000");
    for clock in ["wtime 10010 winc 5000000", "wtime 10010 movestogo 1"] {
        let search = engine.search(&format!("go {clock}"));
        search.assert_legal_in(START);
        assert!(search.last_info().nodes.unwrap() < NODES_OF_A_LONGER_SEARCH, "{clock}");
    }
}

fn a_long_game_works(mut engine: Engine) {
    let setup = format!("position startpos moves {}", THERE_AND_BACK.repeat(1250));
    assert_eq!(
        engine.ask(&format!("{setup}\nfen")),
        [format!("fen {}", START.replace(" 0 1", " 5000 2501"))]
    );
    engine.search("go nodes 2000").assert_legal_in(START);
}

fn the_position_with_the_most_turns_works(mut engine: Engine) {
    let moves = engine.ask(&format!("position fen {BUSIEST}\nmoves"));
    assert_eq!(moves[0].split(' ').skip(1).count(), 1270);
    engine.search("go nodes 5000").assert_legal_in(BUSIEST);
}

fn searchmoves_narrows_the_choice(mut engine: Engine) {
    engine.ask("setoption name MultiPV value 5");
    let search = engine.search("go searchmoves B6-A5 i6-j5 b6-a5 nodes 500");
    assert!(["b6-a5", "i6-j5"].contains(&search.turn()));
    assert_ranked(&search, START, 2);
}

fn mate_gives_the_length_of_a_forced_goal(mut engine: Engine) {
    let search = engine.search(&format!("position fen {GOAL_IN_TWO}\ngo mate 3"));
    assert_eq!(search.last_info().score, Some(Score::GoalIn(2)));
    engine.search("position startpos\ngo mate 1").assert_legal_in(START);
}

fn multipv_lines_are_distinct_and_ranked_whenever_they_are_stopped(mut engine: Engine) {
    engine.ask("setoption name MultiPV value 4");
    for milliseconds in [0, 1, 3, 10, 30] {
        engine.send("go infinite");
        std::thread::sleep(Duration::from_millis(milliseconds));
        assert_ranked(&engine.search("stop"), START, 4);
    }
}

fn multipv_above_the_number_of_turns_gives_each_once(mut engine: Engine) {
    engine.ask(&format!("setoption name MultiPV value 10\nposition fen {TWO_TURNS}"));
    assert_ranked(&engine.search("go nodes 2000"), TWO_TURNS, 2);
}

fn a_new_game_searches_as_a_fresh_process_does(mut engine: Engine) {
    let mut findings = |lines: &str| {
        let Info { nodes, score, pv, .. } = engine.search(lines).last_info();
        (nodes, score, pv)
    };
    let fresh = findings("go nodes 3000");
    findings("position startpos moves e3-e5\ngo nodes 3000");
    assert_eq!(findings("ucinewgame\ngo nodes 3000"), fresh);
    assert_eq!(findings("setoption name Clear Hash\ngo nodes 3000"), fresh);
}

/// Checks that every line is legal, and that the last `count` are the ranking behind `bestmove`.
fn assert_ranked(search: &Search, position: &str, count: usize) {
    let infos = search.infos();
    for info in &infos {
        info.pv.iter().fold(position.parse::<Position>().unwrap(), |position, turn| {
            position.play_unchecked(turn.resolve(&position).unwrap())
        });
    }
    let ranking = &infos[infos.len().saturating_sub(count)..];
    assert!(ranking.iter().map(|info| info.multipv.unwrap() as usize).eq(1..=count), "{search:#?}");
    let first_turns: HashSet<_> = ranking.iter().map(|info| info.pv[0].to_string()).collect();
    assert_eq!(first_turns.len(), count, "{search:#?}");
    assert!(ranking.iter().rev().is_sorted_by_key(|info| info.score.unwrap()), "{search:#?}");
    assert_eq!(ranking[0].pv[0].to_string(), search.turn());
}
