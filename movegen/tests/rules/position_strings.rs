//! What a position string may leave out, and why one is refused.

use proptest::prelude::any;
use proptest::sample::Index;
use proptest::{prop_assert, prop_assert_eq, proptest};
use taka_movegen::{Color, Position, PositionError};

use crate::support::{position, position_strings, rows, seeded, set_up, square};

const START: &str =
    "10/10/4PP4/2P4P2/3P2P3/1P6P1/4PP4/4pp4/1p6p1/3p2p3/2p4p2/4pp4/10/10 w f3:s,e12:n 0 1";

fn refusal(text: &str) -> PositionError {
    text.parse::<Position>().expect_err(text)
}

#[test]
fn the_start_position_has_its_string() {
    assert_eq!(Position::start().to_string(), START);
    assert_eq!(position(START), Position::start());
}

#[test]
fn counters_may_be_missing_and_balls_in_either_order() {
    for (old, new) in [(" 0 1", ""), (" 0 1", " 0"), ("f3:s,e12:n", "e12:n,f3:s"), (" ", " \t ")] {
        assert_eq!(position(&START.replace(old, new)), Position::start(), "{old:?} as {new:?}");
    }
}

#[test]
fn a_loose_ball_in_the_movers_goal_is_a_finished_game() {
    assert_eq!(set_up("Pe10", "b e14").winner(), Some(Color::White));
    assert_eq!(set_up("pe4", "w d1,j9").winner(), Some(Color::Black));
    assert_eq!(set_up("Ge1", "w e1:s").winner(), None);
}

#[test]
fn a_malformed_string_is_refused_with_its_fault() {
    assert_eq!(refusal(" "), PositionError::MissingField("the board"));
    let cases = [
        (" w f3:s,e12:n 0 1", "", PositionError::MissingField("the side to play")),
        (" f3:s,e12:n 0 1", "", PositionError::MissingField("the list of balls")),
        (" 0 1", " 0 1 moves", PositionError::ExtraField("moves".into())),
        ("/10/10", "/10", PositionError::RowCount(13)),
        ("/10/10", "/10/10/", PositionError::RowCount(15)),
        ("2P4P2", "2P4P1", PositionError::RowLength(4)),
        ("2P4P2", "2P4P3", PositionError::RowLength(4)),
        ("2P4P2", "10P", PositionError::RowLength(4)),
        ("2P4P2", "", PositionError::RowLength(4)),
        ("2P4P2", "2K4P2", PositionError::UnknownSymbol(4, "K".into())),
        ("2P4P2", "2é4P2", PositionError::UnknownSymbol(4, "é".into())),
        ("2P4P2", "55", PositionError::UnknownSymbol(4, "55".into())),
        ("2P4P2", "0P9", PositionError::UnknownSymbol(4, "0".into())),
        ("2P4P2", "266", PositionError::UnknownSymbol(4, "266".into())),
        (" w ", " white ", PositionError::SideToPlay("white".into())),
        ("f3:s", "k3:s", PositionError::Ball("k3:s".into())),
        ("f3:s", "f3:ss", PositionError::Ball("f3:ss".into())),
        ("f3:s,e12:n", "-", PositionError::Ball("-".into())),
        ("f3:s", "a1,f3:s", PositionError::TooManyBalls),
        (" 0 1", " -1 1", PositionError::QuietTurns("-1".into())),
        (" 0 1", " 0 0", PositionError::MoveNumber("0".into())),
        (" 0 1", " 0 4294967296", PositionError::MoveNumber("4294967296".into())),
    ];
    for (old, new, fault) in cases {
        assert_eq!(refusal(&START.replace(old, new)), fault, "{old:?} as {new:?}");
    }
}

#[test]
fn a_board_that_breaks_a_rule_is_refused_with_that_rule() {
    let eleven = "pa5 pb5 pc5 pd5 pe5 pf5 pg5 ph5 pi5 pj5 pa6";
    let cases = [
        (eleven, "w a1", PositionError::TooManyPieces(Color::Black)),
        ("Ga5 Gb5", "w a1", PositionError::TooManyGoalies(Color::White)),
        ("Pd1", "w a1", PositionError::PieceInGoal(square("d1"))),
        ("Gg14", "w a1", PositionError::PieceInGoal(square("g14"))),
        ("", "w a1,a1", PositionError::SharedSquare(square("a1"))),
        ("Pa1", "w a1:n,a1:s", PositionError::SharedSquare(square("a1"))),
        ("Pa1", "w a1", PositionError::FacingMissing(square("a1"))),
        ("", "w a1:n", PositionError::LooseBallFaces(square("a1"))),
        ("", "w e14", PositionError::GoalOutOfTurn(square("e14"))),
        ("", "w e1,f1", PositionError::TwoGoals),
    ];
    for (pieces, rest, rule) in cases {
        assert_eq!(refusal(&format!("{} {rest}", rows(pieces))), rule, "{pieces} {rest}");
    }
}

#[test]
fn a_refusal_quotes_the_input_briefly_and_harmlessly() {
    let message =
        refusal(&START.replace(" w ", &format!(" \x1b[2J{} ", "w".repeat(9000)))).to_string();
    assert!(message.len() < 100 && !message.contains('\x1b'), "{message:?}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_slip_of_the_pen_is_refused_or_read_as_a_sound_position(
        text in position_strings(),
        place in any::<Index>(),
    ) {
        let index = place.index(text.len());
        for slip in ["", "P", "G", "g", "1", "9", "0", "/", ",", ":", " ", "e", "½"] {
            let edited = [&text[..index], slip, &text[index + 1..]].concat();
            if let Ok(read) = edited.parse::<Position>() {
                prop_assert_eq!(position(&read.to_string()), read);
                prop_assert!(read.turns().iter().all(|&turn| read.is_legal(turn)), "{}", edited);
            }
        }
    }
}
