//! Matches between engines that behave.

use std::collections::HashSet;

use serde_json::json;

use crate::support::{Folder, GOAL_AT_HAND, TAKA, errors, games, tag_values, undated};

#[test]
fn each_opening_is_played_with_both_colours() {
    let folder = Folder::new();
    folder.write("book.tmn", "[Round \"1\"]\n1. e7-d7\n\n[Round \"2\"]\n1. f7-g7\n");
    let figures = folder.json(
        "match --engine name=A,nodes=200 --engine name=B,depth=1,hash=1 --games 4 --book book.tmn \
         --concurrency 2 --out match.tmn --evals",
    );
    let archive = folder.read("match.tmn");
    assert_eq!(tag_values(&archive, "White"), ["A", "B", "A", "B"]);
    assert_eq!(tag_values(&archive, "Round"), ["1", "2", "3", "4"]);
    let games = games(&archive);
    let firsts: Vec<_> =
        games.iter().map(|(game, _)| game.line.turns[0].turn.to_string()).collect();
    assert_eq!(firsts, ["e7-d7", "e7-d7", "f7-g7", "f7-g7"]);
    assert!(games.iter().all(|(record, _)| record.line.turns[1].eval().is_some()));

    let results = tag_values(&archive, "Result");
    let wins = results.iter().zip(["1-0", "0-1", "1-0", "0-1"]).filter(|(is, win)| is == win);
    assert_eq!(figures["wins"], wins.count());
    assert_eq!(figures["forfeits"][0], json!({"time": 0, "illegal": 0, "crash": 0}));
    assert_eq!(figures["forfeits"][1], figures["forfeits"][0]);
}

#[test]
fn a_match_by_nodes_repeats_at_any_concurrency() {
    let folder = Folder::new();
    let run = |rest| {
        let engines = "--engine elo=3000,hash=1 --engine level=easy,hash=1 --nodes 100";
        undated(&folder.output(&format!("match {engines} --games 4 --max-plies 20 --out - {rest}")))
    };
    let shuffled = run("--seed 1");
    assert_eq!(shuffled, run("--seed 1 --concurrency 3"));
    assert_ne!(shuffled, run(""));
}

#[test]
fn weak_bots_play_other_games_from_one_opening_unless_they_are_given_seeds() {
    let folder = Folder::new();
    let different_games = |seed| {
        let engines = format!("--engine elo=900,hash=1{seed} --engine level=easy,hash=1{seed}");
        let run = format!("match {engines} --games 8 --max-plies 6 --book none --out -");
        let played = games(&folder.output(&run));
        played.iter().map(|(_, game)| game.position().hash()).collect::<HashSet<_>>().len()
    };
    assert_eq!(different_games(""), 8);
    assert_eq!(different_games(",seed=3"), 2);
}

#[test]
fn an_opening_that_decides_the_game_scores_even() {
    let folder = Folder::new();
    folder.write("book.txt", GOAL_AT_HAND);
    let run = "match --engine hash=1 --engine hash=1 --tc 600+1 --games 6 --book book.txt";
    let figures = folder.json(run);
    assert_eq!(figures["engines"], json!(["Taka hash=1 (1)", "Taka hash=1 (2)"]));
    assert_eq!(figures["pentanomial"], json!([0, 0, 3, 0, 0]));
    assert_eq!(figures["elo"], 0.0);
    assert!(figures["elo_low"].as_f64().unwrap() < -50.0);

    let ended = folder.taka(run).success();
    assert!(errors(&ended).contains("the book starts again at game 3"));
    assert!(String::from_utf8_lossy(&ended.get_output().stdout).contains("Score     50.0%"));
}

#[test]
fn duplicate_openings_earn_no_tighter_interval() {
    let folder = Folder::new();
    folder.write("book.txt", include_str!("data/book-duplicates.txt"));
    let run =
        "match --engine nodes=100,hash=1 --engine nodes=10,hash=1 --book book.txt --sprt 0,300";
    let ended = folder.taka(&format!("{run} --games 10 --json")).success();
    assert!(errors(&ended).contains("19 of the book's 20 openings are duplicates"));
    assert!(errors(&ended).contains("by game 4, games repeat"));
    let many: serde_json::Value = serde_json::from_slice(&ended.get_output().stdout).unwrap();
    assert_eq!((&many["games"], &many["repeated_pairs"]), (&json!(10), &json!(4)));
    let one_pair = folder.json(&format!("{run} --games 2"));
    for figure in ["elo", "elo_low", "elo_high", "sprt"] {
        assert_eq!(many[figure], one_pair[figure], "{figure}");
    }
}

#[test]
fn a_game_that_is_too_long_is_drawn() {
    let folder = Folder::new();
    let run = "match --engine nodes=1 --engine nodes=2 --games 1 --book none --max-plies 1";
    let figures = folder.json(&format!("{run} --out match.tmn"));
    assert_eq!((&figures["draws"], &figures["elo"]), (&json!(1), &json!(null)));
    assert_eq!(tag_values(&folder.read("match.tmn"), "Result"), ["1/2-1/2"]);
    assert_eq!(tag_values(&folder.read("match.tmn"), "Termination"), ["maxplies"]);
    folder.assert_fails(&format!("{run} --out match.tmn"), 1, "--force");
}

#[test]
fn wrong_calls_name_their_cause() {
    let folder = Folder::new();
    for (arguments, message) in [
        ("", "--engine twice"),
        ("--engine nodes=1 --concurrency 0", "--concurrency"),
        ("--engine nodes=1 --games 0", "--games"),
        ("--engine nodes=1 --sprt 5", "two bounds"),
        ("--engine nodes=1 --sprt 5,-5", "below"),
        ("--engine nodes=1 --sprt nan,5", "not an Elo"),
        ("--engine tc=0+1", "some time"),
        ("--engine \"cmd=taka 'open\"", "quote"),
        ("--engine 'cmd=bot --layers 4,2'", "needs quotes"),
        ("--engine dir=bots", "needs a cmd"),
        ("--engine nodes=1 --out same --log ./same", "two outputs"),
        (&format!("--engine 'cmd={TAKA},node=5'"), "has no option `node`"),
        (&format!("--engine 'cmd={TAKA},hash=lots'"), "lots"),
    ] {
        folder.assert_fails(&format!("match --engine nodes=1 {arguments}"), 2, message);
    }
    let missing = "match --engine nodes=1 --engine cmd=./missing --out match.tmn";
    folder.assert_fails(missing, 1, "could not be started");
    assert!(!folder.path("match.tmn").exists());
}
