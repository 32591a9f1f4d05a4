//! What a search asks of a position, held to the list of its turns.

use std::collections::HashSet;

use proptest::prelude::any;
use proptest::{prop_assert, prop_assert_eq, proptest};
use taka_movegen::{
    Bitboard, Color, Position, Spot, Square, Step, Turn, TurnKind, TurnList, geometry,
};

use crate::support::{cases, seeded};

/// The squares that a step names, with `None` for the circle.
fn ends(step: Step, position: &Position) -> [Option<Square>; 2] {
    let square = |spot| match spot {
        Spot::Square(square) => Some(square),
        Spot::Goalie(color) => position.goalie(color),
    };
    match step {
        Step::Move { from, to }
        | Step::Dribble { from, to, .. }
        | Step::Pass { from, to, .. }
        | Step::Kick { from, to, .. }
        | Step::Collect { from, to, .. }
        | Step::Tackle { from, to } => [square(from), square(to)],
        Step::Face { at, .. } => [square(at); 2],
        Step::Activate { to, .. } => [None, square(to)],
        Step::Return { from } => [square(from), None],
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_defence_to_a_threat_is_dropped(case in cases()) {
        let parent = case.position();
        let children = parent.turns().iter().step_by(24).map(|&turn| parent.play_unchecked(turn)).collect::<Vec<_>>();
        for position in children.into_iter().chain([parent]) {
            let Some(threat) = position.threat() else { continue };
            let mut kept = position.turns();
            threat.keep_possible_defences(&mut kept);
            for &turn in position.turns().iter().filter(|turn| !kept.contains(turn)) {
                prop_assert!(position.play_unchecked(turn).has_goal(), "{:?} in {}", turn, position);
            }
        }
    }

    #[test]
    fn a_threat_is_a_goal_of_the_side_that_waits(case in cases()) {
        let position = case.position();
        let mut builder = taka_movegen::PositionBuilder::from(&position);
        let passed = builder.side_to_play(!position.side_to_play()).build().unwrap();
        let goals: Vec<Turn> = passed.turns().iter().copied().filter(|turn| turn.is_goal()).collect();
        prop_assert!(position.threat().map_or(goals.is_empty(), |threat| goals.contains(&threat.goal())));
    }

    #[test]
    fn any_number_is_refused_or_safe_to_ask_about(case in cases(), flip in any::<u32>()) {
        let position = case.position();
        let turns = position.turns();
        for (turn, shift) in turns.iter().step_by(8).zip((0..32).cycle()) {
            if let Some(changed) = Turn::from_bits(turn.to_bits() ^ (flip % 8) << shift) {
                prop_assert_eq!(position.is_legal(changed), turns.contains(&changed));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_distinct_turns_reach_every_position_once(case in cases()) {
        let (position, mut distinct) = (case.position(), TurnList::default());
        position.distinct_turns_into(&mut distinct);
        let reached = |turns: &[Turn]| -> Vec<u64> {
            turns.iter().filter(|turn| !turn.is_goal()).map(|&turn| position.play(turn).unwrap().hash()).collect()
        };
        let all: HashSet<u64> = reached(&position.turns()).into_iter().collect();
        prop_assert_eq!(reached(&distinct).len(), all.len());
        prop_assert_eq!(reached(&distinct).into_iter().collect::<HashSet<_>>(), all);
    }

    #[test]
    fn the_parts_of_a_turn_are_those_of_its_steps(case in cases()) {
        let position = case.position();
        let (turns, mirror) = (position.turns(), position.mirrored());
        for &turn in &turns {
            let (steps, after) = (turn.steps(), position.play_unchecked(turn));
            prop_assert_eq!([turn.origin(), turn.first_target()], ends(steps[0], &position));
            prop_assert_eq!(turn.target(), ends(steps[steps.len() - 1], &position)[1]);
            prop_assert_eq!(Turn::from_bits(turn.to_bits()), Some(turn));
            prop_assert_eq!(mirror.play(turn.mirrored()), Ok(after.mirrored()));
            prop_assert!(turn.effect().ball.is_none_or(|(_, ball)| after.balls().any(|own| own == ball)));
            for variant in turn.facing_variants().into_iter().flatten() {
                prop_assert!(variant.shares_stem(turn));
                prop_assert!(position.is_legal(variant) || turn.kind() == TurnKind::Face);
            }
        }
    }

    #[test]
    fn the_geometry_holds_the_turns(case in cases()) {
        let position = case.position();
        let (rules, us) = (position.rules(), position.side_to_play());
        let pieces = position.occupied_by(Color::White) | position.occupied_by(Color::Black);
        let facing = |at| position.ball_at(at).unwrap().facing().unwrap();
        for turn in &position.turns() {
            let (Some(from), Some(to)) = (turn.origin(), turn.first_target()) else { continue };
            prop_assert!(match turn.steps()[0] {
                Step::Move { .. } => geometry::move_origins(rules, us, to).contains(from),
                Step::Tackle { .. } => geometry::tackle_zone(rules, to, facing(to)).contains(from),
                Step::Dribble { .. } => Bitboard::from(from).grown() - from.into() == geometry::neighbours(from),
                Step::Face { .. } => from == to,
                _ => geometry::kick_reach(rules, from, facing(from), &pieces).contains(to),
            }, "{:?}", turn);
        }
    }
}

#[test]
fn a_list_gives_up_its_turns_in_order_from_either_end() {
    let list = Position::start().turns();
    assert_eq!(list.clone().into_iter().len(), 404);
    assert!(list.clone().into_iter().eq(list.iter().copied()));
    assert!(list.clone().into_iter().rev().eq(list.iter().rev().copied()));
}
