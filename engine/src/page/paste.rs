//! Reads pasted text: a position, a `position` command, some turns, or whole games.

use taka_movegen::{Game, Position};
use taka_protocol::archive::{GameRecord, tag};
use taka_search::Model;

use super::error::PageError;
use super::line::typed_position;
use super::opened::{Opened, Reading};

/// A position string has thirteen of these, and a drawn result only two.
const MIN_ROW_BREAKS: usize = 3;

pub(super) fn read(text: &str, reading: Reading, model: &Model) -> Result<Opened, PageError> {
    let archive = match split_position(text) {
        Some((start, turns)) => as_tmn(start, turns)?,
        None => text.to_owned(),
    };
    let mut entries = reading.reader(archive.as_bytes());
    let first = entries.next().ok_or(PageError::NothingToRead)??;
    if entries.next().is_some() { Ok(Opened::Archive) } else { Opened::new(first, model) }
}

/// The position and the turns of text such as `startpos moves e3-e5`, or a bare position string.
fn split_position(text: &str) -> Option<(&str, &str)> {
    let text =
        text.trim_matches(|each: char| each.is_whitespace() || "\"'`“”\u{feff}".contains(each));
    let text = ["position", "fen", ":"].into_iter().fold(text, without_prefix);
    let (start, turns) = text.split_once("moves").unwrap_or((text, ""));
    (has_rows(start) || is_start(start)).then_some((start, turns))
}

/// Whether it opens with a board: one that may be mistyped, or a sound one cut by line breaks.
fn has_rows(text: &str) -> bool {
    let is_board = |word: &&str| word.chars().all(|each| "0123456789PpGg/".contains(each));
    let breaks = |word: &str| word.matches('/').count();
    let is_whole = |word: &str| {
        breaks(word) >= MIN_ROW_BREAKS
            && word.starts_with(char::is_alphanumeric)
            && !word.contains(':')
    };
    text.split_whitespace().next().is_some_and(is_whole)
        || text.split_whitespace().take_while(is_board).map(breaks).sum::<usize>() >= MIN_ROW_BREAKS
}

fn without_prefix<'a>(text: &'a str, word: &str) -> &'a str {
    match text.split_at_checked(word.len()) {
        Some((head, rest)) if head.eq_ignore_ascii_case(word) => rest.trim_start(),
        _ => text,
    }
}

fn is_start(text: &str) -> bool {
    text.trim().eq_ignore_ascii_case("startpos")
}

fn as_tmn(start: &str, turns: &str) -> Result<String, PageError> {
    let start = if is_start(start) { Position::start() } else { typed_position(start)? };
    let mut record = GameRecord::from(&Game::new(start));
    record.tags.remove(tag::PLY_COUNT);
    record.tags.remove(tag::RULES);
    Ok(format!("{}\n\n{turns}", record.to_string().trim_end()))
}
