//! The server reads and writes TMN for the page.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::server::{Response, Server};

fn json_of(response: &Response) -> Value {
    assert_eq!(response.status, 200, "{}", response.body);
    serde_json::from_str(&response.body).unwrap()
}

fn gzipped(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn turns_come_canonical_with_all_that_is_said_of_them() {
    let archive = "[white \"<b>\"]\n\n1. E3-E5?! {[%eval cp -31]} {slow} (1. e3-e4 d10-d8)\n";
    let read = json_of(&Server::start().post("/archive", archive.as_bytes()));
    assert_eq!(read["games"][0]["tags"]["white"], "<b>");
    let expected = json!([{
        "text": "e3-e5",
        "marks": "?!",
        "comment": "slow",
        "variations": ["e3-e4 d10-d8"],
        "score": { "unit": "cp", "value": -31 },
    }]);
    assert_eq!(read["games"][0]["turns"], expected);
}

#[test]
fn a_bad_game_is_named_and_hides_no_other() {
    let archive = "[Event \"bad\"]\n\n1. e3-f6\n\n[Event \"good\"]\n\n1. e3-e5\n";
    let read = json_of(&Server::start().post("/archive", archive.as_bytes()));
    assert!(
        read["faults"][0].as_str().unwrap().starts_with("3:4: game 1, move 1: e3-f6"),
        "{read}"
    );
    assert_eq!(read["games"][0]["number"], 2);
    assert_eq!(read["complete"], true);
}

#[test]
fn reading_stops_at_ten_thousand_games_and_says_so() {
    let archive = gzipped(&"[Event \"one\"]\n\n1. e3-e5\n\n".repeat(10_001));
    let read = json_of(&Server::start().post("/archive", &archive));
    assert_eq!(read["games"].as_array().unwrap().len(), 10_000);
    assert_eq!(read["complete"], false);
}

#[test]
fn a_cut_gzip_file_is_a_fault() {
    let archive = gzipped("1. e3-e5\n");
    let read = json_of(&Server::start().post("/archive", &archive[..archive.len() / 2]));
    assert!(read["faults"][0].as_str().unwrap().starts_with("cannot be read"), "{read}");
}

#[test]
fn a_saved_game_reads_back() {
    let server = Server::start();
    let start = "10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:s 0 1";
    let game = json!({ "start": start, "turns": ["e10*e14#"], "white": "A \"]", "black": "B" });
    let saved = server.post("/record", game.to_string().as_bytes()).body;
    let read = &json_of(&server.post("/archive", saved.as_bytes()))["games"][0];
    assert_eq!(read["start"], start);
    assert_eq!(read["turns"][0]["text"], "e10*e14#");
    assert_eq!((&read["tags"]["white"], &read["tags"]["result"]), (&game["white"], &json!("1-0")));
}

#[test]
fn a_game_that_cannot_be_saved_gets_the_reason() {
    let server = Server::start();
    for (game, reason) in [
        ("1. e3-e5", "not JSON"),
        ("[]", "not a list"),
        (r#"{"turns": ["e3-f6"]}"#, "e3-f6"),
        (r#"{"turns": []}"#, "White's name"),
    ] {
        let response = server.post("/record", game.as_bytes());
        assert_eq!(response.status, 400);
        assert!(response.body.contains(reason), "{}", response.body);
    }
}

#[test]
fn each_puzzle_is_legal_and_ends_in_its_goal() {
    let read = json_of(&Server::start().get("/puzzles"));
    assert_eq!(read["faults"], json!([]));
    let puzzles = read["games"].as_array().unwrap();
    assert!(!puzzles.is_empty());
    for puzzle in puzzles {
        let goal_in: usize = puzzle["tags"]["goalin"].as_str().unwrap().parse().unwrap();
        assert_eq!(puzzle["turns"].as_array().unwrap().len(), 2 * goal_in - 1);
        assert_eq!(puzzle["tags"]["termination"], "goal");
    }
}
