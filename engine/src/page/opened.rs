//! One game of a file or a paste, ready for the board.

use serde::Serialize;
use taka_movegen::Rules;
use taka_protocol::archive::{Entry, tag};

use super::catalogue::RuleSet;
use super::error::PageError;
use super::tree::Tree;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Opened {
    Game {
        game: Box<Tree>,
        warnings: Vec<String>,
    },
    /// `remedy` is a rule set under which the game is legal.
    Broken {
        fault: String,
        remedy: Option<RuleSet>,
    },
    /// The text holds more than one game, so the page opens it as an archive.
    Archive,
}

impl Opened {
    /// `rules` overrides the game's own tag.
    pub(super) fn new(entry: Entry, rules: Option<Rules>) -> Result<Self, PageError> {
        let mut warnings = Vec::new();
        let mut record = match entry.into_record_with(|warning| warnings.push(warning.to_string()))
        {
            Ok(record) => record,
            Err(fault) => return Ok(Self::Broken { fault: fault.to_string(), remedy: None }),
        };
        if let Some(rules) = rules {
            record.tags.set(tag::RULES, rules);
        }
        Ok(match record.replay() {
            Ok(game) => Self::Game { game: Box::new(Tree::new(&record, game.start())?), warnings },
            Err(fault) => Self::Broken { fault: fault.to_string(), remedy: None },
        })
    }
}
