//! `taka merge`

use crate::{Folder, SAMPLE, pipe, self_play_game};

/// The games with these numbers, as a shard has them.
fn shard(rounds: &[u64]) -> String {
    rounds.iter().copied().map(self_play_game).collect()
}

/// As the single run has them.
fn run(rounds: &[u64]) -> String {
    shard(rounds).replace("[Shard \"1/2\"]\n", "")
}

#[test]
fn shards_in_any_order_give_the_single_run() {
    let (a, b, c) = (shard(&[1, 4, 7]), shard(&[2, 5]), shard(&[3, 6]));
    let folder = Folder::with(&[("a", &a), ("b", &b), ("c", &c), ("empty", "")]);
    assert_eq!(folder.run("merge c empty a b --games 7").clean(), run(&[1, 2, 3, 4, 5, 6, 7]));
}

#[test]
fn one_stream_in_any_order_is_sorted() {
    let all: Vec<u64> = (1..=1100).collect();
    let shuffled: Vec<u64> = all.iter().map(|round| round * 337 % 1100 + 1).collect();
    assert!(pipe("merge -", shard(&shuffled)).clean() == run(&all));
}

#[test]
fn missing_games_are_named_and_the_rest_written() {
    let ran = pipe("merge - --games 9", shard(&[2, 3, 7, 8]));
    ran.assert_failed(1, "5 games missing: 1, 4-6, 9\n");
    assert_eq!(ran.out, run(&[2, 3, 7, 8]));
}

#[test]
fn the_list_of_missing_games_stays_short() {
    let ran = pipe("merge -", shard(&(1..=100).map(|half| 2 * half).collect::<Vec<_>>()));
    ran.assert_failed(1, "100 games missing: 1, 3, 5, ");
    ran.assert_failed(1, ", 39, ...\n");
    pipe("merge -", shard(&[1, u64::MAX])).assert_failed(1, &format!(": 2-{}\n", u64::MAX - 1));
}

#[test]
fn a_doubled_game_is_named_and_written_once() {
    let folder = Folder::with(&[("a", &shard(&[1, 2])), ("b", &shard(&[2, 3]))]);
    let ran = folder.run("merge a b");
    ran.assert_failed(1, "b:1:1: game 1: game 2 of the run is doubled");
    assert_eq!(ran.out, run(&[1, 2, 3]));
}

#[test]
fn a_shard_that_an_editor_has_trimmed_loses_no_game() {
    let archive = shard(&[1, 2]);
    assert_eq!(pipe("merge - --games 2", &archive[..archive.len() - 1]).clean(), run(&[1, 2]));
}

#[test]
fn a_game_that_may_be_torn_is_left_out() {
    let archive = shard(&[1, 2]);
    // The first half of the last one-two, and a last line that is missing.
    for torn_at in [",d11*d14#", "7. j11>d11"] {
        let ran = pipe("merge - --games 2", &archive[..archive.rfind(torn_at).unwrap()]);
        ran.assert_failed(1, "game 2: it may be cut short");
        ran.assert_failed(1, "1 game missing: 2\n");
        assert_eq!(ran.out, run(&[1]));
    }
}

#[test]
fn shards_of_two_runs_are_refused_before_anything_is_written() {
    let other = shard(&[2]).replace("[Seed \"7\"]", "[Seed \"8\"]");
    let folder = Folder::with(&[("a", &shard(&[1])), ("b", &other)]);
    folder
        .run("merge a b --out all")
        .assert_failed(1, "another run: Seed is \"8\" here and \"7\" in a");
    assert!(!folder.path("all").exists());
}

#[test]
fn games_that_have_no_place_in_the_run_are_named() {
    pipe("merge -", SAMPLE.replace("[Seed \"7\"]\n", ""))
        .assert_failed(1, "game 2: it has no Round");
    pipe("merge - --games 1", shard(&[1, 2]))
        .assert_failed(1, "game 2 of the run is beyond --games 1");
    pipe("merge -", "").assert_failed(1, "no game to merge");
}
