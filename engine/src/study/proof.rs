//! Proofs of forced goals, in the form in which people are shown them.

use taka_movegen::{Game, Turn};
use taka_protocol::tmn::Tmn;
use taka_search::{Control, Solution, Stopped, solve_game};

use crate::session::turn_list::sort_by_text;

/// The shortest goal that the side to play forces within `within` of its turns, if there is one.
/// The first turns come in the byte order of their text.
///
/// # Errors
///
/// If `control` is stopped first.
pub fn solve(game: &Game, within: u32, control: &Control) -> Result<Option<Solution>, Stopped> {
    let mut solution = solve_game(game, within, control)?;
    if let Some(solution) = &mut solution {
        sort_by_text(&mut solution.first_turns);
    }
    Ok(solution)
}

/// The game as it stood after `plies` turns.
pub(crate) fn game_after(game: &Game, plies: usize) -> Game {
    let mut game = game.clone();
    game.truncate(plies);
    game
}

pub(crate) fn texts(turns: &[Turn]) -> Vec<String> {
    turns.iter().map(|&turn| Tmn(turn).to_string()).collect()
}
