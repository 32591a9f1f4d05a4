//! Whatever is read from any bytes is written as one whole game that reads back equal.

#![no_main]

use taka_protocol::archive::{GameRecord, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for entry in Reader::new(bytes).flatten() {
        assert!(entry.bytes().is_none_or(|range| range.end <= bytes.len() as u64));
        let checked = entry.into_record().and_then(|mut record| {
            assert_reads_back(&record);
            record.replay().map(|_| assert_reads_back(&record))
        });
        if let Err(fault) = checked {
            assert!(!fault.to_string().contains(char::is_control));
        }
    }
});

fn assert_reads_back(record: &GameRecord) {
    let text = record.to_string();
    let mut entries = Reader::new(text.as_bytes()).flatten();
    let entry = entries.next().expect("a game was written");
    assert!(entry.is_closed() && entries.next().is_none(), "{text}");
    assert_eq!(&entry.into_record().expect("what is written is well formed"), record);
}
