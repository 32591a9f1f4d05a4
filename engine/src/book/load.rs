//! Reads a book: one of the two that are built in, a TMN file, or a list of position strings.

use std::convert::Infallible;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{fmt, fs};

use anyhow::{Context, anyhow, ensure};
use rand::seq::SliceRandom;
use taka_movegen::{Game, Position};
use taka_protocol::archive::{GameRecord, GameResult, Reader, tag};

use crate::games::game_rng;
use crate::terminal::is_standard_stream;

/// How much of a finished game counts as its opening.
const PLIES_OF_A_FINISHED_GAME: usize = 8;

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
        let mut opening = self.openings[(index % self.openings.len() as u64) as usize].clone();
        shorten(&mut opening, max_plies);
        opening
    }

    pub(crate) fn shuffle(&mut self, seed: u64) {
        self.openings.shuffle(&mut game_rng(seed, 0));
    }

    fn built_in(name: &str, text: &str) -> anyhow::Result<Self> {
        Self::new(name, read_games(name, text.as_bytes())?)
    }

    fn new(name: &str, openings: Vec<Game>) -> anyhow::Result<Self> {
        ensure!(!openings.is_empty(), "the book holds no opening");
        let positions = openings.iter().flat_map(Game::positions);
        let label = format!("{name} {:08x}", checksum(positions));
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

fn read_file(path: &Path) -> anyhow::Result<Vec<Game>> {
    let name = path.display().to_string();
    let bytes = if is_standard_stream(path) {
        let mut bytes = Vec::new();
        io::stdin().read_to_end(&mut bytes).map(|_| bytes)
    } else {
        fs::read(path)
    };
    let bytes = bytes.with_context(|| format!("cannot read the book {name}"))?;
    let text = String::from_utf8_lossy(&bytes);
    if listed_lines(&text).next().is_some_and(|(_, line)| looks_like_a_position(line)) {
        let read = |(number, line)| read_position(line).with_context(|| format!("{name}:{number}"));
        listed_lines(&text).map(read).collect()
    } else {
        read_games(&name, &bytes)
    }
}

/// The lines of a list that are neither blank nor a `#` comment, with their numbers.
fn listed_lines(text: &str) -> impl Iterator<Item = (u64, &str)> {
    let lines = text.lines().map(|line| line.trim_start_matches('\u{feff}').trim());
    (1..).zip(lines).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// Loose enough that a list whose first position is faulty is still told of it as a position.
fn looks_like_a_position(line: &str) -> bool {
    let first_word = line.split_whitespace().next().unwrap_or_default();
    let is_board = first_word.matches('/').count() > 2
        && first_word.chars().all(|letter| letter == '/' || letter.is_ascii_alphanumeric());
    is_board || first_word == "fen" || first_word == "startpos"
}

fn read_position(line: &str) -> anyhow::Result<Game> {
    let game = Game::new(match line {
        "startpos" => Position::start(),
        _ => line.strip_prefix("fen").unwrap_or(line).trim_start().parse()?,
    });
    ensure!(game.ending().is_none(), "the game is over in this position");
    Ok(game)
}

fn read_games(name: &str, bytes: &[u8]) -> anyhow::Result<Vec<Game>> {
    let mut openings = Vec::new();
    for entry in Reader::new(bytes) {
        let entry = entry.with_context(|| format!("cannot read the book {name}"))?;
        let place = entry.place();
        let (record, game) = entry.replay().map_err(|fault| anyhow!("{name}:{fault}"))?;
        let opening = opening_of(&record, game);
        ensure!(opening.ending().is_none(), "{name}:{place}: the game is over at its start");
        openings.push(opening);
    }
    Ok(openings)
}

/// All of a line that is left open, and the first turns of a game that was played out.
fn opening_of(record: &GameRecord, mut game: Game) -> Game {
    let was_played_out = record.result() != GameResult::Unfinished
        || record.tags.get(tag::TERMINATION).is_some()
        || game.ending().is_some();
    if was_played_out {
        shorten(&mut game, PLIES_OF_A_FINISHED_GAME);
        while (game.ending().is_some() || game.position().has_goal()) && game.undo().is_some() {}
    }
    game
}

fn shorten(game: &mut Game, plies: usize) {
    while game.turns().len() > plies {
        game.undo();
    }
}
