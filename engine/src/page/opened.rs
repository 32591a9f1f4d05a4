//! Reads one game of a file or a paste into a tree, or says why it is broken.

use std::io::Read;

use serde::Serialize;
use taka_movegen::Rules;
use taka_protocol::archive::{Entry, Fault, Reader};
use taka_search::Model;

use super::catalogue::{RuleSet, rule_set};
use super::error::PageError;
use super::tree::Tree;
use crate::inference::nearest_rules;

/// The page shows only the first few.
const MAX_WARNINGS: usize = 10;

/// The rules under which games are read.
#[derive(Clone, Copy)]
pub(super) enum Reading {
    /// Those of a game's own tag, and these if it has none.
    Usually(Rules),
    /// These, whatever its tag says.
    Always(Rules),
}

impl Reading {
    pub(super) fn reader<'a>(self, input: impl Read + Send + 'a) -> Reader<'a> {
        match self {
            // The standard set is no choice of the user's, and so overrides no misspelt tag.
            Self::Usually(rules) if rules.is_standard() => Reader::new(input),
            Self::Usually(rules) => Reader::new(input).with_rules(rules),
            Self::Always(rules) => Reader::new(input).with_rules(rules).ignoring_rules_tags(),
        }
    }

    /// A game whose only fault may be its encoding, read with U+FFFD for its stray bytes, and the
    /// warning that says so. The page only shows a stored file, and never writes over it.
    pub(super) fn legible(self, entry: Entry) -> (Entry, Option<String>) {
        let is_suspect = entry.text().contains(char::REPLACEMENT_CHARACTER);
        let fault = is_suspect.then(|| entry.clone().into_record().err()).flatten();
        let Some(fault) = fault.filter(Fault::needs_encoding) else { return (entry, None) };
        let again = self.reader(entry.text().as_bytes()).next().and_then(Result::ok);
        (again.unwrap_or(entry), Some(fault.to_string()))
    }
}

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
    pub(super) fn new(entry: Entry, model: &Model) -> Result<Self, PageError> {
        let mut warnings = Vec::new();
        let replayed = entry.clone().replay_with(|warning| {
            warnings.extend((warnings.len() < MAX_WARNINGS).then(|| warning.to_string()));
        });
        Ok(match replayed {
            Ok((record, game)) => {
                Self::Game { game: Box::new(Tree::new(&record, game.start(), model)?), warnings }
            }
            Err(fault) => Self::Broken { fault: fault.to_string(), remedy: remedy(entry) },
        })
    }
}

fn remedy(broken: Entry) -> Option<RuleSet> {
    let record = broken.into_record().ok()?;
    nearest_rules(&record).filter(|&rules| rules != record.rules()).map(rule_set)
}
