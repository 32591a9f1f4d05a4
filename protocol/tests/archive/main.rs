//! Archives, read and written.

mod boundaries;
mod faults;
mod format;
mod forms;
mod limits;
mod pasted;
mod properties;

use taka_protocol::archive::{Entry, GameRecord, Reader};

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

/// Every warning and error in order, and `ok` for each valid game.
fn verdicts(archive: impl AsRef<[u8]>) -> Vec<String> {
    let mut verdicts = Vec::new();
    for entry in entries(archive) {
        let replayed = entry.replay_with(|warning| verdicts.push(warning.to_string()));
        verdicts.push(replayed.map_or_else(|fault| fault.to_string(), |_| "ok".to_owned()));
    }
    verdicts
}
