//! An illegal turn, and the other rule sets in which it would be legal.

use std::fmt::{self, Display, Formatter};

use super::{IllegalTurn, Step};
use crate::position::Position;
use crate::rules::{Setting, Switch, alternatives};

/// The rule that a turn breaks, and each [`Setting`] that would be enough to allow it.
///
/// This is the error to show to a player, who may be playing by other rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Refusal {
    reason: IllegalTurn,
    legal_with: Vec<Setting>,
}

impl Refusal {
    /// The first rule that the turn breaks.
    pub fn reason(&self) -> IllegalTurn {
        self.reason
    }

    /// The settings of which any one, with no other change to the set, allows the turn.
    pub fn legal_with(&self) -> &[Setting] {
        &self.legal_with
    }
}

/// A refusal that names no setting.
impl From<IllegalTurn> for Refusal {
    fn from(reason: IllegalTurn) -> Self {
        Self { reason, legal_with: Vec::new() }
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.reason)?;
        if self.legal_with.is_empty() {
            return Ok(());
        }
        write!(f, "; legal with {}", alternatives(&self.legal_with))
    }
}

impl std::error::Error for Refusal {}

impl Position {
    /// Adds to the `reason` for which this position refused some steps the settings that would
    /// allow them as a whole turn. It takes as long as resolving them some twenty times.
    pub fn explain(&self, steps: &[Step], reason: IllegalTurn) -> Refusal {
        let rules = self.rules();
        let allows = |&setting: &Setting| {
            !rules.has(setting) && self.with_rules(rules.with(setting)).resolve(steps).is_ok()
        };
        let settings = Switch::ALL.iter().flat_map(|switch| switch.settings()).copied();
        Refusal { reason, legal_with: settings.filter(allows).collect() }
    }
}
