//! Archives, read and written.

mod boundaries;
mod faults;
mod format;
mod forms;
mod limits;
mod pasted;
mod properties;

use taka_protocol::archive::{Entry, GameRecord, Played, Reader};

/// Four games in canonical form. Files like this are in users' hands: it must read for ever.
const SAMPLE: &str = include_str!("../data/sample.tmn");

fn entries(archive: impl AsRef<[u8]>) -> Vec<Entry> {
    Reader::new(archive.as_ref()).map(Result::unwrap).collect()
}

/// The games, which must all be valid.
fn records(archive: impl AsRef<[u8]>) -> Vec<GameRecord> {
    let replayed = |entry: Entry| entry.replay().unwrap_or_else(|fault| panic!("{fault}")).0;
    entries(archive).into_iter().map(replayed).collect()
}

/// How many turns each game has.
fn lengths(archive: impl AsRef<[u8]>) -> Vec<usize> {
    records(archive).iter().map(|record| record.line.turns.len()).collect()
}

fn written(records: &[GameRecord]) -> String {
    records.iter().map(GameRecord::to_string).collect()
}

/// Every warning and error in order, and `ok` for each valid game. They must be the same whether
/// or not a record is kept.
fn verdicts(archive: impl AsRef<[u8]>) -> Vec<String> {
    let (mut verdicts, mut unrecorded) = (Vec::new(), Vec::new());
    for entry in entries(archive) {
        let played = entry.clone().play_with(|warning| unrecorded.push(warning.to_string()));
        let replayed = entry.replay_with(|warning| verdicts.push(warning.to_string()));
        let replayed = replayed.map(Played::from);
        let replayed = replayed.map_err(|fault| fault.to_string());
        assert_eq!(played.map_err(|fault| fault.to_string()), replayed);
        verdicts.push(replayed.err().unwrap_or_else(|| "ok".to_owned()));
        unrecorded.extend(verdicts.last().cloned());
    }
    assert_eq!(verdicts, unrecorded);
    verdicts
}
