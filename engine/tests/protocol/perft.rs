//! `go perft`.

use crate::client::Engine;
use crate::positions::{GOAL_AT_HAND, SHOT, START_TURNS};

#[test]
fn each_turn_has_its_count_in_byte_order_and_then_comes_the_total() {
    let mut lines = Engine::new().ask("go perft 2");
    assert_eq!(lines.pop().unwrap(), "Nodes searched: 168614");
    let shares: Vec<_> = lines.iter().map(|line| line.split_once(": ").unwrap()).collect();
    assert_eq!(shares.len(), START_TURNS);
    assert!(shares.is_sorted());
    assert_eq!(shares.iter().map(|(_, count)| count.parse::<u32>().unwrap()).sum::<u32>(), 168_614);
}

#[test]
fn depth_zero_counts_one_and_a_finished_game_none() {
    let script = format!("go perft 0\nposition fen {GOAL_AT_HAND} moves {SHOT}\ngo perft 3");
    assert_eq!(Engine::new().run(&script), ["Nodes searched: 1", "Nodes searched: 0"]);
}

#[test]
fn a_stopped_perft_gives_a_remark_in_place_of_the_total() {
    let lines = Engine::new().run("go perft 9\ngo perft 1\nstop");
    assert_eq!(lines, ["info string perft stopped"; 2]);
}
