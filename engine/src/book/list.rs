//! Reads a book that is a list of position strings (FEN or EPD), one a line.

use std::io::{BufReader, Read};

use taka_movegen::{Game, Position, Rules};
use taka_protocol::text::Lines;
use taka_protocol::uci::Quoted;

use super::BookError;

const MAX_LINE_BYTES: usize = 16 << 10;

/// The board, the side to play and the balls, which every position string has.
const REQUIRED_FIELDS: usize = 3;

const START: &str = "startpos";

/// The operations by which EPD gives the two counters, and what each is when it is left out.
const COUNTERS: [(&str, &str); 2] = [("hmvc", "0"), ("fmvn", "1")];

/// How many lines of a title may stand above a list that is still known for one.
const MAX_TITLE_LINES: usize = 5;

/// Loose enough that a list with a title, or a faulty first position, is told of that as a list.
pub(super) fn is_list(head: &[u8]) -> bool {
    let head = String::from_utf8_lossy(head);
    let lines = head.split(['\n', '\r']).filter_map(content).take(MAX_TITLE_LINES + 1);
    // Tags and comments show TMN, in which a position may be quoted.
    let opens_tmn = |line: &str| !starts_as_position(line) && line.contains(['[', '{', ';']);
    lines.take_while(|line| !opens_tmn(line)).any(starts_as_position)
}

fn starts_as_position(line: &str) -> bool {
    let first_word = without_verbs(line).split_whitespace().next().unwrap_or_default();
    let is_board = first_word.matches('/').count() > 2
        && first_word.chars().all(|letter| letter == '/' || letter.is_ascii_alphanumeric());
    is_board || first_word == START
}

/// A position may be written as the protocol sends it.
fn without_verbs(line: &str) -> &str {
    ["position ", "fen "].iter().fold(line, |line, verb| line.strip_prefix(verb).unwrap_or(line))
}

pub(super) fn read_list(text: impl Read, rules: Rules) -> Result<Vec<Game>, BookError> {
    let mut openings = Vec::new();
    for (bytes, line) in Lines::new(BufReader::new(text), MAX_LINE_BYTES).zip(1..) {
        let bytes = bytes?;
        let fault = |cause| BookError::Line { line, cause };
        if bytes.len() >= MAX_LINE_BYTES {
            return Err(fault(format!("a line must be under {} KiB", MAX_LINE_BYTES >> 10)));
        }
        let text = String::from_utf8_lossy(&bytes);
        let Some(text) = content(&text) else { continue };
        let game = Game::new(read_position(text).map_err(fault)?.with_rules(rules));
        if game.ending().is_some() {
            return Err(fault("the game is over in this position".to_owned()));
        }
        openings.push(game);
    }
    Ok(openings)
}

/// A line's text, unless it is blank, a `#` comment or a code fence. Joined files leave byte-order
/// marks inside, and a spreadsheet adds empty cells, and quotes round a cell with a comma.
fn content(line: &str) -> Option<&str> {
    let line = line.trim_start_matches('\u{feff}').trim().trim_end_matches([',', ';']);
    let line = line.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(line);
    let is_skipped = line.is_empty() || line.starts_with('#') || line.starts_with("```");
    (!is_skipped).then_some(line)
}

fn read_position(line: &str) -> Result<Position, String> {
    if !line.contains('/') && !starts_as_position(line) {
        return Err(format!("{} is no position string: a comment starts with #", Quoted(line)));
    }
    let line = without_verbs(line).replacen(START, &Position::start().to_string(), 1);
    // What stands in quotes is a comment or a name, and may hold anything.
    let line = line.split('"').step_by(2).collect::<Vec<_>>().join(" ");
    let mut parts = line.split(';').map(|part| part.split_whitespace().collect::<Vec<_>>());
    let mut fields = parts.next().unwrap_or_default();
    let is_opcode = |word: &&str| word.starts_with(|letter: char| letter.is_ascii_alphabetic());
    let counters = fields.iter().skip(REQUIRED_FIELDS).take_while(|word| !is_opcode(word)).count();
    let first_operation = fields.split_off(fields.len().min(REQUIRED_FIELDS + counters));
    let operations: Vec<_> = [first_operation].into_iter().chain(parts).collect();
    operations.iter().try_for_each(|operation| check_operation(operation))?;

    for (&(opcode, default), place) in COUNTERS.iter().zip(REQUIRED_FIELDS..) {
        if fields.len() == place {
            let operation = operations.iter().find(|words| words.first() == Some(&opcode));
            fields.push(operation.and_then(|words| words.get(1)).unwrap_or(&default));
        }
    }
    fields.join(" ").parse::<Position>().map_err(|error| error.to_string())
}

/// Operations are skipped, so turns or a second position must not pass for one.
fn check_operation(words: &[&str]) -> Result<(), String> {
    let is_opcode = |word: &str| word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    match words.first() {
        Some(&"moves") => {
            Err("a list holds positions only: give a line of turns as TMN".to_owned())
        }
        Some(word) if !is_opcode(word) => {
            Err(format!("{} after the position is no EPD operation", Quoted(word)))
        }
        _ => Ok(()),
    }
}
