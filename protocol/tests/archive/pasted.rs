//! Games from chat, mail, forums, sheets and other programs: none is lost, and none is misread.

use std::fs;

use taka_movegen::Score;
use taka_protocol::archive::{Comment, GameRecord, Mark, Note, Reader, RecordedTurn};

use crate::forms::gzip;
use crate::{SAMPLE, entries, lengths, records, verdicts, written};

fn pasted(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/data/pasted/{name}.tmn", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The first message is `expected`, and after it every game is valid.
#[track_caller]
fn assert_warns(archive: impl AsRef<[u8]>, expected: &str) {
    let found = verdicts(archive);
    assert!(found[0].starts_with(expected), "{found:?}");
    assert!(found.len() > 1 && found[1..].iter().all(|verdict| verdict == "ok"), "{found:?}");
}

#[test]
fn an_ordinary_paste_has_all_its_turns_and_no_warning() {
    for (name, expected) in [
        ("code-fence", &[4][..]),
        ("first-game-dropped", &[4, 1]),
        ("glyphs", &[2, 2]),
        ("mail-quote", &[4]),
        ("paren-numbers", &[4]),
        ("percent", &[2, 2]),
        ("result-half", &[2]),
        ("tabs", &[4]),
        ("tag-name", &[2]),
        ("zero-width", &[2]),
    ] {
        assert_eq!(lengths(pasted(name)), expected, "{name}");
        assert_eq!(verdicts(pasted(name)), vec!["ok"; expected.len()], "{name}");
    }
}

#[test]
fn a_whole_archive_may_be_quoted_or_fenced() {
    let quoted = |mark| SAMPLE.split_inclusive('\n').flat_map(|line| [mark, line]).collect();
    let fenced = |open, close| format!("{open}\n{SAMPLE}{close}\n");
    for text in [quoted("> "), quoted(">>"), fenced("```tmn", "```"), fenced("[code]", "[/code]")] {
        assert_eq!(written(&records(&text)), SAMPLE, "{text}");
        assert_eq!(verdicts(&text), ["ok"; 4], "{text}");
    }
}

#[test]
fn signs_for_who_stands_better_become_numbered_marks() {
    let marks = records(pasted("glyphs")).remove(0).line.turns.remove(0).marks;
    assert_eq!(marks, [Mark::Mistake, Mark::Numbered(16)]);
}

#[test]
fn text_that_holds_a_turn_is_never_dropped_in_silence() {
    let comment = "game 1: warning: this ; makes a comment of the rest of the line";
    assert_warns(pasted("semicolon-typed"), &format!("1:15: {comment}"));
    assert!(verdicts(pasted("semicolon-sheet"))[1].starts_with(&format!("2:3: {comment}")));
    assert_warns("1. e3-e5\n% 1... e8-d8\n", "2:1: game 1: warning: this line holds a turn");
    assert_warns("We began e3-e4\n[Event \"x\"]\n", "1:1: game 1: warning: this line holds a turn");
}

#[test]
fn a_doubled_tag_splits_no_game() {
    let [game] = records(pasted("doubled-tag")).try_into().unwrap();
    assert_eq!((game.tags.get("White"), game.tags.get("Black")), (Some("Ann"), Some("Bob")));
    assert_eq!(game.line.turns.len(), 2);
    assert_warns(pasted("doubled-tag"), "5:1: game 1: warning: the Event tag is given twice");
}

#[test]
fn what_cannot_be_read_is_named() {
    assert!(verdicts(pasted("html-entities"))[0].contains("HTML entities"));
    assert!(verdicts("1,e3-e5,e8-d8\n2,c4-c5,c11-c10\n")[0].contains("CSV"));
    assert!(verdicts("1... d10-d8 2. e3-e5")[0].contains("needs a FEN tag"));
}

#[test]
fn a_cited_turn_keeps_its_number() {
    let record: GameRecord = "5... d10-d8 6. e3-e5".parse().unwrap();
    assert!(record.to_string().ends_with("\n\n5... d10-d8\n6. e3-e5\n\n"), "{record}");
}

#[test]
fn another_encoding_is_an_error_until_it_is_named() {
    let read = |name| {
        let bytes = pasted(name);
        let mut reader = Reader::new(&bytes[..]).with_encoding("shift_jis".parse().unwrap());
        reader.next().unwrap().unwrap().replay_with(|warning| panic!("{warning}")).unwrap().0
    };
    assert_eq!(read("shift-jis-names").tags.get("White"), Some("先手"));
    assert_eq!(read("shift-jis-comment").line.turns[0].comments, [Comment::new("マーク")]);
    for name in ["shift-jis-names", "shift-jis-comment"] {
        let [error] = verdicts(pasted(name)).try_into().unwrap();
        assert!(error.contains("not UTF-8") && error.contains("encoding"), "{error}");
    }
}

#[test]
fn what_pgn_allows() {
    for archive in [
        "1 e3-e5 d10-d8 *",
        "1. e3-e5 d10-d8*",
        "[Event\n\n\"x\"\n\n]\n1. e3-e5 d10-d8",
        "[ {a} Event {b} \"x\" ; c\n]\n1. e3-e5 d10-d8",
        "1. e3-e5 {one\n\nand { two} d10-d8",
    ] {
        assert_eq!(lengths(archive), [2], "{archive}");
        assert_eq!(lengths(format!("{archive}\n\n[Event \"y\"]\n1. e3-e4")), [2, 1], "{archive}");
    }
}

#[test]
fn what_follows_gzipped_data_costs_no_game() {
    let with_tail = |tail: &[u8]| [&gzip(b"1. e3-e5 d10-d8"), tail].concat();
    assert_eq!(verdicts(with_tail(&[0; 512])), ["ok"]);
    assert_eq!(lengths(with_tail(b"Sent from a phone")), [2]);
    assert_warns(with_tail(b"Sent from a phone"), "1:16: game 1: warning: more follows");
}

#[test]
fn scores_of_other_programs_are_turned_to_the_players_side() {
    let scores = |archive: &[u8]| -> Vec<_> {
        records(archive)[0].line.turns.iter().map(RecordedTurn::eval).collect()
    };
    assert_eq!(scores(&pasted("foreign-eval")), [Some(Score::Cp(31)), Some(Score::GoalIn(3))]);
    let of_a_match = b"1. e3-e5 {+0.31/12 0.5s} e8-d8 {-M4/9 0.1s} 2. c4-c5 {1/2 of it}";
    assert_eq!(scores(of_a_match), [Some(Score::Cp(31)), Some(Score::GoalIn(-2)), None]);
}

#[test]
fn a_new_score_replaces_a_foreign_one_and_keeps_the_clock() {
    let mut record = entries(pasted("foreign-eval")).remove(0).into_record().unwrap();
    for turn in &mut record.line.turns {
        turn.add_note(Note::Eval(Score::Cp(5)));
    }
    let expected = "1. e3-e5 {[%eval cp 5]} {[%clk 0:01:00]} e8-d8 {[%eval cp 5]}\n\n";
    assert!(record.to_string().ends_with(expected), "{record}");
}
