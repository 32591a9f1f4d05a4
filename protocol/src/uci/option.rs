//! The `option` reply.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use super::error::{Fault, OneLine};
use super::words::Words;

/// An option that an engine offers. It prints as a whole `option` line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionSpec {
    /// What `setoption` calls it.
    pub name: String,
    /// The values that it takes.
    pub kind: OptionKind,
}

/// The values that an option takes, and the one that it starts with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionKind {
    /// `true` or `false`.
    Check {
        /// The value at start-up.
        default: bool,
    },
    /// A whole number.
    Spin {
        /// The value at start-up.
        default: i64,
        /// The least and the greatest value.
        range: RangeInclusive<i64>,
    },
    /// One of a few words.
    Combo {
        /// The value at start-up.
        default: String,
        /// All of the values.
        choices: Vec<String>,
    },
    /// An action, with no value.
    Button,
    /// Free text.
    Text {
        /// The value at start-up.
        default: String,
    },
}

impl OptionSpec {
    pub(super) fn parse(words: &mut Words<'_>) -> Result<Self, Fault> {
        words.keyword("name", "`name`")?;
        let name = words.text_until(&["type"]);
        words.keyword("type", "`type`")?;
        Ok(Self { name, kind: OptionKind::parse(words)? })
    }
}

impl OptionKind {
    fn parse(words: &mut Words<'_>) -> Result<Self, Fault> {
        const WANTED: &str = "`check`, `spin`, `combo`, `button` or `string`";
        let is_known = |kind: &&str| ["check", "spin", "combo", "button", "string"].contains(kind);
        let kind = words.read(WANTED, |word| Some(word).filter(is_known))?;
        words.take_keyword("default");
        Ok(match kind {
            "check" => Self::Check { default: words.parsed("`true` or `false`")? },
            "spin" => Self::parse_spin(words)?,
            "combo" => Self::parse_combo(words),
            "string" => Self::Text { default: words.text() },
            _ => Self::Button,
        })
    }

    fn parse_spin(words: &mut Words<'_>) -> Result<Self, Fault> {
        let default = words.number()?;
        words.keyword("min", "`min`")?;
        let min = words.number()?;
        words.keyword("max", "`max`")?;
        Ok(Self::Spin { default, range: min..=words.number()? })
    }

    fn parse_combo(words: &mut Words<'_>) -> Self {
        let default = words.text_until(&["var"]);
        let choice = || words.take_keyword("var").then(|| words.text_until(&["var"]));
        Self::Combo { default, choices: std::iter::from_fn(choice).collect() }
    }
}

impl Display for OptionSpec {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "option name {} type ", OneLine(&self.name))?;
        match &self.kind {
            OptionKind::Check { default } => write!(f, "check default {default}"),
            OptionKind::Spin { default, range } => {
                write!(f, "spin default {default} min {} max {}", range.start(), range.end())
            }
            OptionKind::Combo { default, choices } => {
                write!(f, "combo default {}", OneLine(default))?;
                choices.iter().try_for_each(|choice| write!(f, " var {}", OneLine(choice)))
            }
            OptionKind::Button => f.write_str("button"),
            OptionKind::Text { default } => write!(f, "string default {}", OneLine(default)),
        }
    }
}
