//! A reason is given exactly when a turn is not in the list, and it is the right reason.

use std::collections::HashSet;

use proptest::{prop_assert_eq, proptest};
use taka_movegen::{Color, Facing, IllegalTurn, Position, Spot, Square, Step, Turn};

use crate::support::{cases, resolve, seeded, set_up, square};

/// Every step that names two given squares.
fn steps_between(from: Square, to: Square) -> impl Iterator<Item = Step> {
    let (from, to) = (Spot::Square(from), Spot::Square(to));
    let faced = Facing::ALL.into_iter().flat_map(move |facing| {
        let pass = Step::Pass { from, to, facing: Some(facing) };
        [Step::Dribble { from, to, facing }, Step::Collect { from, to, facing }, pass]
    });
    faced.chain([
        Step::Move { from, to },
        Step::Pass { from, to, facing: None },
        Step::Kick { from, to, goal: false },
        Step::Kick { from, to, goal: true },
        Step::Tackle { from, to },
    ])
}

/// Every step that names `square` alone, or names it first.
fn steps_from(square: Square) -> impl Iterator<Item = Step> {
    let at = Spot::Square(square);
    let turns = Facing::ALL.map(|facing| Step::Face { at, facing });
    let activations = Color::ALL.map(|color| Step::Activate { goalie: Some(color), to: at });
    let lone = turns.into_iter().chain(activations).chain([Step::Return { from: at }]);
    lone.chain(Square::all().flat_map(move |to| steps_between(square, to)))
}

/// Every step from or onto the square where `first` puts its piece or its ball.
fn steps_after(first: Step) -> Vec<Step> {
    let (Step::Move { to, .. }
    | Step::Pass { to, facing: None, .. }
    | Step::Kick { to, .. }
    | Step::Tackle { to, .. }
    | Step::Activate { to, .. }
    | Step::Dribble { to, facing: Facing::North, .. }) = first
    else {
        return Vec::new();
    };
    let Spot::Square(to) = to else { return Vec::new() };
    let near = Square::all().filter(|from| from.distance(to) <= 2);
    steps_from(to).chain(near.flat_map(|from| steps_between(from, to))).collect()
}

/// The turns that any of those steps, alone or in pairs, resolve to.
fn resolvable(position: &Position) -> HashSet<Turn> {
    let mut turns = HashSet::new();
    let firsts = Square::all().flat_map(steps_from);
    for first in firsts.filter(|&first| position.preview(&[first]).is_ok()) {
        turns.extend(position.resolve(&[first]));
        for second in steps_after(first) {
            if let Ok(turn) = position.resolve(&[first, second]) {
                assert_eq!(turn.steps().len(), 2, "{first:?} {second:?} lost a step");
                assert_eq!(
                    [first, second].map(unmarked),
                    [0, 1].map(|i| unmarked(turn.steps()[i]))
                );
                turns.insert(turn);
            }
        }
    }
    turns
}

fn unmarked(step: Step) -> Step {
    match step {
        Step::Kick { from, to, .. } => Step::Kick { from, to, goal: false },
        other => other,
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn steps_resolve_exactly_to_the_listed_turns(case in cases()) {
        let position = case.position();
        prop_assert_eq!(resolvable(&position), position.turns().iter().copied().collect());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_turn_of_a_like_position_is_legal_exactly_when_listed(case in cases()) {
        let before = case.position();
        let turns = before.turns();
        // Two turns on, the same side has nearly the same turns: many are only just illegal.
        for &first in turns.iter().step_by(40) {
            let between = before.play_unchecked(first);
            let Some(&reply) = between.turns().last() else { continue };
            let later = between.play_unchecked(reply);
            let listed: HashSet<Turn> = later.turns().iter().copied().collect();
            for &turn in turns.iter().chain(between.turns().first()) {
                prop_assert_eq!(later.is_legal(turn), listed.contains(&turn), "{:?} in {}", turn, later);
                prop_assert_eq!(later.play(turn).is_ok(), listed.contains(&turn));
            }
        }
    }
}

fn assert_reasons(position: &Position, cases: &[(&str, IllegalTurn)]) {
    for &(turn, reason) in cases {
        assert_eq!(resolve(position, turn), Err(reason), "{turn}");
    }
}

#[test]
fn a_reason_reads_as_a_player_would_put_it() {
    let reason = |turn| resolve(&Position::start(), turn).unwrap_err().to_string();
    assert_eq!(reason("e3-f6"), "a piece moves along a row, a column or a diagonal");
    assert_eq!(reason("d5-d2"), "a piece moves 2 squares at most in that direction");
}

#[test]
fn moves_and_dribbles_name_the_broken_rule() {
    assert_reasons(
        &set_up("Pc2 Pc3 Pe2 Ph5 pa9", "w e2:s,e3"),
        &[
            ("a1-a2", IllegalTurn::NoPiece(square("a1"))),
            ("a9-a8", IllegalTurn::OpponentsPiece(square("a9"))),
            ("h5-h5", IllegalTurn::SameSquare),
            ("h5-h9", IllegalTurn::MoveTooFar(3)),
            ("c2-c4", IllegalTurn::MoveBlocked(square("c3"))),
            ("c2-c3", IllegalTurn::Occupied(square("c3"))),
            ("c2-d1", IllegalTurn::GoalSquareBarred(square("d1"))),
            ("e2-f2", IllegalTurn::MoveWithBall),
            ("h5~h6:n", IllegalTurn::NoBall(square("h5"))),
            ("e2~g2:n", IllegalTurn::DribbleTooFar),
            ("e2~e3:n", IllegalTurn::BallOnSquare(square("e3"))),
            ("e2~e1:n", IllegalTurn::GoalSquareBarred(square("e1"))),
            ("e2:s", IllegalTurn::SameFacing),
            ("h5-h6,h6:n", IllegalTurn::NothingMayFollow),
            ("c3-e3,e2:n", IllegalTurn::WrongPiece(square("e3"))),
            ("c3-e3,e3-e4", IllegalTurn::FollowUpExpected),
            ("c3-e3,e3*e2", IllegalTurn::KickOutOfView(square("e3"))),
            ("c3-e3,e3>c2", IllegalTurn::KickOffLine),
            ("c3-e3,e3*h6,h5<-h6:n", IllegalTurn::TooManySteps),
        ],
    );
}

#[test]
fn kicks_name_the_broken_rule() {
    assert_reasons(
        &set_up("Pe10 Pb13 Pi10 Pe4 pf10 pa12 ge12", "w e10:s,e4:n"),
        &[
            ("e10>i10:n", IllegalTurn::KickBlocked(square("f10"))),
            ("e10*e14#", IllegalTurn::GoalieInTheWay(square("e12"))),
            ("e10>b13:n", IllegalTurn::Offside(square("b13"))),
            ("e10*c12,b13<-c12:n", IllegalTurn::Offside(square("b13"))),
            ("e10>e11:n", IllegalTurn::NoTeammate(square("e11"))),
            ("e10*e12", IllegalTurn::Occupied(square("e12"))),
            ("e10*e13#", IllegalTurn::NoGoal),
            ("e4*e1", IllegalTurn::OwnGoal),
        ],
    );
    assert_reasons(
        &set_up("Pe9 Pa14 Pa9 gd14", "w e9:s,a14:e"),
        &[
            ("e9*e14#", IllegalTurn::ShotTooFar),
            ("a14*j14", IllegalTurn::GoalieInTheWay(square("d14"))),
            ("a14>a9", IllegalTurn::FacingMissing),
        ],
    );
}

#[test]
fn second_steps_name_the_broken_rule() {
    assert_reasons(
        &set_up("Pe5 Pe9 Pe10 Pa5 Ph5 pe7 pc9 pa13", "w e5:s,a5:s"),
        &[
            ("e5>a5:n", IllegalTurn::HasBall(square("a5"))),
            ("e5>e10,e10*f10", IllegalTurn::EndToEnd),
            ("e5*e11,e10<-e11:n", IllegalTurn::EndToEnd),
            ("e5>e9,e9*a9", IllegalTurn::SecondChip),
            ("e5>e9:n,e9*f9", IllegalTurn::FacingInOneTwo),
            ("e5>e9,e9~f9:n", IllegalTurn::KickExpected),
            ("e5>h5,h5>e5", IllegalTurn::FacingMissing),
            ("e5>h5,h5*j5", IllegalTurn::KickOutOfView(square("h5"))),
            ("e5*g5,h5-g5", IllegalTurn::CollectExpected(square("g5"))),
            ("e5*g5,h5<-g6:n", IllegalTurn::CollectExpected(square("g5"))),
            ("e5*f5,e5<-f5:n", IllegalTurn::KickerCollects),
            ("e5*f5,h5<-f5:n", IllegalTurn::CollectTooFar),
            ("e5*b5,a5<-b5:n", IllegalTurn::HasBall(square("a5"))),
            ("h5<-g5:n", IllegalTurn::CollectWithoutPass),
        ],
    );
}

#[test]
fn tackles_name_the_broken_rule() {
    assert_reasons(
        &set_up("Pe6 Pe9 Pe13 pe7 pd6 ge14", "w e7:s,e14:n"),
        &[
            ("e6xd6", IllegalTurn::NothingToTackle(square("d6"))),
            ("e9xe7", IllegalTurn::TackleTooFar),
            ("e6xe7", IllegalTurn::TackleFromBehind),
            ("e13xe14", IllegalTurn::TackleOnGoalSquare),
        ],
    );
}

#[test]
fn goalies_name_the_broken_rule() {
    assert_reasons(
        &Position::start(),
        &[
            ("Gb@e13", IllegalTurn::OpponentsGoalie(Color::Black)),
            ("Gw@d4", IllegalTurn::NoActivationSquare(square("d4"))),
            ("Gw@e3", IllegalTurn::Occupied(square("e3"))),
            ("Gw^", IllegalTurn::GoalieInCircle(Color::White)),
            ("f3>Gw:n", IllegalTurn::GoalieInCircle(Color::White)),
            ("e3-o", IllegalTurn::NotGoalie(square("e3"))),
        ],
    );
    assert_reasons(
        &set_up("Gd4 ge13", "w j9"),
        &[
            ("Gw@e2", IllegalTurn::GoalieOnBoard(square("d4"))),
            ("Gw^", IllegalTurn::ReturnTooFar(square("d4"))),
            ("Gb^", IllegalTurn::OpponentsGoalie(Color::Black)),
        ],
    );
    assert_reasons(&set_up("Ge2", "w e2:s"), &[("Gw^", IllegalTurn::ReturnWithBall)]);
}

#[test]
fn a_turn_needs_a_step_a_live_game_and_its_own_position() {
    assert_eq!(Position::start().resolve(&[]), Err(IllegalTurn::NoSteps));
    assert_reasons(&set_up("pa9", "b e14"), &[("a9-a8", IllegalTurn::GameOver)]);
    let plain_move = resolve(&set_up("Pe5", "w j9"), "e5-e7").unwrap();
    assert_eq!(set_up("Pe5", "w e7").play(plain_move), Err(IllegalTurn::OtherPosition));
}
