//! Applies edits to a game's tags that were made in a dictionary, as Python and JavaScript do.

use taka_protocol::archive::{Fault, GameRecord, GameResult, tag};

/// The record with `edited` as its tags, given as names and values.
///
/// `Rules`, `SetUp` and `FEN` belong to the game, and stay where `edited` lacks them. So does the
/// `Result` of a game that the rules have ended. A tag that the record has several times is one
/// entry, with the last value, and keeps them all unless that is changed.
///
/// # Errors
///
/// If the game could not be read and replayed with those tags.
pub fn retagged(record: &GameRecord, edited: &[(String, String)]) -> Result<GameRecord, Fault> {
    let mut tags = record.tags.clone();
    for (name, _) in record.tags.iter() {
        if edited.iter().all(|(kept, _)| kept != name) {
            tags.remove(name);
        }
    }
    for (name, value) in edited {
        let old: Vec<_> = tags.iter().filter(|(own, _)| own == name).map(|tag| tag.1).collect();
        if old.last() == Some(&value.as_str()) {
            continue;
        }
        if old.len() > 1 {
            tags.remove(name);
        }
        tags.set(name, value);
    }
    let mut changed = record.clone();
    if tags != record.tags {
        changed.replace_tags(tags);
        let game = changed.to_string().parse::<GameRecord>()?.replay()?;
        if changed.result() == GameResult::Unfinished && game.ending().is_some() {
            changed.tags.set(tag::RESULT, record.result());
        }
    }
    Ok(changed)
}
