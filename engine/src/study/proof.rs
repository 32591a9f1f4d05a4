//! Proofs of forced goals, in the form in which people are shown them.

use taka_movegen::{Game, Turn};
use taka_protocol::tmn::Tmn;
use taka_search::Solution;

use crate::session::turn_list::sort_by_text;

/// The solution with its first turns in the byte order of their text, as lists show them.
pub fn in_text_order(mut solution: Solution) -> Solution {
    sort_by_text(&mut solution.first_turns);
    solution
}

/// The game as it stood after `plies` turns.
pub(crate) fn game_after(game: &Game, plies: usize) -> Game {
    let mut game = game.clone();
    game.truncate(plies);
    game
}

/// The game after one more turn, which must be legal.
pub(super) fn game_with(game: &Game, turn: Turn) -> Game {
    let mut game = game.clone();
    game.play(turn).expect("the turn is legal");
    game
}

/// Whether a legal turn ends the game in a draw.
pub(super) fn draws(game: &Game, turn: Turn) -> bool {
    !turn.is_goal() && game_with(game, turn).ending().is_some()
}

pub(crate) fn texts(turns: &[Turn]) -> Vec<String> {
    turns.iter().map(|&turn| Tmn(turn).to_string()).collect()
}
