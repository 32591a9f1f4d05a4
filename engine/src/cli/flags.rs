//! Flags that many commands share.

use std::path::{Path, PathBuf};

use taka_movegen::Rules;
use taka_search::Model;

use crate::{WeightsError, read_model};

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

    pub(crate) fn given(&self) -> Option<Rules> {
        self.rules
    }
}

#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct EvalFileFlag {
    /// Search with the weights in this file [default: the built-in ones]
    #[arg(long, value_name = "FILE")]
    eval_file: Option<PathBuf>,
}

impl EvalFileFlag {
    pub(crate) fn path(&self) -> Option<&Path> {
        self.eval_file.as_deref()
    }

    pub(crate) fn model(&self) -> Result<Model, WeightsError> {
        self.path().map_or_else(|| Ok(Model::default()), read_model)
    }
}
