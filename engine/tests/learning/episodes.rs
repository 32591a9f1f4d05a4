use std::collections::HashMap;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use taka::learning::{ActionError, Episode, Episodes, EpisodesError};
use taka_movegen::{Color, Ending, Position, Rules};

use crate::{action, game_of, shown};

#[test]
fn a_draw_leaves_no_action() {
    let there_and_back = "e3-e4 f12-f11 e4-e3 f11-f12 ";
    let mut episode = Episode::new(game_of(Position::start(), &there_and_back.repeat(2)));
    assert_eq!(episode.ending(), Some(Ending::Repetition));
    assert_eq!(episode.legal_actions().count(), 0);
    assert_eq!(episode.random_action(&mut ChaCha8Rng::seed_from_u64(1)), None);
    assert_eq!(episode.play(action(1024)), Err(ActionError::GameOver));
    assert_eq!(Color::ALL.map(|side| episode.reward(side) as i8), [0, 0]);
}

#[test]
fn every_legal_action_is_drawn_about_as_often() {
    let (episode, mut rng) = (Episode::default(), ChaCha8Rng::seed_from_u64(1));
    let mut draws: HashMap<_, u32> = episode.legal_actions().map(|action| (action, 0)).collect();
    for _ in 0..100 * draws.len() {
        *draws.get_mut(&episode.random_action(&mut rng).unwrap()).unwrap() += 1;
    }
    assert!(draws.values().all(|count| (55..=145).contains(count)), "{draws:?}");
}

#[test]
fn games_in_step_play_as_single_games_do_and_start_again() {
    let rules: Rules = "kicks=three".parse().unwrap();
    let mut episodes = Episodes::new(4, rules, 1).unwrap();
    let fresh = Episode::new(game_of(Position::start().with_rules(rules), ""));
    let mut singles = vec![fresh.clone(); 4];
    let (mut turns, mut goals) = (0, 0);
    while goals < 2 {
        let actions: Vec<_> = episodes.random_actions().collect();
        let transitions = episodes.step(&actions).unwrap();
        for (game, single) in singles.iter_mut().enumerate() {
            let turn = single.play(actions[game]).unwrap();
            let has_scored = turn.is_some_and(taka_movegen::Turn::is_goal);
            (turns, goals) = (turns + u64::from(turn.is_some()), goals + u32::from(has_scored));
            assert_eq!(transitions[game].reward as i8, i8::from(has_scored));
            assert_eq!(transitions[game].has_ended, single.ending().is_some());
            if single.ending().is_some() {
                *single = fresh.clone();
            }
            assert!(shown(single) == shown(&episodes.games()[game]));
        }
    }
    assert_eq!(episodes.turns_played(), turns);
}

#[test]
fn an_illegal_action_names_its_game_and_changes_none() {
    let mut episodes = Episodes::new(3, Rules::default(), 1).unwrap();
    let error = episodes.step(&[1024, 1015, 0].map(action)).unwrap_err();
    assert_eq!(error.to_string(), "game 2: action 0 is not legal here");
    let error = episodes.step(&[action(1024)]).unwrap_err();
    assert_eq!(error, EpisodesError::Length { games: 3, actions: 1 });
    assert!(episodes.games().iter().all(|episode| shown(episode) == shown(&Episode::default())));
}

#[test]
fn the_seed_decides_the_random_actions() {
    let [mut one, mut other] = [1, 2].map(|seed| Episodes::new(8, Rules::default(), seed).unwrap());
    let first: Vec<_> = one.random_actions().collect();
    assert!(other.random_actions().ne(first.clone()));
    one.step(&first).unwrap();
    one.reset(Some(1));
    assert!(one.random_actions().eq(first));
}

#[test]
fn the_number_of_games_has_limits() {
    for count in [0, Episodes::MAX_GAMES + 1] {
        assert_eq!(Episodes::new(count, Rules::default(), 1).unwrap_err(), EpisodesError::Count);
    }
}
