//! `taka puzzles`.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use taka_movegen::{Ball, Color, Game, Position};
use taka_protocol::archive::GameRecord;
use taka_protocol::tmn::read_turn;

use crate::{GOAL_AT_HAND, archive, errors, games, known_goals, output, taka};

fn known_goals_as_games(count: usize) -> String {
    known_goals().take(count).map(|(fen, _)| archive(fen, "")).collect()
}

fn solver_report(position: &Position) -> Value {
    output(&["solve", "--json", "--fen", &position.to_string()], "").parse().unwrap()
}

/// How many different places the winning turns leave the pieces and balls in.
fn ideas(position: &Position) -> usize {
    let report = solver_report(position);
    let place = |turn: &Value| {
        let after = position.play_unchecked(read_turn(position, turn.as_str().unwrap()).unwrap());
        let pieces =
            Color::ALL.map(|color| (after.pieces(color).collect::<Vec<_>>(), after.goalie(color)));
        (pieces, after.balls().map(Ball::square).collect::<BTreeSet<_>>())
    };
    report["turns"].as_array().unwrap().iter().map(place).collect::<BTreeSet<_>>().len()
}

/// Checks each puzzle against the solver, and gives their positions.
fn sound_puzzles(archive: &str) -> Vec<Position> {
    let check = |(record, game): &(GameRecord, Game)| {
        let report = solver_report(game.start());
        let accepted: Vec<_> = record.tags.get("Solutions").unwrap().split(' ').collect();
        assert_eq!(report["turns"], json!(accepted));
        assert_eq!(report["goal_in"].to_string(), record.tags.get("GoalIn").unwrap());
        assert_eq!(report["goal_in"], game.turns().len().div_ceil(2));
        assert_eq!(game.position().winner(), Some(game.start().side_to_play()));
        *game.start()
    };
    games(archive).iter().map(check).collect()
}

#[test]
fn exactly_the_goals_with_one_idea_become_puzzles_and_each_once() {
    let input = known_goals_as_games(20).repeat(2) + &archive(GOAL_AT_HAND, "");
    let found = sound_puzzles(&output(&["puzzles", "-"], input));
    let positions = known_goals().take(20).map(|(fen, _)| fen.parse().unwrap());
    let expected: Vec<_> = positions.filter(|position| ideas(position) == 1).collect();
    assert!((1..20).contains(&expected.len()));
    assert_eq!(found, expected);
}

#[test]
fn length_and_number_can_be_chosen() {
    let found =
        output(&["puzzles", "-", "--goal-in", "3", "--limit", "2"], known_goals_as_games(80));
    assert_eq!(
        games(&found).iter().map(|(_, game)| game.turns().len()).collect::<Vec<_>>(),
        [5, 5]
    );
}

#[test]
fn a_bad_game_is_reported_and_the_rest_are_mined() {
    let input = format!("[Event \"Bad\"]\n\n1. e3-f6\n\n{}", known_goals_as_games(20));
    let call = taka(&["puzzles", "-"], input).code(1);
    assert!(errors(&call).contains("game 1, move 1"));
    assert!(!call.get_output().stdout.is_empty());
}

#[test]
fn the_board_pages_own_puzzles_are_sound() {
    let puzzles = sound_puzzles(include_str!("../../web/puzzles.tmn"));
    assert!(!puzzles.is_empty() && puzzles.iter().all(|position| ideas(position) == 1));
}
