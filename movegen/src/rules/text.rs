//! Parses and prints the name of a rule set, such as `1 kicks=three`.

use std::fmt::{self, Debug, Display, Formatter};
use std::str::FromStr;

use super::{Rules, Setting, Switch};
use crate::rulings::RULES_VERSION;
use crate::text::excerpt;

/// Why some text names no rule set. It prints with the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseRulesError {
    /// This number is not [`RULES_VERSION`].
    #[error(
        "rules `{0}` are unknown: a set is {RULES_VERSION} and any switches, as in `{RULES_VERSION} kicks=three`"
    )]
    UnknownVersion(String),
    /// No switch has this name.
    #[error("`{0}` is no rule switch: write name=value, where the name is {names}", names = switch_names())]
    UnknownSwitch(String),
    /// A switch stands without a value.
    #[error("`{0}` needs a value: write {choices}", choices = choices(*.0))]
    MissingValue(Switch),
    /// The switch has no such value.
    #[error("`{1}` is no value of `{0}`: write {choices}", choices = choices(*.0))]
    UnknownValue(Switch, String),
    /// One switch is given both of these settings.
    #[error("`{0}` and `{1}` exclude each other: write just one of {choices}", choices = choices(.0.switch()))]
    TwoValues(Setting, Setting),
}

fn switch_names() -> String {
    alternatives(Switch::ALL)
}

fn choices(switch: Switch) -> String {
    alternatives(switch.settings())
}

/// Some items as `a, b or c`.
pub(crate) fn alternatives(items: &[impl ToString]) -> String {
    let words: Vec<_> = items.iter().map(ToString::to_string).collect();
    match words.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => words.concat(),
    }
}

impl Display for Switch {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Switch {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, ParseRulesError> {
        let found = Self::ALL.iter().find(|switch| text.eq_ignore_ascii_case(switch.name()));
        found.copied().ok_or_else(|| ParseRulesError::UnknownSwitch(excerpt(text)))
    }
}

impl Display for Setting {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}={}", self.switch(), self.value()))
    }
}

impl FromStr for Setting {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, ParseRulesError> {
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        let switch: Switch = name.parse()?;
        if value.is_empty() {
            return Err(ParseRulesError::MissingValue(switch));
        }
        let found = switch.settings().iter().find(|own| value.eq_ignore_ascii_case(own.value()));
        found.copied().ok_or_else(|| ParseRulesError::UnknownValue(switch, excerpt(value)))
    }
}

/// The canonical name: the version, then each setting that is not standard.
impl Display for Rules {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{RULES_VERSION}")?;
        self.changes().try_for_each(|setting| write!(f, " {setting}"))
    }
}

impl Debug for Rules {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}

/// Also takes commas, any order and letter case, spaces around `=`, standard settings spelt out,
/// and no version. Empty text is therefore the standard set.
impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, ParseRulesError> {
        let text = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let mut named = [None; Switch::ALL.len()];
        for word in text.split(',').flat_map(str::split_whitespace) {
            if word.starts_with(|first: char| first.is_ascii_digit()) {
                check_version(word)?;
                continue;
            }
            let setting: Setting = word.parse()?;
            let earlier = named[setting.switch() as usize].replace(setting);
            if let Some(earlier) = earlier.filter(|&earlier| earlier != setting) {
                return Err(ParseRulesError::TwoValues(earlier, setting));
            }
        }
        Ok(named.into_iter().flatten().collect())
    }
}

fn check_version(word: &str) -> Result<(), ParseRulesError> {
    if word.parse() == Ok(RULES_VERSION) {
        Ok(())
    } else {
        Err(ParseRulesError::UnknownVersion(excerpt(word)))
    }
}
