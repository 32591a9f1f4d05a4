//! What the page offers to choose from: levels, rule sets and puzzles.

use serde::Serialize;
use serde_json::{Value, json};
use taka_movegen::{Position, Rules, Setting, Switch};
use taka_protocol::archive::Reader;
use taka_search::{Elo, Level};

use super::MAX_ARCHIVE_BYTES;
use super::error::PageError;
use super::layout::Side;
use crate::games::bot_name;
use crate::options::level_name;

const PUZZLES: &str = include_str!("../../web/puzzles.tmn");

/// A rule set's name, and how it differs from the standard one in a player's words.
#[derive(Serialize)]
pub(super) struct RuleSet {
    name: String,
    changes: Vec<String>,
}

pub(super) fn rule_set(rules: Rules) -> RuleSet {
    let in_words =
        |change: Setting| format!("{}: {}", change.switch().description(), change.description());
    RuleSet { name: rules.to_string(), changes: rules.changes().map(in_words).collect() }
}

pub(super) fn catalogue(rules: Rules) -> Value {
    let levels = (1..=Level::FULL.get()).filter_map(Level::new).map(|level| {
        let (nickname, elo) = (level_name(level), level.elo().map(Elo::get));
        json!({ "level": level.get(), "nickname": nickname, "player": bot_name(level), "elo": elo })
    });
    let setting =
        |setting: &Setting| json!({ "name": setting.to_string(), "words": setting.description() });
    let switches = Switch::ALL.iter().map(|switch| {
        let settings: Value = switch.settings().iter().map(setting).collect();
        json!({ "words": switch.description(), "settings": settings })
    });
    json!({
        "start": Position::start().to_string(),
        "rules": rules.to_string(),
        "standard": Rules::STANDARD.to_string(),
        "maxArchiveBytes": MAX_ARCHIVE_BYTES,
        "levels": levels.collect::<Value>(),
        "elos": { "min": Elo::RANGE.start(), "max": Elo::RANGE.end() },
        "switches": switches.collect::<Value>(),
    })
}

pub(super) fn puzzles() -> Result<Vec<Value>, PageError> {
    let puzzles = Reader::new(PUZZLES.as_bytes()).map(|entry| {
        let (record, game) = entry?.replay()?;
        let tag = |name| record.tags.get(name).unwrap_or_default();
        Ok(json!({
            "start": game.start().to_string(),
            "side": Side::from(game.start().side_to_play()),
            "goal_in": game.turns().len().div_ceil(2),
            "difficulty": tag("Difficulty"),
            "themes": tag("Themes").split_whitespace().collect::<Vec<_>>(),
            "rules": game.rules().to_string(),
        }))
    });
    puzzles.collect()
}
