//! The rule switches, each as the word that a set's name gives it.

use std::str::FromStr;

use anyhow::{Context, Error, Result};

/// Every setting that is not standard.
const SETTINGS: [&str; 16] = [
    "moves=straight",
    "kicks=three",
    "saves=goal",
    "circle=ignored",
    "range=zones",
    "collector=any",
    "chips=second",
    "chips=two",
    "tackles=seven",
    "tackler=onward",
    "tackler=forward",
    "return=near",
    "return=anywhere",
    "middle=forward",
    "middle=any",
    "activation=turn",
];

/// Which of those settings hold. It reads from the canonical name of a set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches([bool; SETTINGS.len()]);

impl Switches {
    #[inline]
    pub(crate) fn has(self, setting: &str) -> bool {
        self.0[place(setting).expect("the generator asks only for known settings")]
    }
}

#[inline]
fn place(setting: &str) -> Option<usize> {
    SETTINGS.iter().position(|&known| known == setting)
}

impl FromStr for Switches {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let mut switches = Self::default();
        for word in name.split(' ').skip(1) {
            switches.0[place(word).with_context(|| format!("cannot read `{word}`"))?] = true;
        }
        Ok(switches)
    }
}
