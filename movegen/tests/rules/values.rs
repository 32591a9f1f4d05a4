//! Positions from a builder, and values through `serde`.

use proptest::{prop_assert_eq, proptest};
use taka_movegen::{Color, Piece, Position, PositionBuilder, PositionError, Role};

use crate::support::{cases, seeded, square};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_builder_gives_back_the_position_that_it_took(case in cases()) {
        prop_assert_eq!(PositionBuilder::from(&case.position()).build(), Ok(case.position()));
    }
}

#[test]
fn a_builder_refuses_what_a_string_would_be_refused_for() {
    let start = || PositionBuilder::from(&Position::start());
    let [field, goalie] =
        [Role::Field, Role::Goalie].map(|role| Piece { color: Color::White, role });
    let (a1, a2, e1) = (square("a1"), square("a2"), square("e1"));
    for (built, error) in [
        (PositionBuilder::default().build(), PositionError::NoBall),
        (start().ball(a1, None).build(), PositionError::TooManyBalls),
        (start().piece(a1, field).build(), PositionError::TooManyPieces(Color::White)),
        (
            start().piece(a1, goalie).piece(a2, goalie).build(),
            PositionError::TooManyGoalies(Color::White),
        ),
        (start().clear(square("e3")).piece(e1, field).build(), PositionError::PieceInGoal(e1)),
        (start().move_number(0).build(), PositionError::MoveNumber("0".into())),
    ] {
        assert_eq!(built, Err(error));
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_game_goes_through_serde_with_its_rules_and_is_checked_on_the_way_back() {
    use serde_json::{from_value, json, to_value};
    use taka_movegen::Game;

    let mut game = Game::new(Position::start().with_rules("middle=any".parse().unwrap()));
    game.play_steps(crate::support::written("f3>e3,e3*a3").steps()).unwrap();
    let mut value = to_value(&game).unwrap();
    assert_eq!(value["start"], format!("{} rules 1 middle=any", Position::start()));
    assert_eq!(
        value["turns"][0][0],
        json!({ "pass": { "from": { "square": "f3" }, "to": { "square": "e3" }, "facing": null } })
    );
    assert_eq!(from_value::<Game>(value.clone()).unwrap(), game);

    value["start"] = to_value(Position::start()).unwrap();
    let error = from_value::<Game>(value).unwrap_err().to_string();
    assert!(error.starts_with("ply 1: ") && error.contains("middle=any"), "{error}");
    let ball = game.position().balls().last().unwrap();
    assert_eq!(to_value(ball).unwrap(), json!({ "square": "e12", "facing": "n" }));
}
