//! The engine's options by name, as `setoption` and a player's description both set them.

mod table;
mod values;

use taka_protocol::uci::{OptionSpec, Quoted};
use taka_search::Settings;

use table::{Entry, OPTIONS};
pub(crate) use values::{level_name, parse_level};

/// Everything that an option can change.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct EngineOptions {
    pub(crate) settings: Settings,
    pub(crate) own_book: bool,
    pub(crate) ponder: bool,
    pub(crate) show_wdl: bool,
}

/// What setting an option asks of the engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// To go by the options' new values.
    Configure,
    /// To forget what it has learnt.
    ClearHash,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum OptionError {
    #[error("unknown option {}: the options are {}", Quoted(.0), option_names())]
    Unknown(String),
    #[error("{name} needs a value: {wanted}")]
    NoValue { name: &'static str, wanted: String },
    #[error("{name} cannot be {}: it takes {wanted}", Quoted(value))]
    BadValue { name: &'static str, value: String, wanted: String },
}

impl EngineOptions {
    /// Sets one option, or changes nothing. A button's value is empty.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<Effect, OptionError> {
        let entry = find(name).ok_or_else(|| OptionError::Unknown(name.to_owned()))?;
        let name = entry.name;
        entry.set(self, value).map_err(|wanted| match value {
            "" => OptionError::NoValue { name, wanted },
            _ => OptionError::BadValue { name, value: value.to_owned(), wanted },
        })
    }

    /// Every option, with its default, as the engine announces it.
    pub(crate) fn specs() -> impl Iterator<Item = OptionSpec> {
        OPTIONS.iter().map(|entry| entry.spec(Self::default()))
    }
}

/// Whether two spellings name one option. Letter case and what stands between words do not count,
/// so `Move Overhead` is `moveoverhead` and `move_overhead` too.
pub(crate) fn same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| !matches!(c, ' ' | '_' | '-')).map(|c| c.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}

fn find(name: &str) -> Option<&'static Entry> {
    OPTIONS.iter().find(|entry| same_name(entry.name, name))
}

fn option_names() -> String {
    OPTIONS.iter().map(|entry| entry.name).collect::<Vec<_>>().join(", ")
}
