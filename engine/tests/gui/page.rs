//! What the page asks of the library.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};
use taka::page::Page;
use taka::protocol::archive::Reader;

const START: &str = "10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:s 0 1";

fn answer(page: &mut Page, request: &Value) -> Value {
    serde_json::from_str(&page.answer(&request.to_string())).unwrap()
}

fn ok(page: &mut Page, request: &Value) -> Value {
    let mut answer = answer(page, request);
    assert_eq!(answer["error"], Value::Null);
    answer["ok"].take()
}

fn read(text: &str) -> Value {
    ok(&mut Page::default(), &json!({ "ask": "read", "text": text }))
}

fn write(game: &Value) -> String {
    ok(&mut Page::default(), &json!({ "ask": "write", "game": game })).as_str().unwrap().to_owned()
}

fn open(page: &mut Page, bytes: &[u8]) -> Value {
    serde_json::from_str::<Value>(&page.open(bytes.to_vec())).unwrap()["ok"].take()
}

/// The last slice of an archive, with all of its rows.
fn scanned(bytes: &[u8]) -> Value {
    let mut page = Page::default();
    let request = json!({ "ask": "scan", "archive": open(&mut page, bytes), "from": 0 });
    std::iter::repeat_with(|| ok(&mut page, &request)).find(|slice| slice["done"] == true).unwrap()
}

fn gzipped(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_game_goes_through_the_tree_with_nothing_lost() {
    let text = "[White \"<b> \\\"]\"]\n[Odd \"kept\"]\n\n{first} 1. E3-E5?! $14 {[%eval cp -31]} {slow} \
                ({or} 1. e3-e4 d10-d8 (1... d10-d9)) d10-d8 *";
    let game = read(text)["game"].take();
    assert_eq!(game["nodes"][0]["turn"], "e3-e5");
    assert_eq!(game["nodes"][0]["score"]["value"], -31);
    let (record, _) = Reader::new(text.as_bytes()).next().unwrap().unwrap().replay().unwrap();
    assert_eq!(write(&game), record.to_string());
}

#[test]
fn positions_open_however_they_are_pasted() {
    let tag = format!("[FEN \"{START}\"]");
    for text in [START, &tag, &format!("position fen {START}"), &format!(" \"{START}\"\n")] {
        assert_eq!(read(text)["game"]["start"], START, "{text}");
    }
    let two_balls = taka::Position::start().to_string();
    for (whole, cut) in [(",", ", "), ("/", "\n/"), ("2p4p2", "2p4\r\np2"), (" w", "\nw")] {
        let text = two_balls.replace(whole, cut);
        assert_eq!(read(&text)["game"]["start"], two_balls, "{text}");
    }
    for text in ["startpos moves e3-e5", "e3-e5", "1. e3-e5"] {
        assert_eq!(read(text)["game"]["nodes"][0]["turn"], "e3-e5", "{text}");
    }
}

#[test]
fn a_saved_game_has_its_start_and_its_result() {
    let nodes = json!([{ "parent": 0, "turn": "e10*e14#" }]);
    let game = json!({ "tags": [], "start": START, "rules": "1", "comments": [], "nodes": nodes });
    let saved = write(&game);
    assert!(saved.contains(START) && saved.contains("[Result \"1-0\"]"), "{saved}");
}

#[test]
fn turns_that_were_all_taken_back_are_not_written_as_played() {
    let mut game = read("1. e3-e5 d10-d8")["game"].take();
    game["nodes"][0]["aside"] = true.into();
    let saved = write(&game);
    assert!(saved.ends_with("\n{Taken back: e3-e5 d10-d8}\n\n*\n\n"), "{saved}");
}

#[test]
fn a_link_holds_the_whole_game_and_a_cut_one_is_refused() {
    let text = "[White \"Zoë\"]\n[Rules \"1 kicks=three\"]\n\n{first} 1. e3-e5?! {[%eval cp -31]} \
                ({or} 1. e3-e4 d10-d8 (1... d10-d9)) d10-d8 (1... d10-d8 2. b6-a6)";
    let (mut page, game) = (Page::default(), read(text)["game"].take());
    let bytes = ok(&mut page, &json!({ "ask": "pack", "game": game, "whole": true }));
    assert_eq!(ok(&mut page, &json!({ "ask": "unpack", "bytes": bytes })), game);
    let bytes = bytes.as_array().unwrap();
    for length in 0..bytes.len() {
        let cut = answer(&mut page, &json!({ "ask": "unpack", "bytes": bytes[..length] }));
        assert!(cut["error"].as_str().is_some_and(|error| error.contains("cut short")), "{length}");
    }
}

#[test]
fn a_bad_game_is_named_and_hides_no_other() {
    let slice = scanned(b"[Event \"bad\"]\n\n1. e3-f6\n\n[Event \"good\"]\n\n1. e3-e5\n");
    assert!(slice["rows"][0]["fault"].as_str().unwrap().contains("e3-f6"), "{slice}");
    assert_eq!(
        (&slice["rows"][1]["length"], &slice["rows"][1]["fault"]),
        (&json!(1), &Value::Null)
    );
}

#[test]
fn a_cut_gzip_file_is_a_fault() {
    let archive = gzipped("1. e3-e5\n");
    let slice = scanned(&archive[..archive.len() / 2]);
    assert!(slice["cut"].as_str().unwrap().contains("cannot be read"), "{slice}");
}

#[test]
fn a_bad_request_gets_the_reason() {
    let line = json!({ "start": START, "rules": "1", "turns": ["e3-f6"] });
    for (request, reason) in [
        (json!([]), "not understood"),
        (json!({ "ask": "look", "line": line }), "e3"),
        (json!({ "ask": "scan", "archive": "none", "from": 0 }), "not open"),
    ] {
        let answer = answer(&mut Page::default(), &request);
        assert!(answer["error"].as_str().unwrap().contains(reason), "{answer}");
    }
}

#[test]
fn a_scene_has_the_threat_against_the_side_to_play() {
    let start = "p9/10/10/10/10/10/10/10/10/4P5/10/10/10/10 b e10:s 0 1";
    let line = json!({ "start": start, "rules": "1", "turns": [] });
    let scene = ok(&mut Page::default(), &json!({ "ask": "look", "line": line }));
    assert_eq!(scene["threats"][0]["steps"][0]["action"], "shot");
}

#[test]
fn a_file_of_another_kind_is_told_from_a_broken_archive() {
    let picture = include_bytes!("../../../docs/gui.png");
    for bytes in [&picture[..], b"Dear all,\n\nwhy e3-e5 again?\n", b"{\"solved\": []}"] {
        assert_eq!(scanned(bytes)["contents"], "foreign");
    }
    for text in ["1. e3-f6\n", "1. e3-e5 oops\n", "{First} 1. e3-e5\n", "[White \"Ann\"]\n"] {
        assert_eq!(scanned(text.as_bytes())["contents"], "games", "{text}");
    }
}

#[test]
fn an_illegal_game_is_offered_the_rules_that_explain_it() {
    let text = "[Rules \"1\"]\n[FEN \"10/10/10/10/10/10/4Pp4/10/10/10/10/10/10/10 w f7:n 0 1\"]\n\n\
                1. e7-e8 f7:w 2. e8xf7,f7:s f7-f6";
    assert_eq!(read(text)["remedy"], Value::Null);
    let text = "[Rules \"1\"]\n[FEN \"10/10/10/10/10/10/5p4/4P5/10/10/10/10/10/10 w f7:n 0 1\"]\n\n\
                1. e8xf7,f7:s";
    let rules = read(text)["remedy"]["name"].take();
    let again = ok(&mut Page::default(), &json!({ "ask": "read", "text": text, "rules": rules }));
    assert!(rules.as_str().unwrap().contains("tackles"), "{rules}");
    assert_eq!(again["game"]["rules"], rules);
    assert!(write(&again["game"]).contains(&format!("[Rules {rules}]")));
}

#[test]
fn a_goal_out_of_range_says_why() {
    let start = "10/10/10/10/10/10/10/10/4P5/10/10/10/10/10 w e9:s 0 1";
    let line = json!({ "start": start, "rules": "1", "turns": [] });
    let request = json!({ "ask": "why", "line": line, "from": "e9", "to": "e14" });
    let reason = ok(&mut Page::default(), &request);
    assert!(reason.as_str().unwrap().contains("a shot is taken from"), "{reason}");
}

#[test]
fn a_review_goes_a_turn_at_a_time_and_ends_in_the_annotated_game() {
    let game = read("10/10/2P7/2p7/10/10/10/10/10/10/10/10/10/10 b c4:n moves c4*j4 c3-b3");
    let (mut page, request) = (Page::default(), json!({ "ask": "review", "game": game["game"] }));
    let first = ok(&mut page, &request);
    assert_eq!((first["scores"].as_array().unwrap().len(), &first["game"]), (1, &Value::Null));
    let written = write(&ok(&mut page, &request)["game"]);
    assert!(written.contains("c4*j4??") && written.contains("c4*f1#"), "{written}");
}

#[test]
fn a_try_at_a_puzzle_meets_the_longest_defence() {
    let start = "5G4/10/6P3/2P1P2p1P/1P2p5/9P/10/1p8/10/2P4P2/P1p2pp2P/2p1pp3p/10/3g6 w c10:n,j14";
    let ask = |ask, turns: &[&str], within| {
        let line = json!({ "start": start, "rules": "1", "turns": turns });
        ok(&mut Page::default(), &json!({ "ask": ask, "line": line, "within": within }))
    };
    let hint = ask("hint", &[], 2)["text"].take();
    assert!(hint.as_str().unwrap().starts_with("c10*i10,h10<-i10"), "{hint}");
    assert_eq!(ask("hint", &[], 1), Value::Null);
    assert_eq!(ask("defend", &[hint.as_str().unwrap()], 1)["goal_in"], 1);
    assert_eq!(ask("defend", &["c10>h10:s"], 1)["goal_in"], 2);
    let held = ask("defend", &["c10*c1"], 1);
    assert!(held["goal_in"].is_null() && held["turn"]["text"].is_string(), "{held}");
}

#[test]
fn the_explorer_counts_the_games_of_an_open_archive() {
    let mut page = Page::default();
    let archive = open(&mut page, b"1. e3-e5 1-0\n\n1. e3-f6\n\n1. f3*c6 0-1\n\n1. f3*c6 0-1\n");
    ok(&mut page, &json!({ "ask": "scan", "archive": archive, "from": 0 }));
    let line = json!({ "start": taka::Position::start().to_string(), "rules": "1", "turns": [] });
    let explored = ok(&mut page, &json!({ "ask": "explore", "archive": archive, "line": line }));
    let first = &explored["turns"][0];
    assert_eq!((&explored["games"], &first["turn"]), (&json!(3), &json!("f3*c6")));
    assert_eq!((&first["losses"], &first["example"]["game"]), (&json!(2), &json!(3)));
}
