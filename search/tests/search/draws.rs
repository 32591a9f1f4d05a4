use taka_movegen::{Game, Position, Turn, TurnKind};
use taka_search::{Control, Score, Solver};

use crate::{METHODS, search, searcher};

/// Black's carrier on e2 is about to score, and White has only a goalie, far away.
fn hopeless_white(quiet_turns: u32) -> Position {
    format!("10/4p5/10/10/10/10/10/10/10/10/10/10/10/G9 w e2:n {quiet_turns} 1").parse().unwrap()
}

#[test]
fn the_fiftieth_quiet_turn_is_a_defence() {
    for method in METHODS {
        let score = |quiet_turns| {
            search(&mut searcher(method, |_| {}), &Game::new(hopeless_white(quiet_turns)), 500)
                .best()
                .score
        };
        assert_eq!(score(48), Score::GoalIn(-1));
        assert_eq!(score(49), Score::Cp(0));
    }
}

#[test]
fn a_third_repetition_is_a_defence() {
    let shuffle = |game: &mut Game, wanted: &str| {
        let position = *game.position();
        let leads_there = |&turn: &_| position.play_unchecked(turn).to_string().starts_with(wanted);
        game.play(position.turns().iter().copied().find(leads_there).unwrap()).unwrap();
    };
    let board = |white: &str, facing: &str, side: &str| {
        format!("10/4p5/10/10/10/10/10/10/10/10/10/10/10/{white} {side} e2:{facing}")
    };
    let cycle = [
        board("G9", "e", "w"),
        board("1G8", "e", "b"),
        board("1G8", "n", "w"),
        board("G9", "n", "b"),
    ];
    let mut game = Game::new(board("G9", "n", "b").parse().unwrap());
    for position in cycle.iter().cycle().take(7) {
        shuffle(&mut game, position);
    }
    let mut repeated = game.clone();
    shuffle(&mut repeated, &cycle[3]);
    assert!(repeated.position().has_goal());
    assert_eq!(Solver::default().goal_in(&repeated, 2, &Control::new()), Ok(None));
    for method in METHODS {
        let report = search(&mut searcher(method, |_| {}), &game, 500);
        assert_eq!(report.best().score, Score::Cp(0));
        assert!(
            game.position().play_unchecked(report.best().turn()).to_string().starts_with(&cycle[3])
        );
    }
}

#[test]
fn the_solver_finds_no_goal_once_the_quiet_turns_have_run_out() {
    let goal_after = |quiet_turns| {
        let text = format!("10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:n {quiet_turns} 1");
        Solver::default().goal_in(&Game::new(text.parse().unwrap()), 2, &Control::new())
    };
    assert_eq!([goal_after(49), goal_after(50)], [Ok(Some(2)), Ok(None)]);
}

#[test]
fn the_solver_lets_a_defender_escape_into_a_third_repetition() {
    let start: Position = "g9/10/10/10/10/10/10/10/10/10/10/4P5/10/10 w e12:n".parse().unwrap();
    let winners = |game: &Game| {
        Solver::default().solve(game, 2, &Control::new()).unwrap().unwrap().first_turns
    };
    let attack =
        winners(&Game::new(start)).into_iter().find(|turn| turn.kind() == TurnKind::Face).unwrap();
    let away = start.play_unchecked(attack).turns()[0];
    let cycle_start = start.play_unchecked(attack).play_unchecked(away);

    // The game begins after the attack and its reply, and comes back there once.
    let mut game = Game::new(cycle_start);
    let way_back = cycle_start.turns().iter().find_map(|&turn| {
        let next = cycle_start.play_unchecked(turn);
        let is_back = |reply: &&Turn| next.play_unchecked(**reply).hash() == start.hash();
        Some([turn, *next.turns().iter().find(is_back)?])
    });
    let [turn, reply] = way_back.unwrap();
    for turn in [turn, reply, attack, away, turn, reply] {
        game.play(turn).unwrap();
    }
    assert!(!winners(&game).contains(&attack));
}
