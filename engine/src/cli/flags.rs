//! Flags that many commands share.

use taka_movegen::Rules;

#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct RulesFlag {
    /// The rule set, such as "kicks=three tackles=seven". A game's own Rules tag comes first.
    /// `taka rules` lists the switches [default: the standard set]
    #[arg(long, value_name = "SET")]
    rules: Option<Rules>,
}

impl RulesFlag {
    pub(crate) fn rules(&self) -> Rules {
        self.rules.unwrap_or_default()
    }
}
