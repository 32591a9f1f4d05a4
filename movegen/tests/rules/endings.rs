//! A game's history, its goal and its three draws.

use taka_movegen::{Color, Ending, Game, IllegalTurn, Position};

use crate::support::{resolve, set_up, written};

const SHUFFLE: &str = "b6-a6 b9-a9 a6-b6 a9-b9";
/// Black's goalie, shut into a corner by pieces without a ball.
const CORNERED: &str = "ga1 Pa2 Pb1 Pb2 Pj9";

/// Plays turns of which only the last may end the game, and gives the ending after that one.
fn play(game: &mut Game, turns: &str) -> Option<Ending> {
    for turn in turns.split(' ') {
        assert_eq!(game.ending(), None, "before {turn}");
        game.play_steps(written(turn).steps()).expect(turn);
    }
    game.ending()
}

#[test]
fn the_third_occurrence_draws_and_the_first_position_counts() {
    let mut game = Game::default();
    assert_eq!(play(&mut game, SHUFFLE), None);
    assert_eq!(play(&mut game, SHUFFLE), Some(Ending::Repetition));
}

#[test]
fn a_repetition_is_seen_across_turns_that_move_the_balls() {
    let there_and_back = "f3~f4:s e12~e11:n f4~f3:s e11~e12:n";
    let mut game = Game::default();
    assert_eq!(play(&mut game, there_and_back), None);
    assert_eq!(play(&mut game, there_and_back), Some(Ending::Repetition));
}

#[test]
fn another_facing_or_another_side_to_play_is_another_position() {
    assert_eq!(play(&mut Game::default(), "f3:e b9-a9 f3:w a9-b9 f3:n b9-a9 f3:s a9-b9"), None);
    let loses_a_turn = "b6-a6 b9-a9 a6-a5 a9-b9 a5-b6";
    let mut game = Game::default();
    play(&mut game, loses_a_turn);
    assert_eq!(play(&mut game, "b9-a9 b6-a6 a9-b9 a6-b6"), None);
}

#[test]
fn play_goes_on_past_a_draw_and_undo_takes_it_back() {
    let mut game = Game::default();
    play(&mut game, &format!("{SHUFFLE} {SHUFFLE}"));
    let drawn = game.clone();
    let turn = resolve(game.position(), "f3:e").unwrap();
    game.play(turn).unwrap();
    assert_eq!((game.ending(), game.turns().len(), game.positions().len()), (None, 9, 10));
    assert_eq!(game.undo(), Some(turn));
    assert_eq!(game, drawn);
    while game.undo().is_some() {
        assert_eq!(game.ending(), None);
    }
    assert_eq!(game, Game::new(Position::start()));
}

#[test]
fn fifty_turns_that_leave_the_balls_alone_draw() {
    let ending = |turn| play(&mut Game::new(set_up("Pe5 Ph5 pi6", "w e5:s,i6:n 49 30")), turn);
    for quiet in ["h5-h6", "e5:e", "h5xi6,i6:e", "e5>h5,h5>e5:n", "Gw@e2"] {
        assert_eq!(ending(quiet), Some(Ending::Fifty), "{quiet}");
    }
    for lively in ["e5~e6:s", "e5*e8", "e5>h5:s", "h5xi6,i6~i7:e"] {
        assert_eq!(ending(lively), None, "{lively}");
    }
}

#[test]
fn a_side_with_no_turn_draws() {
    assert_eq!(play(&mut Game::new(set_up(CORNERED, "w j14")), "j9-j8"), Some(Ending::NoTurn));
}

#[test]
fn a_cornered_carrier_or_a_goalie_in_its_circle_still_has_a_turn() {
    for position in [set_up(CORNERED, "b a1:s"), set_up("pa1 Pa2 Pb1 Pb2", "b j14")] {
        assert!(position.count_turns() > 0);
        assert_eq!(Game::new(position).ending(), None);
    }
}

#[test]
fn a_goal_wins_and_nothing_is_played_after_it() {
    let mut game = Game::new(set_up("Pe10 pa9", "w e10:s"));
    assert_eq!(play(&mut game, "e10*e14#"), Some(Ending::Goal(Color::White)));
    let finished = game.clone();
    assert_eq!(game.play_steps(written("a9-a8").steps()), Err(IllegalTurn::GameOver));
    assert_eq!(game.play(finished.turns()[0]), Err(IllegalTurn::GameOver));
    assert_eq!(game, finished);
}

#[test]
fn endings_that_meet_rank_goal_repetition_fifty_no_turn() {
    assert_eq!(Game::new(set_up("", "w e1 50 40")).ending(), Some(Ending::Goal(Color::Black)));
    assert_eq!(Game::new(set_up(CORNERED, "b j14 50 40")).ending(), Some(Ending::Fifty));
    let mut game = Game::new(set_up("Pb6 pb9", "w j14 42 30"));
    assert_eq!(play(&mut game, &format!("{SHUFFLE} {SHUFFLE}")), Some(Ending::Repetition));
    assert_eq!(game.position().quiet_turns(), 50);
}

#[test]
fn the_counters_stop_at_their_largest_value() {
    let most = u32::MAX;
    let mut game = Game::new(set_up("pb9", &format!("b j14 {most} {most}")));
    game.play_steps(written("b9-a9").steps()).unwrap();
    assert_eq!((game.position().quiet_turns(), game.position().move_number()), (most, most));
}
