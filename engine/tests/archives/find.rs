//! `taka find`

use serde_json::json;

use crate::{Folder, ILLEGAL, Ran, SAMPLE, game, mirrored_start, pipe};

fn numbers(ran: &Ran) -> Vec<u64> {
    let json = ran.json();
    json["games"].as_array().unwrap().iter().map(|game| game["game"].as_u64().unwrap()).collect()
}

fn club() -> String {
    [
        "[Round \"9\"]\n[Date \"2026.04.30\"]\n",
        &game("Ann", "Bob", "1. e3-e5 d10-d8 2. c4-c5", "1-0"),
        "[Round \"10\"]\n[Date \"2026-05-02\"]\n[Site \"Old Town\"]\n",
        &game("Bob", "Ann", "1. c4-c5 d10-d8 2. e3-e5 c11-c10", "1-0"),
        &game("Änne", "Annette", "1. f3~f4:s", "1/2-1/2"),
    ]
    .concat()
}

#[test]
fn each_condition_picks_its_games() {
    let cases: [(&str, &[u64]); 21] = [
        ("--player ann", &[1, 2]),
        ("--player ÄNNE", &[3]),
        ("--player Ann --player Annette", &[]),
        ("--white Bob", &[2]),
        ("--black Bob", &[1]),
        ("--winner Ann", &[1]),
        ("--loser Ann", &[2]),
        ("--result 1-0", &[1, 2]),
        ("--result draw", &[3]),
        ("--tag round>9", &[2]),
        ("--tag Date<2026.05", &[1]),
        ("--tag Date>=2026-05-02", &[2]),
        ("--tag Site~town", &[2]),
        ("--tag Round!=9", &[2, 3]),
        ("--tag Rules=1 --min-turns 3", &[1, 2]),
        ("--max-turns 3", &[1, 3]),
        ("--game 1,3", &[1, 3]),
        ("--opening F3-F4:S", &[3]),
        ("--action dribble", &[3]),
        ("--action dribble --invert", &[1, 2]),
        ("--action goal", &[]),
    ];
    for (flags, expected) in cases {
        assert_eq!(numbers(&pipe(&format!("find - --json {flags}"), club())), expected, "{flags}");
    }
}

#[test]
fn a_position_is_found_by_any_road_and_an_opening_by_its_own() {
    let mirrored = format!("{}1. f3-f5 g10-g8 2. h4-h5 *\n", mirrored_start());
    let folder = Folder::with(&[("a.tmn", &(club() + &mirrored))]);
    let opening = "1. e3-e5 d10-d8 2. c4-c5";
    let reached = folder.run_with("explore a.tmn --json --moves", opening).json();
    let position = reached["position"].as_str().unwrap();
    let find = |flags, last| numbers(&folder.run_with(&format!("find a.tmn --json {flags}"), last));
    assert_eq!(find("--position", position), [1, 2]);
    assert_eq!(find("--mirror --position", position), [1, 2, 4]);
    assert_eq!(find("--opening", opening), [1]);
    assert_eq!(find("--mirror --opening", opening), [1, 4]);
}

#[test]
fn a_goal_is_found_by_the_turn_that_scored() {
    let find = |kind| numbers(&pipe(&format!("find - --json --action {kind}"), SAMPLE));
    assert_eq!([find("goal"), find("one-two-goal"), find("shot-goal")], [&[1, 3][..], &[1], &[3]]);
    pipe("find - --action header", "").assert_failed(2, "pass-into-space");
}

#[test]
fn games_come_out_as_they_went_in() {
    assert_eq!(pipe("find -", SAMPLE).clean(), SAMPLE);
    let odd = "[white “Ann”]\r\n\r\n1.E3–E5 {solid}   d10-d8?! (1... c11-c10)\r\n\r\n";
    assert_eq!(pipe("find - --player Ann", format!("{odd}{SAMPLE}")).clean(), odd);
    let json = pipe("find - --json", odd).json();
    assert_eq!([&json["games"][0]["text"], &json["games"][0]["tags"]["White"]], [odd, "Ann"]);
}

#[test]
fn no_game_runs_into_the_next() {
    let texts = [
        "1. e3-e5",
        "[Site \"x\"]",
        "[White \"Ann\"]\n\n1. e3-e5 d10-d8 ; unclosed",
        "c4-c5 c11-c10\r\n",
        "Club night\n\n[Black \"Bob\"]\n1. e3-e5 *\n",
        "> 1. e3-e5 d10-d8\n",
    ];
    for (first, second) in texts.into_iter().flat_map(|first| texts.map(|second| (first, second))) {
        let folder = Folder::with(&[("a", first), ("b", second)]);
        let found = folder.run("find a b").out;
        assert_eq!(pipe("fmt -", &*found).out, folder.run("fmt a b").out, "{found:?}");
    }
}

#[test]
fn duplicates_are_dropped_and_mirrored_ones_if_asked() {
    let mirrored = mirrored_start();
    let archive =
        format!("1. e3-e5 *\n\n1. E3-E5 {{again}} 1-0\n\n{mirrored}1. f3-f5 *\n\n1. c4-c5");
    assert_eq!(numbers(&pipe("find - --json --unique", &*archive)), [1, 3, 4]);
    assert_eq!(numbers(&pipe("find - --json --unique --mirror", &*archive)), [1, 4]);
    assert_eq!(pipe("find - --unique --count", &*archive).clean(), "3\n");
    assert_eq!(
        pipe("find - --unique --count --json", archive).json(),
        json!({"found": 3, "read": 4})
    );
}

#[test]
fn a_broken_game_is_reported_even_if_it_would_not_match() {
    let ran = pipe("find - --json --player Bob", format!("{ILLEGAL}\n{}", club()));
    ran.assert_failed(1, "<stdin>:2:4: game 1");
    assert_eq!(numbers(&ran), [2, 3]);
    pipe("find - --tag Event", "").assert_failed(2, "as in Event=Cup");
}

/// Dates in three spellings, rounds with parts, and two games with the same turns.
fn season() -> String {
    let games = [
        ("2026.06.05", "1.2", "Ann", "Bob", "1. e3-e5 d10-d8"),
        ("2026-06-06", "1.10", "Cy", "Di", "1. e3-e5 d10-d8"),
        ("2026/9/1", "2.1", "Jos\u{e9}", "Cy", "1. c4-c5"),
        ("2026-10-02", "10.1", "Bob", "Jose\u{301}", "1. c4-c6"),
        ("2026-??-??", "Final", "Ann", "Di", ""),
        ("01/02/2026", "?", "Ann", "Di", ""),
    ];
    let text = |(date, round, white, black, turns)| {
        format!("[Date \"{date}\"]\n[Round \"{round}\"]\n{}", game(white, black, turns, "1-0"))
    };
    games.map(text).concat()
}

#[test]
fn dates_rounds_and_names_are_compared_as_what_they_are() {
    let cases: [(&str, &[u64]); 13] = [
        ("--tag Date>2026-9-30", &[4]),
        ("--tag Date<=2026-06", &[1, 2]),
        ("--tag Date>2026-06", &[3, 4]),
        ("--tag Date=2026-9-1", &[3]),
        ("--tag Date<2027", &[1, 2, 3, 4, 5]),
        ("--tag Round>1.2", &[2, 3, 4]),
        ("--tag Round<=1", &[1, 2]),
        ("--tag Round=1.1", &[]),
        ("--tag Round=final", &[5]),
        ("--tag White>5", &[]),
        ("--player jos\u{e9}", &[3, 4]),
        ("--unique", &[1, 2, 3, 4, 5, 6]),
        ("--unique-turns", &[1, 3, 4, 5]),
    ];
    for (flags, expected) in cases {
        assert_eq!(
            numbers(&pipe(&format!("find - --json {flags}"), season())),
            expected,
            "{flags}"
        );
    }
    assert_eq!(pipe("find - --unique --count", season().repeat(2)).clean(), "6\n");
    pipe("find - --tag Date>2026", season())
        .assert_failed(0, "1 game cannot be compared, such as \"01/02/2026\"");
    pipe("find - --tag Date>30.9.2026", season()).assert_failed(2, "its year first");
}
