//! An outside engine's answer to `uci`: its name and its options.

use std::ops::RangeInclusive;

use rand::Rng;
use taka_protocol::uci::{Command, OptionKind, OptionSpec};

use crate::games::PlayerSpec;
use crate::options::{RULES, SEED, same_name};
use crate::seed::seeded_rng;

/// What an engine says of itself before its `uciok`.
#[derive(Default)]
pub(crate) struct Greeting {
    /// Empty if it gave none.
    pub(crate) id_name: String,
    pub(super) options: Vec<OptionSpec>,
}

impl Greeting {
    pub(crate) fn takes_rules(&self) -> bool {
        self.name_of(RULES).is_some()
    }

    /// An option's name as the engine spells it.
    pub(super) fn name_of(&self, key: &str) -> Option<String> {
        self.option(key).map(|option| option.name.clone())
    }

    fn option(&self, key: &str) -> Option<&OptionSpec> {
        self.options.iter().find(|option| same_name(&option.name, key))
    }

    /// Its option `Seed`, if that is a number and the player leaves it open.
    pub(super) fn open_seed(&self, spec: &PlayerSpec) -> Option<SeedOption> {
        let OptionSpec { name, kind: OptionKind::Spin { range, .. } } = self.option(SEED)? else {
            return None;
        };
        let is_given = spec.options().iter().any(|(key, _)| same_name(key, SEED));
        (!is_given && !range.is_empty())
            .then(|| SeedOption { name: name.clone(), range: range.clone() })
    }
}

/// An engine's option `Seed`. Without a new one for each game, a weak bot would repeat itself.
pub(super) struct SeedOption {
    name: String,
    range: RangeInclusive<i64>,
}

impl SeedOption {
    pub(super) fn command(&self, seed: u64) -> Command {
        let value = seeded_rng(seed, 0).random_range(self.range.clone());
        Command::SetOption { name: self.name.clone(), value: Some(value.to_string()) }
    }
}
