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
