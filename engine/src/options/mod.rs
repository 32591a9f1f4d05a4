//! The engine's options by name, as `setoption` and a player's description both set them.

mod table;
mod values;
mod weights;

use taka_movegen::{ParseRulesError, Position, Rules};
use taka_protocol::uci::{OptionSpec, Quoted};
use taka_search::{Score, Settings};

use table::{CLEAR_HASH, ELO, Entry, LIMIT_STRENGTH, OPTIONS, UCI_ELO};
pub(crate) use table::{RULES, SEED};
pub(crate) use values::{level_name, parse_elo, parse_level};
pub use weights::{WeightsError, read_model, read_weights};

/// Everything that an option of the engine can change.
///
/// Set the fields, or set options by the names and values that the protocol has for them:
///
/// ```
/// let mut options = taka::Options::default();
/// options.set("Level", "easy")?;
/// options.settings.hash_mb = 64;
/// assert_eq!(options.settings.level, taka::Level::EASY);
/// assert!(options.set("Hash", "lots").is_err());
/// # Ok::<(), taka::OptionError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// How to search: threads, memory, method, model, level and the like.
    pub settings: Settings,
    /// `Rules`: the rule set of the games that a session sets up. A search obeys its game's.
    pub rules: Rules,
    /// `OwnBook`: whether to play from the built-in book.
    pub own_book: bool,
    /// `Ponder`: whether a session's `bestmove` names the answer that it expects.
    pub ponder: bool,
    /// `UCI_ShowWDL`: whether a session gives the chances of a win, a draw and a loss.
    pub show_wdl: bool,
}

/// Why an option cannot be set.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// No option has this name.
    #[error("unknown option {}: the options are {}", Quoted(.0), option_names())]
    Unknown(String),
    /// The value is empty, and the option needs one.
    #[error("{name} needs a value: {wanted}")]
    #[non_exhaustive]
    NoValue {
        /// The option.
        name: &'static str,
        /// The values that would do, in words.
        wanted: String,
    },
    /// The option does not take this value.
    #[error("{name} cannot be {}: it takes {wanted}", Quoted(value))]
    #[non_exhaustive]
    BadValue {
        /// The option.
        name: &'static str,
        /// The value that it was given.
        value: String,
        /// The values that would do, in words.
        wanted: String,
    },
    /// The value of `Rules` is no rule set.
    #[error("Rules: {0}")]
    Rules(ParseRulesError),
    /// The file that `EvalFile` names gives no model.
    #[error("EvalFile: {0}")]
    Weights(WeightsError),
}

impl Options {
    /// Sets one option, or changes nothing. In a name, letter case and what stands between words
    /// do not count, so `Move Overhead` is `move_overhead` too. `EvalFile` is read here and now.
    /// `Elo` is short for `UCI_Elo` with `UCI_LimitStrength`.
    ///
    /// # Errors
    /// If there is no such option, or it does not take the value.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        if same_name(name, ELO) {
            return self.set(UCI_ELO, value).and_then(|()| self.set(LIMIT_STRENGTH, "true"));
        }
        find(name).ok_or_else(|| OptionError::Unknown(name.to_owned()))?.set(self, value)
    }

    /// Every option, with its values and its default, as the engine announces it.
    pub(crate) fn specs() -> impl Iterator<Item = OptionSpec> {
        OPTIONS.iter().map(|entry| entry.spec(Self::default()))
    }

    pub(crate) fn evaluate(&self, position: &Position) -> Score {
        self.settings.model.evaluate(position, self.settings.evaluation)
    }
}

/// Whether `name` is that of the button, which acts on an engine and has no value to keep.
pub(crate) fn is_clear_hash(name: &str) -> bool {
    same_name(name, CLEAR_HASH)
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
