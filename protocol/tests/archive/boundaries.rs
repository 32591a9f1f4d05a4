//! Where one game ends and the next begins.

use taka_protocol::archive::{Entry, Reader};

use crate::forms::gzip;
use crate::{SAMPLE, entries, lengths, records};

#[test]
fn games_without_tags() {
    for (archive, expected) in [
        ("1. e3-e5 d10-d8\n\n1. e3-e4\n", [2, 1]),
        ("e3-e5 d10-d8\n\ne3-e4\n", [2, 1]),
        ("1. e3-e5 d10-d8 * 1. e3-e4 *", [2, 1]),
        ("1. e3-e5 d10-d8 2. e5-e6\n1. e3-e4\n", [3, 1]),
        ("1. e3-e5 d10-d8\n\n2. e5-e6\n\n\n1. e3-e4\n", [3, 1]),
        ("1. e3-e5 d10-d8 2. e5-e6\n\u{feff}1. e3-e4\n", [3, 1]),
        ("... e3-e5\n\n1. e3-e4\n", [1, 1]),
        ("Openings\n\n1. e3-e5\n\n1. e3-e4\n", [1, 1]),
        ("1. e3-e5\n[Event \"b\"]\n1. e3-e4\n", [1, 1]),
    ] {
        assert_eq!(lengths(archive), expected, "{archive}");
    }
}

#[test]
fn games_without_turns() {
    assert_eq!(lengths("[Event \"a\"]\n\n[Event \"b\"]\n\n1. e3-e5\n"), [0, 1]);
    assert_eq!(lengths("[Event \"a\"]\n[Result \"*\"]\n[Event \"b\"]\n1. e3-e5\n"), [0, 1]);
    let games = records("[White \"a\"]\n\n[Event \"b\"]\n[White \"c\"]\n");
    let events: Vec<_> = games.iter().map(|game| game.tags.get("Event").unwrap()).collect();
    assert_eq!(events, ["?", "b"]);
}

#[test]
fn a_comment_between_games_goes_with_the_game_that_it_touches() {
    let archive = "; one\n[Event \"a\"] {two}\n[Round \"1\"]\n\n1. e3-e5 * {three}\n\n\
        ; four\n[Event \"b\"]\n\n1. e3-e4\n\n{five}\n";
    let texts: Vec<String> = records(archive).iter().map(ToString::to_string).collect();
    assert!(texts[0].ends_with("\n\n{one} {two}\n1. e3-e5 {three}\n\n"), "{texts:?}");
    assert!(texts[1].ends_with("\n\n{four}\n1. e3-e4 {five}\n\n"), "{texts:?}");
}

#[test]
fn a_closed_comment_may_hold_what_looks_like_another_game() {
    assert_eq!(lengths("1. e3-e5 {as in 1-0\n\n[Event \"b\"]\n\n1. e3-e4} d10-d8\n"), [2]);
}

#[test]
fn comments_alone_are_no_game() {
    assert!(entries("\u{feff}\n; nothing\n\n{here}\n").is_empty());
}

#[test]
fn offsets_cover_each_game_with_its_closing_blank_line() {
    for archive in [SAMPLE.to_owned(), SAMPLE.replace('\n', "\r\n")] {
        for entry in entries(&archive) {
            assert!(entry.is_closed());
            let bytes = entry.bytes().unwrap();
            let text = archive[bytes.start as usize..bytes.end as usize].replace('\r', "");
            assert_eq!(text, entry.into_record().unwrap().to_string());
        }
    }
    assert_eq!(entries(gzip(SAMPLE.as_bytes()))[0].bytes(), None);
}

#[test]
fn a_cut_at_any_byte_leaves_whole_games_and_one_that_is_not_closed() {
    let archive = SAMPLE.repeat(2);
    let ends: Vec<u64> = entries(&archive).iter().map(|entry| entry.bytes().unwrap().end).collect();
    for cut in 1..archive.len() {
        let found = entries(&archive.as_bytes()[..cut]);
        let whole: Vec<u64> = ends.iter().copied().filter(|&end| end <= cut as u64).collect();
        let is_torn = whole.last() != Some(&(cut as u64));
        let closed = found.iter().filter(|entry| entry.is_closed());
        assert_eq!(
            closed.map(|entry| entry.bytes().unwrap().end).collect::<Vec<_>>(),
            whole,
            "{cut}"
        );
        assert_eq!(found.len(), whole.len() + usize::from(is_torn), "{cut}");
        assert!(found.into_iter().filter(Entry::is_closed).all(|entry| entry.replay().is_ok()));
    }
}

#[test]
fn a_cut_gzip_file_gives_its_whole_games_and_then_fails() {
    let zipped = gzip(SAMPLE.repeat(3).as_bytes());
    for cut in (2..zipped.len()).step_by(7) {
        let mut read: Vec<_> = Reader::new(&zipped[..cut]).collect();
        assert!(read.pop().unwrap().is_err(), "{cut}");
        assert!(read.into_iter().all(|entry| entry.unwrap().is_closed()), "{cut}");
    }
}
