//! `taka puzzles`.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use taka::study::{Miner, Puzzle, PuzzleSet};
use taka_movegen::{Ball, Color, Game, Position};
use taka_protocol::archive::GameRecord;
use taka_protocol::tmn::read_turn;
use taka_search::Control;

use crate::{GOAL_AT_HAND, archive, errors, games, known_goals, output, taka};

const SHIPPED: &str = include_str!("../../web/puzzles.tmn");

/// The puzzles of version 0.1.0, which browsers remember as solved by their position strings.
const FIRST_SHIPPED: &str = include_str!("data/puzzles-0.1.0.tmn");

/// White's goal takes a dribble to d11, and then a shot.
const ONE_DRIBBLE: &str = "10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:n 0 1";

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
fn a_mirrored_or_recoloured_puzzle_is_a_duplicate() {
    let position: Position = ONE_DRIBBLE.parse().unwrap();
    let twins = [position, position.mirrored(), position.colors_swapped()];
    for twin in twins {
        assert_eq!(
            sound_puzzles(&output(&["puzzles", "-"], archive(&twin.to_string(), ""))),
            [twin]
        );
    }
    let all = twins.map(|twin| archive(&twin.to_string(), "")).concat();
    assert_eq!(sound_puzzles(&output(&["puzzles", "-"], all)), [position]);
}

#[test]
fn csv_and_json_have_the_same_fields_and_names_stay_text() {
    let game = format!("[White \"=1+1\"]\n[Black \"Bo, Jr\"]\n{}", archive(ONE_DRIBBLE, ""));
    let exported: Value = output(&["puzzles", "-", "--json"], game.clone()).parse().unwrap();
    let line = solver_report(&ONE_DRIBBLE.parse().unwrap())["line"].take();
    let expected = json!([{
        "position": ONE_DRIBBLE, "rules": "1", "goal_in": 2, "difficulty": exported[0]["difficulty"].as_str().unwrap(),
        "themes": ["dribble"], "solutions": ["e10~d11:e", "e10~d11:s"], "line": line,
        "date": "????-??-??", "white": "=1+1", "black": "Bo, Jr",
    }]);
    assert_eq!(exported, expected);
    let csv = output(&["puzzles", "-", "--format", "csv"], game);
    let [header, row] = csv.lines().collect::<Vec<_>>()[..] else { panic!("{csv}") };
    assert_eq!(header, "position,rules,goal_in,difficulty,themes,solutions,line,date,white,black");
    assert!(row.starts_with(&format!("{ONE_DRIBBLE},1,2,")), "{row}");
    assert!(row.contains("'=1+1") && row.ends_with(",\"Bo, Jr\""), "{row}");
}

#[test]
fn the_puzzles_are_written_though_nobody_reads_the_tally() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("games.tmn"), archive(ONE_DRIBBLE, "")).unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_taka"));
    command.current_dir(folder.path()).args(["puzzles", "games.tmn", "--sort", "--out", "set.tmn"]);
    assert!(command.stderr(writer).status().unwrap().success());
    let written = std::fs::read_to_string(folder.path().join("set.tmn")).unwrap();
    assert_eq!(sound_puzzles(&written), [ONE_DRIBBLE.parse().unwrap()]);
}

#[test]
fn the_page_has_200_different_proved_puzzles_from_easy_to_hard() {
    let proved = |(record, game): &(GameRecord, Game)| -> Puzzle {
        let puzzle = Miner::default().puzzle_at(game, 0, &Control::new()).unwrap().unwrap();
        for name in ["FEN", "GoalIn", "Solutions", "PlyCount", "Result"] {
            assert_eq!(puzzle.record().tags.get(name), record.tags.get(name));
        }
        assert_eq!(game.position().winner(), Some(game.start().side_to_play()));
        puzzle
    };
    let shipped = games(SHIPPED);
    assert_eq!(shipped.iter().map(proved).collect::<PuzzleSet>().puzzles().len(), 200);
    let mut grades: Vec<_> = shipped.iter().map(|(it, _)| it.tags.get("Difficulty")).collect();
    grades.dedup();
    assert_eq!(grades, ["easy", "medium", "hard"].map(Some));
}

#[test]
fn the_page_keeps_every_puzzle_that_it_has_shipped() {
    let starts = |archive| -> BTreeSet<_> {
        games(archive).iter().map(|(_, game)| game.start().to_string()).collect()
    };
    assert!(starts(SHIPPED).is_superset(&starts(FIRST_SHIPPED)));
}
