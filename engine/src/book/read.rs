//! Reads openings from a TMN file, or from a list of position strings.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytes;
use taka_movegen::{Game, Position};
use taka_protocol::archive::{GameRecord, GameResult, Reader, tag};

use crate::cli::terminal::is_standard_stream;

/// How much of a finished game counts as its opening.
const PLIES_OF_A_FINISHED_GAME: usize = 8;

/// How much of a file is looked at to tell a list from TMN.
const HEAD_BYTES: u64 = 1 << 16;

pub(super) fn read_file(path: &Path) -> anyhow::Result<Vec<Game>> {
    let name = path.display().to_string();
    let (head, rest) = open(path).with_context(|| unreadable(&name))?;
    let input = head.chain(rest);
    let head = decoded(head.as_slice())?;
    if !listed_lines(&head).next().is_some_and(|(_, line)| looks_like_a_position(line)) {
        return read_games(&name, input);
    }
    let list = decoded(input).with_context(|| unreadable(&name))?;
    let read = |(number, line)| read_position(line).with_context(|| format!("{name}:{number}"));
    listed_lines(&list).map(read).collect()
}

/// A file's first bytes, and the rest of it.
fn open(path: &Path) -> io::Result<(Vec<u8>, Box<dyn Read + Send>)> {
    let mut input: Box<dyn Read + Send> =
        if is_standard_stream(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut head = Vec::new();
    input.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok((head, input))
}

/// Text in UTF-8 or, as Windows saves a command's output, UTF-16, with LF after each line.
fn decoded(input: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(input).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n"))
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

pub(super) fn read_games(name: &str, input: impl Read + Send) -> anyhow::Result<Vec<Game>> {
    let mut openings = Vec::new();
    for entry in Reader::new(input) {
        let entry = entry.with_context(|| unreadable(name))?;
        let place = entry.place();
        let (record, game) = entry.replay().map_err(|fault| anyhow!("{name}:{fault}"))?;
        let opening = opening_of(&record, game);
        ensure!(opening.ending().is_none(), "{name}:{place}: the game is over at its start");
        openings.push(opening);
    }
    Ok(openings)
}

/// All of a line that is left open, and the first turns of a game that was played out.
fn opening_of(record: &GameRecord, game: Game) -> Game {
    let was_played_out = record.result() != GameResult::Unfinished
        || record.tags.get(tag::TERMINATION).is_some()
        || game.ending().is_some();
    if !was_played_out {
        return game;
    }
    let mut opening = shortened(game, PLIES_OF_A_FINISHED_GAME);
    let is_decided = |game: &Game| game.ending().is_some() || game.position().has_goal();
    while is_decided(&opening) && opening.undo().is_some() {}
    // A copy holds no room for the turns that were dropped.
    opening.clone()
}

pub(super) fn shortened(mut game: Game, plies: usize) -> Game {
    while game.turns().len() > plies {
        game.undo();
    }
    game
}

fn unreadable(name: &str) -> String {
    format!("cannot read the book {name}")
}
