use taka::learning::mcts::{Gumbel, Method, Puct, Search, SearchError};
use taka::learning::{Action, Advice, Episode, Observation, actions_of};
use taka::search::Solver;
use taka::{Control, Game};
use taka_protocol::tmn::read_turn;

use crate::game_of;

const GOALS: &str = include_str!("../../../vectors/goals.txt");
const TWO_AGAINST_ONE: &str = "10/10/4PP4/10/10/10/10/10/10/10/10/9p/10/10 w f3:s 0 1";
const LAST_QUIET_TURN: &str = "10/10/4PP4/10/10/10/10/10/10/10/10/9p/10/10 b f3:s 49 40";
const WINNING: f32 = 0.9;

fn methods() -> [Method; 2] {
    let (mut gumbel, mut puct) = (Gumbel::default(), Puct::default());
    (gumbel.considered, puct.temperature) = (*Gumbel::CONSIDERED.end(), 0.0);
    [Method::Gumbel(gumbel), Method::Puct(puct)]
}

/// Searches with even priors.
fn search(
    episode: &Episode,
    method: Method,
    simulations: u32,
    value: impl Fn(&Observation) -> f32,
) -> Advice {
    let evaluate = |observations: Vec<Observation>, _| {
        Ok::<_, SearchError>(([0.0; Action::COUNT], [value(&observations[0])]))
    };
    Search::new(&[episode], method, simulations, 1).unwrap().run(evaluate).unwrap()
}

fn goal_in(game: &Game, within: u32) -> Option<u32> {
    Solver::default().goal_in(game, within, &Control::new()).unwrap()
}

#[test]
fn a_network_that_knows_nothing_proves_the_solvers_goals() {
    let positions = GOALS.lines().filter_map(|line| line.strip_suffix(" | 2"));
    for (text, method) in positions.take(6).zip(methods().into_iter().cycle()) {
        let mut episode = Episode::new(Game::new(text.parse().unwrap()));
        assert_eq!(goal_in(episode.game(), 2), Some(2));
        let attacker = episode.side_to_act();
        while episode.side_to_act() == attacker {
            let advice = search(&episode, method, 100_000, |_| 0.0);
            assert_eq!(advice.values, [1.0], "{text}");
            episode.play(advice.actions[0]).unwrap();
        }
        assert_eq!(search(&episode, method, 100_000, |_| 0.0).values, [-1.0], "{text}");
        for &defence in &episode.game().position().turns() {
            let mut game = episode.game().clone();
            game.play(defence).unwrap();
            assert!(goal_in(&game, 3).is_some(), "{text}");
        }
    }
}

#[test]
fn a_threat_is_met_by_a_turn_that_the_solver_finds_no_goal_after() {
    let positions = GOALS.lines().filter_map(|line| line.strip_suffix(" | 3"));
    let mut threats = 0;
    for (text, method) in positions.take(6).zip(methods().into_iter().cycle()) {
        let mut game = Game::new(text.parse().unwrap());
        let solution = Solver::default().solve(&game, 3, &Control::new()).unwrap().unwrap();
        game.play(solution.line[0]).unwrap();
        threats += u32::from(game.position().threat().is_some());
        let mut episode = Episode::new(game);
        while episode.play(search(&episode, method, 1000, |_| 0.0).actions[0]).unwrap().is_none() {}
        assert_eq!(goal_in(episode.game(), 1), None, "{text}");
    }
    assert!(threats > 2);
}

/// Goalies do not count.
fn more_pieces_win(seen: &Observation) -> f32 {
    let [own, opposing] = [0, 2].map(|plane| seen[plane].iter().sum::<u8>());
    if own > opposing { WINNING } else { -WINNING }
}

#[test]
fn a_value_changes_its_sign_only_where_the_other_player_acts() {
    let mut episode = Episode::new(Game::new(TWO_AGAINST_ONE.parse().unwrap()));
    let dribble = read_turn(episode.game().position(), "f3~f4:e").unwrap();
    let actions = actions_of(episode.game().position(), dribble).unwrap();
    for (taken, expected) in [WINNING, WINNING, -WINNING].into_iter().enumerate() {
        for method in methods() {
            let value = search(&episode, method, 200, more_pieces_win).values[0];
            assert!((value - expected).abs() < 0.01, "{value} after {taken} actions");
        }
        if let Some(&action) = actions.get(taken) {
            episode.play(action).unwrap();
        }
    }
}

#[test]
fn a_side_that_would_lose_finds_the_draw() {
    let turns = "e3-e4 j12-j11 e4-e3 j11-j12 e3-e4 j12-j11 e4-e3";
    let repeating = Episode::new(game_of(TWO_AGAINST_ONE.parse().unwrap(), turns));
    let position = repeating.game().position();
    let back = actions_of(position, read_turn(position, "j11-j12").unwrap()).unwrap();
    let quiet = Episode::new(Game::new(LAST_QUIET_TURN.parse().unwrap()));
    for method in methods() {
        assert_eq!(search(&repeating, method, 200, more_pieces_win).actions, back);
        assert_eq!(search(&quiet, method, 200, more_pieces_win).values, [0.0]);
    }
}

#[test]
fn too_few_numbers_are_an_error() {
    let search = Search::new(&[&Episode::default()], methods()[0], 1, 1).unwrap();
    let error = search.run(|_, _| Ok::<_, SearchError>(([0.0; 7], [0.0])));
    assert_eq!(error, Err(SearchError::Length { games: 1, logits: 7, values: 1 }));
}
