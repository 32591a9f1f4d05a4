//! Whatever is read from any bytes is written as one whole game that reads back equal, and a game
//! gets the same verdict whether or not a record of it is kept.

#![no_main]

use taka_protocol::archive::{Entry, GameRecord, Played, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for entry in reader(bytes).flatten() {
        assert!(entry.bytes().is_none_or(|range| range.end <= bytes.len() as u64));
        assert_plays_as_it_replays(&entry);
        let checked = entry.into_record().and_then(|mut record| {
            assert_reads_back(&record);
            record.replay().map(|_| assert_reads_back(&record))
        });
        if let Err(fault) = checked {
            assert!(!fault.to_string().contains(char::is_control));
        }
    }
});

/// A few inputs are read with an encoding or a rule set named.
fn reader(bytes: &[u8]) -> Reader<'_> {
    let reader = Reader::new(bytes);
    match bytes.len() % 8 {
        0 => reader.with_encoding("shift_jis".parse().expect("it is an encoding")),
        1 => reader.with_rules("tackles=seven".parse().expect("it is a rule set")),
        _ => reader,
    }
}

fn assert_plays_as_it_replays(entry: &Entry) {
    let (mut warnings, mut expected_warnings) = (Vec::new(), Vec::new());
    let played = entry.clone().play_with(|warning| warnings.push(warning.to_string()));
    let replayed = entry.clone().replay_with(|each| expected_warnings.push(each.to_string()));
    let expected = replayed.map(Played::from);
    assert_eq!(played.map_err(|it| it.to_string()), expected.map_err(|it| it.to_string()));
    assert_eq!(warnings, expected_warnings);
}

fn assert_reads_back(record: &GameRecord) {
    let text = record.to_string();
    let mut entries = Reader::new(text.as_bytes()).flatten();
    let entry = entries.next().expect("a game was written");
    assert!(entry.is_closed() && entries.next().is_none(), "{text}");
    assert_eq!(&entry.into_record().expect("what is written is well formed"), record);
}
