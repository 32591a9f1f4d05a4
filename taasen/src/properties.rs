//! Property tests over seeded random games.

use std::iter;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::board::{Cell, LAST_CELL};
use crate::game::{Ending, Game};
use crate::piece::{Piece, Player};
use crate::position::Position;
use crate::record::Record;
use crate::referee;
use crate::search::best_turn;
use crate::turn::{Move, Push, Turn, join};

const MAX_PLIES: usize = 300;

fn is_running(game: &Game) -> bool {
    game.ending().is_none() && game.turns().len() < MAX_PLIES
}

fn random_turn(turns: &[Turn], rng: &mut impl Rng) -> Turn {
    *turns.choose(rng).expect("a running game has a turn")
}

/// Calls `visit` before each turn of `count` random games.
fn visit_random_games(count: u64, mut visit: impl FnMut(&Game)) {
    for seed in 0..count {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut game = Game::new(Position::start());
        while is_running(&game) {
            visit(&game);
            game.play(random_turn(&game.position().turns(), &mut rng));
        }
    }
}

/// The legal turns that differ from `turn` at most in the retreat.
fn retreats(position: Position, turn: Turn) -> Vec<Turn> {
    position.turns().into_iter().filter(|other| other.is_same_choice(turn)).collect()
}

#[test]
fn the_referee_accepts_exactly_the_generated_turns() {
    let cells = || (1..=LAST_CELL).filter_map(Cell::new);
    let pushes: Vec<_> = Piece::all()
        .flat_map(|victim| {
            cells().map(Some).chain([None]).map(move |retreat| Push { victim, retreat })
        })
        .collect();
    visit_random_games(5, |game| {
        let position = game.position();
        let legal = position.turns();
        for step in Piece::all().flat_map(|piece| cells().map(move |to| Move { piece, to })) {
            if referee::check_move(position, step).is_err() {
                assert!(legal.iter().all(|turn| turn.step != step), "{step} in {position:?}");
                continue;
            }
            for push in pushes.iter().copied().map(Some).chain([None]) {
                let verdict = match push {
                    Some(push) => referee::check_push(position, step, push),
                    None => referee::check_no_push(position, step),
                };
                let turn = Turn { step, push };
                assert_eq!(verdict.is_ok(), legal.contains(&turn), "{turn} in {position:?}");
            }
        }
    });
}

#[test]
fn a_written_game_reads_back() {
    visit_random_games(5, |game| {
        let record = Record::read(&join(game.turns(), " ")).expect("the game is legal");
        assert_eq!(record.game.position(), game.position());
        let again = Record::read(&record.to_string()).expect("the canonical form is legal");
        assert_eq!(again.game.turns(), game.turns());
    });
}

#[test]
fn scrambled_text_is_read_or_refused_by_line() {
    let scraps: Vec<_> =
        "RT11|WP3|GS|W|T|=|(|)|x|!|0|1|7|17|999|.|,| |\n|\r|é|\u{1b}".split('|').collect();
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for _ in 0..20_000 {
        let length = rng.random_range(0..8);
        let text: String =
            iter::repeat_with(|| scraps.choose(&mut rng)).flatten().take(length).copied().collect();
        if let Err(fault) = Record::read(&text) {
            let message = fault.to_string();
            assert!(message.starts_with("line "), "{message}");
            assert!(!message.contains(char::is_control), "{message:?}");
        }
    }
}

#[test]
fn the_search_takes_every_win_in_one() {
    let mut wins = 0;
    visit_random_games(100, |game| {
        let position = game.position();
        let is_win = |turn| {
            retreats(position, turn).into_iter().all(|end| position.after(end).turns().is_empty())
        };
        if position.turns().into_iter().any(is_win) {
            assert!(best_turn(game).is_some_and(is_win), "{position:?}");
            wins += 1;
        }
    });
    assert!(wins >= 20, "only {wins} positions had a win in one");
}

/// Plays the search against a random player, who also retreats at random.
fn search_wins(searcher: Player, rng: &mut impl Rng) -> bool {
    let mut game = Game::new(Position::start());
    while is_running(&game) {
        let position = game.position();
        let turns = if position.mover == searcher {
            retreats(position, best_turn(&game).expect("a running game has a turn"))
        } else {
            position.turns()
        };
        game.play(random_turn(&turns, rng));
    }
    game.ending().and_then(Ending::winner) == Some(searcher)
}

#[test]
fn the_search_beats_a_random_player() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let sides = [Player::Red, Player::Green].into_iter().cycle().take(100);
    let wins = sides.filter(|&side| search_wins(side, &mut rng)).count();
    println!("The search won {wins} of 100 games.");
    assert!(wins >= 95);
}
