//! Reads the signs of TMN where U+FFFD has taken their place.
//!
//! A word processor puts dashes, curly quotes and no-break spaces into a game, and saves them in a
//! code page. A program that takes those bytes for UTF-8 stores each as U+FFFD, as `taka find` did
//! up to 0.2.0, and then its place alone tells what it was.

use crate::archive::GameResult;
use crate::tmn::{self, WrittenTurn};

pub(super) const LOST: char = char::REPLACEMENT_CHARACTER;

/// `½-½` with a hyphen, and with a dash.
pub(super) const DRAW: &str = "\u{fffd}-\u{fffd}";
const DASHED_DRAW: &str = "\u{fffd}\u{fffd}\u{fffd}";

/// A turn has two operators at most, and a space after its comma.
const MAX_LOST_IN_A_TURN: usize = 3;

pub(super) fn result(text: &str) -> Option<GameResult> {
    match text {
        DRAW | DASHED_DRAW => Some(GameResult::Draw),
        _ => ["-", " "]
            .iter()
            .find_map(|sign| GameResult::from_text(text.replace(LOST, sign).trim())),
    }
}

/// The turn at the start of `word`, and its length. Inside a turn a lost sign was a dash or `×`,
/// which only a replay can tell apart, and after a whole turn it was a space.
pub(super) fn leading_turn(word: &str) -> Option<(WrittenTurn, usize)> {
    let ends = word.match_indices(LOST).map(|(index, _)| index).chain([word.len()]);
    ends.take(MAX_LOST_IN_A_TURN + 1).find_map(|end| {
        let mended = word[..end].replace(",\u{fffd}", ",").replace(LOST, "-");
        Some((mended.parse().ok()?, end))
    })
}

/// Whether `text` begins as a turn does, be its operator lost or not.
pub(super) fn starts_with_step(text: &str) -> bool {
    /// Enough for any step, in any typography.
    const MAX_STEP_BYTES: usize = 24;
    tmn::starts_with_step(&text[..text.floor_char_boundary(MAX_STEP_BYTES)].replace(LOST, "-"))
}
