//! `taka annotate --json`: every reason is a claim, and here each is replayed.

use std::collections::HashSet;

use serde_json::Value;
use taka_movegen::{Color, Game, Position, PositionBuilder, Spot, Square, Step, Turn, TurnKind};
use taka_protocol::tmn::read_turn;

use crate::{games, output};

/// A turn, with the position in which it is played.
type Played = (Position, Turn);

/// The games of two levels, each with its review.
fn reviewed(white: u8, black: u8, count: u8) -> Vec<(Game, Value)> {
    let flags = format!(
        "selfplay --out - --seed 3 --max-plies 60 --games {count} --white level={white} --black level={black}"
    );
    let archive = output(&flags.split(' ').collect::<Vec<_>>(), "");
    let json = output(&["annotate", "-", "--json", "--nodes", "1500"], archive.clone());
    let reviews = json.parse::<Value>().unwrap()["games"].as_array().unwrap().clone();
    assert_eq!(reviews.len(), usize::from(count));
    games(&archive).into_iter().map(|(_, game)| game).zip(reviews).collect()
}

fn replay(mut position: Position, turns: &Value) -> Vec<Played> {
    let play = |text: &Value| {
        let played = (position, read_turn(&position, text.as_str().unwrap()).unwrap());
        position = position.play(played.1).unwrap();
        played
    };
    turns.as_array().unwrap().iter().map(play).collect()
}

fn shot_from(turn: Turn) -> Option<Square> {
    match turn.steps().last() {
        Some(&Step::Kick { from: Spot::Square(from), .. }) if turn.is_goal() => Some(from),
        _ => None,
    }
}

/// Whether a turn does what a clause of a reason says of `square`.
fn bears_out(clause: &str, square: Square, (before, turn): Played) -> bool {
    let (side, after) = (before.side_to_play(), before.play(turn).unwrap());
    let starts_on_it = turn.first_target() == Some(square);
    let is_loose = before.ball_at(square).is_some() && before.piece_at(square).is_none();
    match clause {
        _ if clause.contains("tackle") => turn.kind() == TurnKind::Tackle && starts_on_it,
        _ if ["loose ball", "race", "up the ball"].iter().any(|it| clause.contains(it)) => {
            is_loose && starts_on_it && turn.effect().ball.is_some()
        }
        _ if clause.contains("threaten") => {
            after.threat().and_then(|it| shot_from(it.goal())) == Some(square)
        }
        _ if clause.contains("stop") => before.threat().is_some() && !after.has_goal(),
        _ if clause.contains("score") => shot_from(turn) == Some(square),
        _ if clause.contains("runner") => {
            square.is_in_end_of(!side) && turn.target() == Some(square)
        }
        _ if clause.contains("'s end") => {
            square.is_in_end_of(!side) && after.ball_at(square).is_some()
        }
        _ => starts_on_it || turn.target() == Some(square),
    }
}

fn squares(text: &str) -> impl Iterator<Item = Square> {
    text.split([' ', '.', ':']).filter_map(|word| word.parse().ok())
}

/// Holds each clause of `story` to a turn of `side` in `line`, in their order.
fn check_story(story: &str, side: Color, line: &[Played]) {
    assert!(story.starts_with(&side.to_string()), "{story}");
    let mut own: Vec<_> = line.iter().filter(|it| it.0.side_to_play() == side).collect();
    for clause in story.split(", ") {
        let Some(square) = squares(clause).next() else { continue };
        let place = own.iter().position(|&&played| bears_out(clause, square, played));
        own.drain(..place.unwrap_or_else(|| panic!("`{clause}` of `{story}` in {line:?}")));
    }
}

fn check_mark(before: Position, turn: Turn, review: &Value) {
    let (player, after) = (before.side_to_play(), before.play(turn).unwrap());
    let (punishment, better) =
        (replay(after, &review["punishment"]), replay(before, &review["better"]));
    let (cause, reason) = (review["cause"].as_str().unwrap(), review["reason"].as_str().unwrap());
    let story = reason.rsplit(['.', ':']).nth(1).unwrap().trim();
    assert_ne!(before.play(better[0].1).unwrap(), after);
    let keyword = match cause {
        "none" => return assert!(reason.contains("no single cause")),
        "draw_allowed" => return assert!(punishment.is_empty()),
        "left_offside" => {
            let square = squares(reason).next().unwrap();
            let mut carriers = after.pieces(player).filter(|&it| after.ball_at(it).is_some());
            return assert!(
                carriers.all(|it| after.offside(it).teammates().any(|it| it == square))
            );
        }
        "line_opened" => {
            let passed = PositionBuilder::from(&before).side_to_play(!player).build().unwrap();
            assert!(!passed.is_legal(punishment[0].1), "{reason}");
            ""
        }
        "goal_missed" | "goal_allowed" => "score",
        "ball_lost" | "tackle_passed_up" => "tackle",
        "threat_allowed" | "threat_passed_up" => "threaten",
        "race_lost" | "free_ball_passed_up" => {
            if story.contains("race") {
                "race"
            } else {
                "loose ball"
            }
        }
        "entry_allowed" | "entry_passed_up" => "'s end",
        _ => panic!("{cause} is no cause"),
    };
    assert!(story.contains(keyword), "{cause}: {reason}");
    if cause.ends_with("passed_up") || cause == "goal_missed" {
        check_story(story, player, &better);
    } else {
        check_story(story, !player, &punishment);
    }
}

#[test]
fn every_reason_happens_in_its_line_and_most_marks_have_a_cause() {
    let mut causes = Vec::new();
    for (game, review) in reviewed(3, 4, 8) {
        let reviews = review["turns"].as_array().unwrap();
        assert_eq!(reviews.len(), game.turns().len());
        for ((&before, &turn), review) in game.positions().iter().zip(game.turns()).zip(reviews) {
            assert_eq!(read_turn(&before, review["turn"].as_str().unwrap()).unwrap(), turn);
            assert_eq!(review["mark"].is_null(), review["reason"].is_null());
            if review["mark"].is_string() {
                check_mark(before, turn, review);
                causes.push(review["cause"].to_string());
            }
        }
    }
    let unclear = causes.iter().filter(|cause| *cause == "\"none\"").count();
    assert!(2 * unclear < causes.len(), "{causes:?}");
    assert!(causes.iter().collect::<HashSet<_>>().len() >= 5, "{causes:?}");
}

#[test]
fn the_higher_level_is_the_more_accurate() {
    let reviews = reviewed(1, 6, 4);
    let total = |side: &str| -> u64 {
        reviews.iter().map(|(_, review)| review["accuracy"][side].as_u64().unwrap()).sum()
    };
    assert!(total("white") < total("black") && total("black") <= 4 * 100);
}
