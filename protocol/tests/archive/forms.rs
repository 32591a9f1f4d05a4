//! The ways in which people and their programs save an archive all give the same games.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use taka_protocol::archive::Reader;

use crate::{SAMPLE, lengths, records, verdicts, written};

#[track_caller]
fn assert_reads_as_sample(variant: impl AsRef<[u8]>) {
    assert_ne!(variant.as_ref(), SAMPLE.as_bytes(), "the variant differs in nothing");
    assert_eq!(written(&records(&variant)), SAMPLE);
    assert_eq!(verdicts(&variant), ["ok"; 4]);
}

/// The sample with `change` made to its lines of turns, or to its tags.
fn changed(tags: bool, change: impl Fn(&str) -> String) -> String {
    let is_changed = |line: &str| !line.is_empty() && line.starts_with('[') == tags;
    SAMPLE
        .lines()
        .map(|line| if is_changed(line) { change(line) } else { line.into() } + "\n")
        .collect()
}

pub(crate) fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes_of).collect()
}

#[test]
fn line_ends() {
    for line_end in ["\r\n", "\r", "\r\r\n", "\n\n", " \t\n"] {
        assert_reads_as_sample(SAMPLE.replace('\n', line_end));
    }
    assert_reads_as_sample(SAMPLE.trim_end());
    assert_reads_as_sample(format!("{SAMPLE}\u{1a}"));
}

#[test]
fn encodings() {
    assert_reads_as_sample(SAMPLE.replace("[Event", "\u{feff}[Event"));
    assert_reads_as_sample(utf16(&SAMPLE.replace('\n', "\r\n"), u16::to_le_bytes));
    assert_reads_as_sample(utf16(SAMPLE, u16::to_be_bytes));
}

#[test]
fn a_code_page_needs_its_name() {
    let typeset = SAMPLE.replace("g5-g8", "g5–g8").replace("\"Study\"", "“Study”");
    let typeset = typeset.replace("e10xe9", "e10×e9").replace("1/2-1/2", "½–½");
    let (bytes, ..) = encoding_rs::WINDOWS_1252.encode(&typeset);
    let named = Reader::new(&*bytes).with_encoding("windows-1252".parse().unwrap());
    let games: Vec<_> = named.map(|entry| entry.unwrap().replay().unwrap().0).collect();
    assert_eq!(written(&games), SAMPLE);
    let found = verdicts([&bytes, SAMPLE.as_bytes()].concat());
    assert!(found[0].contains("game 1: bytes here are not UTF-8"), "{found:?}");
    assert_eq!(found[4..], ["ok"; 4]);

    // What `taka find` of 0.2.0 stored of such a file.
    let stored = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    assert_eq!(written(&records(stored(&bytes))), SAMPLE.replace('é', "\u{fffd}"));
    assert!(verdicts(stored(&bytes))[0].contains("warning: U+FFFD stands here"));
    assert_eq!(records(stored(b"[\xa0White \"Ann\"\xa0]"))[0].tags.get("White"), Some("Ann"));
    assert_eq!(lengths(stored(b"e3\x96e5 d10\x97d8")), [2]);
    assert_eq!(lengths(stored(b"[Site \x93\x94]\n[Result \x931\xa0-\xa00\x94]\ne3-e5")), [1]);
}

#[test]
fn bytes_that_are_not_text_are_found_where_they_stand() {
    let fault = |bytes: &[u8]| verdicts(bytes).pop().unwrap();
    let far = [SAMPLE.repeat(100).as_bytes(), b"[Event \"A caf\xe9\"]"].concat();
    let line = SAMPLE.lines().count() * 100 + 1;
    assert!(fault(&far).starts_with(&format!("{line}:14: game 401: bytes here")));
    assert!(fault(b"1. e3-e5 \xe2\x80").starts_with("1:10: game 1: bytes here"));
    let half_a_pair = [utf16("1. e3-e5 ", u16::to_le_bytes), vec![0x00, 0xd8, b' ', 0]].concat();
    assert!(fault(&half_a_pair).contains("not UTF-16LE text"));
}

#[test]
fn gzip_of_any_encoding_and_in_several_members() {
    assert_reads_as_sample(gzip(SAMPLE.as_bytes()));
    assert_reads_as_sample(gzip(&utf16(SAMPLE, u16::to_le_bytes)));
    assert_reads_as_sample(SAMPLE.as_bytes().chunks(500).flat_map(gzip).collect::<Vec<_>>());
}

#[test]
fn input_that_comes_a_byte_at_a_time() {
    struct Trickle<'a>(&'a [u8]);
    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            (&mut self.0).take(1).read(buffer)
        }
    }
    let windows = SAMPLE.replace('\n', "\r\n");
    for bytes in [gzip(windows.as_bytes()), utf16(&windows, u16::to_le_bytes), windows.into()] {
        let games = Reader::new(Trickle(&bytes)).map(|entry| entry.unwrap().replay().unwrap().0);
        assert_eq!(written(&games.collect::<Vec<_>>()), SAMPLE);
    }
}

#[test]
fn spacing_and_wrapping() {
    let wrapped = |line: &str, gap| match line.split_once(';') {
        Some((turns, comment)) => format!("{};{comment}", turns.replace(' ', gap)),
        None => line.replace(' ', gap),
    };
    for gap in ["\n", "\t", "   ", "\u{a0}", "\n\n"] {
        assert_reads_as_sample(changed(false, |line| wrapped(line, gap)));
    }
    assert_reads_as_sample(changed(true, |line| line.replace(' ', "\n")));
    assert_reads_as_sample(changed(true, |line| format!("  [ {} ]", &line[1..line.len() - 1])));
    assert_reads_as_sample(SAMPLE.replace('\n', " ").replace("word", "word\n"));
    assert_reads_as_sample(SAMPLE.replace("\n\n", "\n"));
    assert_reads_as_sample(SAMPLE.replace("\n\n", "\n\n\n\n\n"));
    assert_reads_as_sample(SAMPLE.replace(". ", ".").replace(" {[", "{[").replace(" (", "("));
    for comma in [", ", ",\n", " , "] {
        assert_reads_as_sample(changed(false, |line| line.replace(',', comma)));
    }
    assert_reads_as_sample(SAMPLE.replace("g5-g8", "g5-\ng8"));
}

#[test]
fn move_numbers() {
    let renumbered = |number: &'static str| {
        changed(false, move |line| match line.split_once(". ") {
            Some((_, turns)) => format!("{number}{turns}"),
            None => line.to_owned(),
        })
    };
    for number in ["", "1. ", "99999999999999999999999. ", "7 ", "3... "] {
        assert_reads_as_sample(renumbered(number));
    }
    assert_reads_as_sample(SAMPLE.replace("20...", "20. …").replace("{book}", "{book} 1..."));
    assert_reads_as_sample(SAMPLE.replace("mate 1]}", "mate 1]} ...").replace("f1#", "f1#…"));
}

#[test]
fn closing_results() {
    let closed = SAMPLE
        .replace("mate 1]}", "mate 1]} 1-0")
        .replace("word", "word\n½–½")
        .replace("f1#", "f1#\n\n0-1")
        + "*\n";
    assert_reads_as_sample(&closed);
    assert_reads_as_sample(closed.replace("[Result \"1/2-1/2\"]\n", ""));
}

#[test]
fn tags() {
    let shouted = |line: &str| match line.split_once(' ') {
        Some((name, value)) if name != "[Source" => format!("{} {value}", name.to_uppercase()),
        _ => line.to_owned(),
    };
    assert_reads_as_sample(changed(true, shouted));
    assert_reads_as_sample(SAMPLE.replace("2026-05-", "2026.05.").replace("????-??-??", "??"));
    assert_reads_as_sample(
        SAMPLE.replace("2026-05-", "2026/5/").replace("????-??-??", "????.??.??"),
    );
    assert_reads_as_sample(SAMPLE.replace("[SetUp \"1\"]\n", ""));
    assert_reads_as_sample(SAMPLE.replace("[Rules", "[FEN \"startpos\"]\n[SetUp \"1\"]\n[Rules"));
    assert_reads_as_sample(SAMPLE.replace("\\\"", "\"").replace(r"\\", r"\"));
    assert_reads_as_sample(SAMPLE.replace("[White \"?\"]\n[Black \"?\"]\n", ""));
    assert_reads_as_sample(SAMPLE.replace("[Round", "\n[Round"));
}

#[test]
fn a_value_may_end_in_a_backslash_and_an_unknown_tag_may_repeat() {
    let record = records("[Event \"x\"]\n[Folder \"C:\\games\\\"]\n[Folder \"D:\"]\n").remove(0);
    let folders: Vec<_> = record.tags.iter().skip(5).collect();
    assert_eq!(folders, [("Folder", r"C:\games\"), ("Folder", "D:")]);
}

#[test]
fn what_word_processors_do() {
    let curled =
        |line: &str| line.replacen('"', "“", 1).replace("\"]", "”]").replace("\\\"", "\\”");
    assert_reads_as_sample(changed(true, curled));
    let typeset = |line: &str| line.replace("<-", "←").replace('x', "×").replace("...", "…");
    assert_reads_as_sample(changed(false, typeset));
    assert_reads_as_sample(
        SAMPLE.replace("e3-h6", "e3–h6").replace("\"0-1", "\"0–1").replace("-05-", "–05–"),
    );
    assert_reads_as_sample(SAMPLE.replace("1/2-1/2", "½-½").replace(' ', "\u{a0}"));
}

#[test]
fn other_spellings_of_turns() {
    let respelt = SAMPLE
        .replace("g5-g8", "G5-G8")
        .replace("Gb@g14", "o@g14")
        .replace("Gw^", "e2-o")
        .replace("i8~h7", "i8-h7")
        .replace('#', "");
    assert_reads_as_sample(respelt);
}

#[test]
fn a_title_is_skipped_with_a_warning() {
    for title in ["Club games (spring; {all})", "1. Liga\n=======\n", "2026", "18.05.2026 U12"] {
        let titled = format!("{title}\n{SAMPLE}");
        assert_eq!(written(&records(&titled)), SAMPLE, "{title}");
        let verdicts = verdicts(&titled);
        assert!(verdicts[0].starts_with("1:1: game 1: warning: the text above"), "{verdicts:?}");
        assert_eq!(verdicts[1..], ["ok"; 4]);
    }
}
