//! `taka solve`.

use serde_json::{Value, json};
use taka_movegen::Position;
use taka_protocol::tmn::{Tmn, read_turn};

use crate::{GOAL_AT_HAND, errors, known_goals, output, taka};

fn solved(position: &str, within: u32) -> Value {
    let within = within.to_string();
    output(&["solve", "--json", "--fen", position, "--within", &within], "").parse().unwrap()
}

fn words(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|turn| turn.as_str().unwrap()).collect()
}

#[test]
fn the_shortest_goal_is_found_with_a_line_that_scores_and_no_shorter_one() {
    for (fen, length) in known_goals().take(10) {
        let report = solved(fen, 3);
        assert_eq!(report["goal_in"], length, "{fen}");
        let line = words(&report["line"]);
        assert_eq!(line.len(), 2 * length as usize - 1);
        assert!(words(&report["turns"]).contains(&line[0]));
        let start: Position = fen.parse().unwrap();
        let end =
            line.iter().fold(start, |at, turn| at.play_unchecked(read_turn(&at, turn).unwrap()));
        assert_eq!(end.winner(), Some(start.side_to_play()));
        assert_eq!(solved(fen, length - 1), json!({"goal_in": null, "turns": [], "line": []}));
    }
}

#[test]
fn every_winning_first_turn_is_listed_in_byte_order() {
    for (fen, _) in known_goals().filter(|&(_, length)| length == 2).take(8) {
        let position: Position = fen.parse().unwrap();
        let cannot_defend = |after: Position| {
            after
                .turns()
                .iter()
                .all(|&reply| !reply.is_goal() && after.play_unchecked(reply).has_goal())
        };
        let turns = position.turns();
        let winners = turns.iter().filter(|&&turn| cannot_defend(position.play_unchecked(turn)));
        let mut winners: Vec<_> = winners.map(|&turn| Tmn(turn).to_string()).collect();
        winners.sort();
        assert_eq!(words(&solved(fen, 2)["turns"]), winners, "{fen}");
    }
}

#[test]
fn people_are_told_in_words() {
    assert_eq!(
        output(&["solve", "--fen", GOAL_AT_HAND], ""),
        "White forces a goal in 1.\nFirst turns: e10*e14#\nMain line: e10*e14#\n"
    );
    let start = Position::start().to_string();
    assert_eq!(
        output(&["solve", "--fen", &start, "--within", "2"], ""),
        "White has no forced goal in 2 or fewer turns.\n"
    );
}

#[test]
fn a_long_proof_tells_its_progress_apart_from_an_answer_that_threads_do_not_change() {
    let fen = "10/8P1/3pP4p/2P2G2P1/10/1P3P3P/10/10/9p/1p4p3/2p1p1p2P/3P6/4p3P1/3g4p1 w j9:n,i13:n";
    let [alone, together] = ["1", "64"].map(|threads| {
        let call = taka(&["solve", "--fen", fen, "--within", "9", "--threads", threads], "");
        assert_eq!(errors(&call), "None in 4 or fewer. Trying 5.\nNone in 5 or fewer. Trying 6.\n");
        String::from_utf8(call.success().get_output().stdout.clone()).unwrap()
    });
    assert!(alone.starts_with("White forces a goal in 6.\nFirst turns: e3-e4\n"), "{alone}");
    assert_eq!(together, alone);
}

#[test]
fn a_bad_position_is_bad_data_and_a_bad_length_a_wrong_call() {
    assert!(errors(&taka(&["solve", "--fen", "10/10 w e5"], "").code(1)).contains("rows"));
    for within in ["0", "4000000000"] {
        taka(&["solve", "--fen", GOAL_AT_HAND, "--within", within], "").code(2);
    }
}
