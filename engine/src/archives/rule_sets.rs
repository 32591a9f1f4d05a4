//! Which rule sets have been pooled.

use std::collections::BTreeMap;
use std::fmt;

use taka_movegen::Rules;

use super::counted;

/// How many sets are named in a sentence.
const MOST_NAMED: usize = 5;

/// How many games there are under each rule set. Figures over several sets describe no one game,
/// so a program should tell its user when they are [mixed](Self::is_mixed).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RuleSets(BTreeMap<Rules, u64>);

impl RuleSets {
    /// Counts a game.
    pub fn add(&mut self, rules: Rules) {
        *self.0.entry(rules).or_default() += 1;
    }

    /// Whether there is more than one set.
    pub fn is_mixed(&self) -> bool {
        self.0.len() > 1
    }

    /// Each set and its number of games, the standard set first.
    pub fn counts(&self) -> impl Iterator<Item = (Rules, u64)> {
        self.0.iter().map(|(&rules, &games)| (rules, games))
    }

    pub(crate) fn to_json(&self) -> serde_json::Value {
        self.counts().map(|(rules, games)| (rules.to_string(), games)).collect()
    }
}

/// As in `40 games under the standard rules, 3 games under "1 kicks=three"`.
impl fmt::Display for RuleSets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (rules, games)) in self.counts().enumerate() {
            f.write_str(if index == 0 { "" } else { ", " })?;
            let games = counted(games, "game");
            match index {
                MOST_NAMED => return f.write_str("and more"),
                _ if rules.is_standard() => write!(f, "{games} under the standard rules")?,
                _ => write!(f, "{games} under \"{rules}\"")?,
            }
        }
        Ok(())
    }
}
