//! Random opening turns, and the players' seeds: what makes one game differ from the next.

use rand::Rng;
use rand::seq::SliceRandom;
use taka_movegen::{ByColor, Color, Game, Position, Turn};
use taka_search::{Control, Evaluation, Model, Solver};

use super::{Player, PlayerError, Source, Transcript};
use crate::seed::MAX_SEED;

/// A random turn neither passes up nor allows a forced goal in this many turns.
const SAFE_WITHIN: u32 = 2;

/// A random turn is the best-looking of this many, which weeds out the pointless ones.
const CANDIDATES: usize = 3;

/// Readies both players for a new game, each with a seed of its own.
pub(crate) fn seat_players(
    players: &mut ByColor<&mut dyn Player>,
    rng: &mut impl Rng,
) -> Result<(), PlayerError> {
    Color::ALL
        .into_iter()
        .try_for_each(|side| players[side].new_game(rng.random_range(0..=MAX_SEED)))
}

/// Plays up to `plies` sensible random turns. It stops short where the game calls for a search.
pub(crate) fn play_random_turns(
    transcript: &mut Transcript,
    plies: usize,
    rng: &mut impl Rng,
    control: &Control,
) {
    // After the first, each turn has seen to it that the next player has no forced goal.
    if plies == 0 || may_force_goal(transcript.game().position(), control) {
        return;
    }
    for _ in 0..plies {
        let Some(turn) = sensible_turn(transcript.game(), rng, control) else { break };
        transcript.play(turn, Source::Random).expect("it is one of the generated turns");
    }
}

fn sensible_turn(game: &Game, rng: &mut impl Rng, control: &Control) -> Option<Turn> {
    if game.ending().is_some() {
        return None;
    }
    let after = |turn| game.position().play_unchecked(turn);
    let model = Model::default();
    let opponents_score = |turn: &Turn| model.evaluate(&after(*turn), Evaluation::default());
    let mut turns = game.position().turns().to_vec();
    turns.shuffle(rng);
    turns
        .chunks(CANDIDATES)
        .filter_map(|candidates| candidates.iter().copied().min_by_key(opponents_score))
        .find(|&turn| !may_force_goal(&after(turn), control))
}

/// Whether the side to play has a forced goal, or the search for one was stopped.
fn may_force_goal(position: &Position, control: &Control) -> bool {
    !matches!(Solver::default().goal_in(&Game::new(*position), SAFE_WITHIN, control), Ok(None))
}
