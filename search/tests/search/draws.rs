use taka_movegen::{Game, Position};
use taka_search::Score;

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
    for method in METHODS {
        let report = search(&mut searcher(method, |_| {}), &game, 500);
        assert_eq!(report.best().score, Score::Cp(0));
        assert!(
            game.position().play_unchecked(report.best().turn()).to_string().starts_with(&cycle[3])
        );
    }
}
