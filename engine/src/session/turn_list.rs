//! Lists the legal turns that begin with a prefix, in the byte order of their text.

use taka_movegen::{Position, Turn};
use taka_protocol::tmn::Tmn;

/// The legal turns whose text begins with `prefix`, in any letter case.
pub(crate) fn turns_starting_with(position: &Position, prefix: &str) -> Vec<Turn> {
    let mut turns = position.turns().to_vec();
    turns.retain(|&turn| begins_with(&Tmn(turn).to_string(), prefix));
    sort_by_text(&mut turns);
    turns
}

pub(crate) fn sort_by_text(turns: &mut [Turn]) {
    turns.sort_by_cached_key(|&turn| Tmn(turn).to_string());
}

/// A prefix does not end inside a row's number: `e1` is not the beginning of `e12`.
fn begins_with(turn: &str, prefix: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    turn.split_at_checked(prefix.len()).is_some_and(|(head, tail)| {
        head.eq_ignore_ascii_case(prefix)
            && !(head.ends_with(is_digit) && tail.starts_with(is_digit))
    })
}
