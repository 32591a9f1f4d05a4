//! Turns as actions, and positions as planes.

mod actions;
mod episodes;
mod mcts;
mod observations;
mod samples;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;
use taka::learning::{Action, Episode, Mask, OBSERVATION_SHAPE, Observation};
use taka_movegen::{Game, Position, Rules, Square, TurnKind};
use taka_protocol::tmn::read_turn;

fn action(number: i64) -> Action {
    Action::try_from(number).unwrap()
}

fn game_of(start: Position, turns: &str) -> Game {
    let mut game = Game::new(start);
    for text in turns.split_whitespace() {
        game.play(read_turn(game.position(), text).unwrap()).unwrap();
    }
    game
}

/// What the side to act is shown, written over buffers that are not clean.
fn shown(episode: &Episode) -> (Observation, Mask) {
    let (mut observation, mut mask) =
        ([[7; Square::COUNT]; OBSERVATION_SHAPE[0]], [true; Action::COUNT]);
    episode.write_observation(episode.side_to_act(), &mut observation);
    episode.write_mask(&mut mask);
    (observation, mask)
}

/// Positions of random games, each game under a random rule set. A kind of turn is drawn before
/// the turn, so that the rare kinds are played as often as moves are.
fn random_positions(seed: u64, games: usize) -> Vec<Position> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut positions = Vec::new();
    for rules in Rules::all().choose_multiple(&mut rng, games) {
        let mut position = Position::start().with_rules(rules);
        for ply in 0..40 {
            let turns = position.turns();
            let mut kinds: Vec<TurnKind> = turns.iter().map(|turn| turn.kind()).collect();
            kinds.sort_unstable();
            kinds.dedup();
            let Some(&kind) = kinds.choose(&mut rng) else { break };
            positions.extend((ply % 3 == 0).then_some(position));
            let of_kind = turns.iter().filter(|turn| turn.kind() == kind);
            position = position.play_unchecked(*of_kind.choose(&mut rng).unwrap());
        }
    }
    positions
}

/// Visits an episode, and all that its legal actions lead to before the turn is complete.
fn walk(episode: &Episode, path: &[Action], visit: &mut impl FnMut(&Episode, &[Action])) {
    visit(episode, path);
    if !path.is_empty() && !episode.is_mid_turn() {
        return;
    }
    for action in episode.legal_actions() {
        let mut next = episode.clone();
        next.play(action).unwrap();
        walk(&next, &[path, &[action]].concat(), visit);
    }
}
