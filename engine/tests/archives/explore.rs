//! `taka explore`

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use taka::Game;
use taka::protocol::archive::GameRecord;
use taka::protocol::tmn::Tmn;

use crate::{Folder, ILLEGAL, mirrored_start, pipe};

fn rows(json: &Value) -> Value {
    let turns = json["turns"].as_array().unwrap().iter();
    turns.map(|it| json!([it["turn"], it["games"], it["score"], it["example"]["game"]])).collect()
}

#[test]
fn transpositions_count_and_scores_are_the_movers() {
    let archive = "1. e3-e5 d10-d8 2. c4-c5 c11-c10 0-1\n\n1. c4-c5 d10-d8 2. e3-e5 h11-h10 1-0\n\n\
        1. c4-c5 d10-d8 2. e3-e5 h11-h10 1/2-1/2\n\n1. c4-c5 d10-d8 2. e3-e5 *\n\n1. f3*c6 1-0\n";
    let folder = Folder::with(&[("a.tmn", archive)]);
    let json = folder.run_with("explore a.tmn --json --moves", "1. e3-e5 d10-d8 2. c4-c5").json();
    assert_eq!([&json["games"], &json["unfinished"]], [4, 1]);
    assert_eq!(rows(&json), json!([["h11-h10", 2, 0.25, 2], ["c11-c10", 1, 1.0, 1]]));
    let position = json["position"].as_str().unwrap();
    assert_eq!(folder.run_with("explore a.tmn --json --position", position).json(), json);
    let table = folder.run_with("explore a.tmn --fen", position).clean();
    assert!(
        table.contains("with Black to play") && table.contains("25.0%  game 2, ply 3"),
        "{table}"
    );
}

#[test]
fn a_mirror_image_counts_with_its_turn_mirrored() {
    let archive = format!("{}1. f3-f5 1-0\n\n1. e3-e5 0-1\n", mirrored_start());
    let json = pipe("explore - --json", &*archive).json();
    assert_eq!(rows(&json), json!([["e3-e5", 2, 0.5, 1]]));
    assert_eq!(json["turns"][0]["example"]["mirrored"], true);
    let apart = pipe("explore - --json --no-mirror", archive).json();
    assert_eq!(rows(&apart), json!([["e3-e5", 1, 0.0, 2]]));
}

#[test]
fn in_a_symmetric_position_a_turn_and_its_mirror_image_are_one() {
    let position = "10/10/10/10/P8P/10/10/10/10/p8p/10/10/10/10 w c7,h7 0 1";
    let games = ["j5-j6", "a5-a6"].map(|turn| format!("[FEN \"{position}\"]\n1. {turn} 1-0\n\n"));
    let folder = Folder::with(&[("a.tmn", &games.concat())]);
    let json = folder.run_with("explore a.tmn --json --fen", position).json();
    assert_eq!(rows(&json), json!([["j5-j6", 2, 1.0, 1]]));
}

#[test]
fn a_game_that_comes_back_counts_once_for_each_turn() {
    let archive = "1. c4-c5 c11-c10 2. c5-c4 c10-c11 3. c4-c5 1-0\n\n\
        1. c4-c5 c11-c10 2. c5-c4 c10-c11 3. e3-e5 0-1";
    let json = pipe("explore - --json", archive).json();
    assert_eq!(json["games"], 2);
    assert_eq!(rows(&json), json!([["c4-c5", 2, 0.5, 1], ["e3-e5", 1, 0.0, 2]]));
}

#[test]
fn every_kind_of_turn_is_found_again_in_the_mirror() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut game = Game::default();
    while game.ending().is_none() && game.turns().len() < 200 {
        let turns = game.position().turns();
        game.play(turns[random.random_range(..turns.len())]).unwrap();
    }
    let text = GameRecord::from(&game).to_string();
    let mut games = taka::archives::check(taka::protocol::archive::Reader::new(text.as_bytes()));
    let read = games.next().unwrap().unwrap().game.unwrap();
    for position in &game.positions()[..game.turns().len()] {
        let mut explorer = taka::archives::Explorer::new(&position.mirrored());
        explorer.add(&read);
        let turn = explorer.continuations()[0].turn;
        assert!(position.mirrored().is_legal(turn), "{} in {position}", Tmn(turn));
    }
}

#[test]
fn a_broken_game_is_skipped_and_a_wrong_question_refused() {
    let ran = pipe("explore - --json", format!("{ILLEGAL}\n1. e3-e5 1-0"));
    ran.assert_failed(1, "<stdin>:2:4: game 1");
    assert_eq!(rows(&ran.json()), json!([["e3-e5", 1, 1.0, 2]]));
    pipe("explore - --moves e3-f6", "").assert_failed(2, "--moves");
    pipe("explore - --position nonsense", "").assert_failed(2, "--position");
}
