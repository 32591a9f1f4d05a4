//! A book, by the name that `--book` gives it.

use std::convert::Infallible;
use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::ensure;
use rand::seq::SliceRandom;
use taka_movegen::{Game, Position};
use taka_protocol::uci::Setup;

use super::read::{read_file, read_games, shortened};
use crate::games::game_rng;

/// What `--book` names.
#[derive(Clone, Debug)]
pub(crate) enum BookName {
    Openings,
    Best,
    /// The start position alone.
    None,
    File(PathBuf),
}

impl FromStr for BookName {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(match text {
            "openings" => Self::Openings,
            "best" => Self::Best,
            "none" => Self::None,
            path => Self::File(path.into()),
        })
    }
}

/// One opening or more, none of which has ended.
pub(crate) struct Book {
    /// Tells this book from any other: a short name and a checksum of the openings.
    label: String,
    openings: Vec<Game>,
}

impl Book {
    pub(crate) fn load(name: &BookName) -> anyhow::Result<Self> {
        match name {
            BookName::Openings => Self::built_in("openings", taka_openings::OPENINGS),
            BookName::Best => Self::built_in("best", taka_openings::BEST_LINES),
            BookName::None => {
                Ok(Self { label: "none".to_owned(), openings: vec![Game::new(Position::start())] })
            }
            // Its path is left out of the label, since that may differ from shard to shard.
            BookName::File(path) => Self::new("file", read_file(path)?),
        }
    }

    pub(crate) fn openings(&self) -> &[Game] {
        &self.openings
    }

    /// The opening at `index`, counting round the book, cut to `max_plies` turns.
    pub(crate) fn opening(&self, index: u64, max_plies: usize) -> Game {
        shortened(self.openings[(index % self.openings.len() as u64) as usize].clone(), max_plies)
    }

    pub(crate) fn shuffle(&mut self, seed: u64) {
        self.openings.shuffle(&mut game_rng(seed, 0));
    }

    fn built_in(name: &str, text: &str) -> anyhow::Result<Self> {
        Self::new(name, read_games(name, text.as_bytes())?)
    }

    fn new(name: &str, openings: Vec<Game>) -> anyhow::Result<Self> {
        ensure!(!openings.is_empty(), "the book holds no opening");
        let label = format!("{name} {:08x}", checksum(openings.iter().map(Setup::from)));
        Ok(Self { label, openings })
    }
}

impl fmt::Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.label)
    }
}

/// A CRC of some values as they are written, the same on every machine and in every version.
pub(crate) fn checksum(values: impl IntoIterator<Item = impl fmt::Display>) -> u32 {
    let mut crc = flate2::Crc::new();
    for value in values {
        crc.update(format!("{value}\n").as_bytes());
    }
    crc.sum()
}
