//! What the writer writes, and what a record offers.

use taka_movegen::{Color, Game, Score};
use taka_protocol::archive::{Comment, GameRecord, GameResult, Mark, Note, RecordedTurn, tag};
use taka_protocol::tmn::read_turn;

use crate::{SAMPLE, entries, records, verdicts, written};

#[test]
fn the_stored_sample_is_written_back_byte_for_byte() {
    assert_eq!(written(&records(SAMPLE)), SAMPLE);
    assert_eq!(verdicts(SAMPLE), ["ok"; 4]);
}

#[test]
fn the_stored_sample_means_what_it_says() {
    let [played, annotated, study, postponed] = records(SAMPLE).try_into().unwrap();
    let notes: Vec<Note> = played.line.turns.iter().flat_map(RecordedTurn::notes).collect();
    assert_eq!(notes[..3], [Note::Book, Note::Random, Note::Eval(Score::Cp(76))]);
    assert_eq!(played.line.turns[11].eval(), Some(Score::GoalIn(-1)));
    assert_eq!(played.result(), GameResult::Win(Color::White));

    assert_eq!(annotated.tags.get("EVENT"), Some("Café \"Zur Ecke\""));
    assert_eq!(annotated.tags.get("Source"), Some(r"C:\games"));
    assert_eq!(annotated.line.turns[4].marks, [Mark::Numbered(14)]);
    let variation = &annotated.line.turns[6].variations[0];
    assert_eq!(variation.turns[1].variations[0].turns[0].turn.to_string(), "b9-b8");

    assert_eq!(study.start().unwrap().side_to_play(), Color::Black);
    assert!(postponed.line.turns.is_empty());
}

#[test]
fn a_game_becomes_a_record_with_its_tags_in_order() {
    let position = "10/10/10/2p7/10/10/10/10/10/10/10/10/10/10 b c4:n 0 9";
    let mut game = Game::new(position.parse().unwrap());
    game.play(read_turn(game.position(), "c4*f1").unwrap()).unwrap();
    let mut record = GameRecord::from(&game);
    record.tags.set("Two words", "x");
    record.tags.set("round", 3);
    record.tags.set(tag::WHITE, "a\"]\n[Result \"1-0");
    record.line.turns[0].comments.push(Comment::new("was [%eval cp 5]\nbefore"));
    record.line.turns[0].add_note(Note::Eval(Score::GoalIn(1)));
    let expected = format!(
        r#"[Event "?"]
[Date "????-??-??"]
[White "a\"] [Result \"1-0"]
[Black "?"]
[Result "0-1"]
[Round "3"]
[Termination "goal"]
[PlyCount "1"]
[Rules "1"]
[SetUp "1"]
[FEN "{position}"]
[Two_words "x"]

9... c4*f1# {{[%eval mate 1]}} {{was before}}

"#
    );
    assert_eq!(record.to_string(), expected);
}

#[test]
fn the_notations_own_sample_game_prints_back_and_does_not_replay() {
    let tags = "[Event \"Self-play\"]\n[Date \"2026-05-18\"]\n[White \"Bot-medium\"]\n\
        [Black \"Bot-hard\"]\n[Result \"1-0\"]\n\n";
    let turns = "1. e3-f6 e12-d10\n2. f3>f5:e d10-d8\n3. f5~f6:n e8-e6\n4. f6>i9:e";
    let sample = format!("{tags}{turns} ...\n");
    let record = entries(&sample).remove(0).into_record().unwrap();
    assert_eq!(record.to_string(), format!("{tags}{turns}\n\n"));
    assert!(verdicts(&sample)[0].starts_with("7:4: game 1, move 1: e3-f6: "));
}

#[test]
fn a_cited_turn_of_blacks_stays_blacks() {
    let record = entries("1... d10-d8").remove(0).into_record().unwrap();
    assert!(record.to_string().ends_with("\n\n1... d10-d8\n\n"));
}

#[test]
fn stripping_leaves_the_tags_and_the_turns() {
    let mut record = records(SAMPLE).remove(1);
    let tags = record.tags.clone();
    record.strip_annotations();
    assert_eq!(record.tags, tags);
    let text = record.to_string();
    assert!(text.ends_with("\n4. d8~e9:s e12-e10\n5. f7-h9 e10xe9,e9~d8:e\n\n"), "{text}");
    assert!(!text.contains(['{', '$', '!']));
}

#[test]
fn new_tags_leave_a_game_its_rules_and_its_start() {
    let start = taka_movegen::Position::start().mirrored();
    let game = taka_movegen::Game::new(start.with_rules("tackles=seven".parse().unwrap()));
    let mut record = GameRecord::from(&game);
    record.replace_tags(taka_protocol::archive::Tags::default());
    assert_eq!(record.tags.get("PlyCount"), None);
    assert_eq!(record.to_string().parse::<GameRecord>().unwrap().replay().unwrap(), game);

    record.tags.set("Rules", "tackles=sevn");
    assert!(record.replay().unwrap_err().needs_rules());
}
