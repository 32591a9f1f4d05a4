use taka_movegen::{Game, Position};
use taka_search::{Control, Method, Score, Solver, Stopped};

use crate::{METHODS, search, searcher, vectors};

fn is_forced(position: &Position, turns: u32) -> bool {
    Solver::default().goal_in(&Game::new(*position), turns, &Control::new()).unwrap().is_some()
}

/// Every position that one turn leads to from those of a file of vectors.
fn successors(name: &str) -> impl Iterator<Item = Position> {
    vectors(name).into_iter().flat_map(|(position, _)| {
        let turns = position.turns().to_vec();
        turns.into_iter().map(move |turn| position.play_unchecked(turn))
    })
}

/// The positions of the perft vectors, many of them contrived, and some that follow them.
fn varied_positions() -> Vec<Position> {
    let text = include_str!("../../../vectors/perft.txt");
    let starts = text
        .lines()
        .skip(1)
        .map(|line| line.split('|').next().unwrap().trim().parse::<Position>().unwrap());
    let children = |start: Position| {
        start.turns().iter().step_by(9).map(|&turn| start.play_unchecked(turn)).collect::<Vec<_>>()
    };
    starts.flat_map(children).chain(successors("goals.txt").step_by(3)).collect()
}

#[test]
fn the_solver_finds_each_length_exactly_and_a_line_to_the_goal() {
    for (position, length) in vectors("goals.txt") {
        let solution =
            Solver::default().solve(&Game::new(position), 3, &Control::new()).unwrap().unwrap();
        assert_eq!(solution.goal_in, length, "{position}");
        assert!(solution.first_turns.contains(&solution.line[0]));
        assert_eq!(solution.line.len() as u32, 2 * length - 1, "{position}");
        let end = solution.line.iter().try_fold(position, |position, &turn| position.play(turn));
        assert_eq!(end.unwrap().winner(), Some(position.side_to_play()));
    }
}

#[test]
fn the_solver_gives_the_first_turns_that_brute_force_gives() {
    for (position, _) in vectors("goals.txt").into_iter().filter(|&(_, length)| length == 2) {
        let mut winners = position.turns();
        winners.retain(|turn| {
            let next = position.play_unchecked(turn);
            next.turns().iter().all(|&reply| next.play_unchecked(reply).has_goal())
        });
        assert_eq!(
            Solver::default()
                .solve(&Game::new(position), 2, &Control::new())
                .unwrap()
                .unwrap()
                .first_turns,
            *winners
        );
    }
}

#[test]
fn the_solver_refutes_and_can_be_stopped() {
    let control = Control::new();
    assert_eq!(Solver::default().goal_in(&Game::default(), 2, &control), Ok(None));
    control.stop();
    assert_eq!(Solver::default().goal_in(&Game::default(), u32::MAX, &control), Err(Stopped));
}

#[test]
fn alpha_beta_sees_every_short_goal_and_never_a_shorter_one() {
    let mut searcher = searcher(Method::AlphaBeta, |_| {});
    for (position, length) in vectors("goals.txt") {
        searcher.clear();
        let score = search(&mut searcher, &Game::new(position), 200_000).best().score;
        assert!(
            matches!(score, Score::GoalIn(seen) if seen >= length as i32),
            "{position}: {score:?}"
        );
    }
}

#[test]
fn every_reported_goal_is_forced() {
    for method in METHODS {
        let (mut searcher, mut checked) = (searcher(method, |_| {}), 0);
        for position in successors("goals.txt").step_by(97) {
            match search(&mut searcher, &Game::new(position), 2_000).best().score {
                Score::GoalIn(turns @ 1..=3) => {
                    assert!(is_forced(&position, turns as u32), "{position}");
                }
                Score::GoalIn(turns @ -2..=0) => {
                    let loses =
                        |&turn| is_forced(&position.play_unchecked(turn), turns.unsigned_abs());
                    assert!(position.turns().iter().all(loses), "{position}");
                }
                _ => continue,
            }
            checked += 1;
        }
        assert!(checked >= 10, "{method:?} reported only {checked} goals");
    }
}

#[test]
fn a_search_cut_off_at_any_node_reports_no_loss_that_a_turn_escapes() {
    let mut searcher = searcher(Method::AlphaBeta, |settings| settings.hash_mb = 1);
    for position in successors("goals.txt").step_by(499) {
        for nodes in (1..600).step_by(13) {
            searcher.clear();
            let score = search(&mut searcher, &Game::new(position), nodes).best().score;
            if let Score::GoalIn(turns @ -2..=0) = score {
                let loses = |&turn| is_forced(&position.play_unchecked(turn), turns.unsigned_abs());
                assert!(position.turns().iter().all(loses), "{position} after {nodes} nodes");
            }
        }
    }
}

#[test]
fn with_no_nodes_a_goal_is_taken_and_none_is_given_away() {
    for method in METHODS {
        let mut searcher = searcher(method, |_| {});
        for position in varied_positions()
            .iter()
            .step_by(7)
            .filter(|position| position.count_turns() > 0 && position.quiet_turns() < 49)
        {
            let turn = search(&mut searcher, &Game::new(*position), 0).best().turn();
            let concedes = |&turn| position.play_unchecked(turn).has_goal();
            assert_eq!(turn.is_goal(), position.has_goal(), "{position}");
            assert_eq!(concedes(&turn), position.turns().iter().all(concedes), "{position}");
        }
    }
}
