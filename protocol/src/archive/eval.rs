//! Reads and writes `[%eval]` comments, and reads the scores of chess programs.
//!
//! | Form | Written by | From the side of |
//! |---|---|---|
//! | `[%eval cp 31]`, `[%eval mate 2]` | this project | the player |
//! | `[%eval 0.31]`, `[%eval #-3]`, `[%eval 0.31,20]` | lichess | White |
//! | `+0.31/12 0.5s`, `-M4/9 0.1s` | fastchess | the player, with a mate counted in plies |

use std::ops::Range;

use arrayvec::ArrayString;
use taka_movegen::{Color, Score};

use crate::tmn::is_dash;

const OPENING: &str = "[%eval";

/// The `[%eval]` that this project writes.
pub(super) fn command(score: Score) -> ArrayString<32> {
    let (unit, number) = match score {
        Score::Cp(points) => (" cp ", points),
        Score::GoalIn(turns) => (" mate ", turns),
    };
    let mut text = ArrayString::new();
    for part in [OPENING, unit, itoa::Buffer::new().format(number), "]"] {
        text.push_str(part);
    }
    text
}

/// The score in a comment that is nothing but what [`command`] writes for an advantage.
#[inline]
pub(super) fn own(comment: &str) -> Option<Score> {
    comment.strip_prefix("[%eval cp ")?.strip_suffix(']')?.parse().ok().map(Score::Cp)
}

/// The score in a comment on a turn of `player`'s. One from White's side needs the player known.
pub(super) fn read(comment: &str, player: Option<Color>) -> Option<Score> {
    let Some(command) = find_command(comment) else { return match_score(comment) };
    let value = comment[command.start + OPENING.len()..command.end - 1].trim_ascii();
    if let Some(points) = value.strip_prefix("cp ") {
        number(points).map(Score::Cp)
    } else if let Some(turns) = value.strip_prefix("mate ") {
        number(turns).map(Score::GoalIn)
    } else {
        let for_white = in_pawns(without_depth(value)?)?;
        Some(if player? == Color::White { for_white } else { for_opponent(for_white) })
    }
}

fn for_opponent(score: Score) -> Score {
    match score {
        Score::Cp(points) => Score::Cp(points.saturating_neg()),
        Score::GoalIn(turns) => Score::GoalIn(turns.saturating_neg()),
    }
}

/// The comment without any `[%eval]`, well formed or not, if it has one.
pub(super) fn without_commands(mut comment: &str) -> Option<String> {
    let mut kept: Option<String> = None;
    while let Some(command) = find_command(comment) {
        kept.get_or_insert_default().push_str(&comment[..command.start]);
        comment = &comment[command.end..];
    }
    kept.map(|kept| kept + comment)
}

fn find_command(comment: &str) -> Option<Range<usize>> {
    const SPACED: &str = "[%eval ";
    let start = if comment.starts_with(SPACED) { 0 } else { comment.find(SPACED)? };
    let length = comment[start..].bytes().position(|byte| byte == b']')?;
    Some(start..start + length + 1)
}

/// A comment that opens with a score and a depth, as in `+0.31/12 0.5s`.
fn match_score(comment: &str) -> Option<Score> {
    let (score, depth) = comment.split([' ', ',']).next()?.split_once('/')?;
    let is_score = score.starts_with(['+', '-']) && score.contains(['.', 'M']) || score == "0.00";
    if !is_score || depth.parse::<u32>().is_err() {
        return None;
    }
    Some(match in_pawns(score)? {
        Score::GoalIn(plies) => Score::GoalIn(plies / 2 + plies % 2),
        points @ Score::Cp(_) => points,
    })
}

/// `None` for `0,31`, which is more likely a decimal comma than a score of 0 at depth 31.
fn without_depth(value: &str) -> Option<&str> {
    match value.split_once([',', '/']) {
        Some((score, _)) => score.contains(['.', '#', 'M']).then_some(score),
        None => Some(value),
    }
}

/// `0.31`, `#-3` or `-M3`.
fn in_pawns(score: &str) -> Option<Score> {
    if score.contains(['#', 'M']) {
        return number(&score.replacen(['#', 'M'], "", 1)).map(Score::GoalIn);
    }
    let points = score.replace(is_dash, "-").parse::<f64>().ok()? * 100.0;
    points.is_finite().then(|| Score::Cp(points.round() as i32))
}

fn number(text: &str) -> Option<i32> {
    text.parse().or_else(|_| text.replace(is_dash, "-").parse()).ok()
}
