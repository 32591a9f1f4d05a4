//! What holds in every position.

use std::collections::HashSet;

use proptest::{prop_assert, prop_assert_eq, prop_assert_ne, proptest};
use taka_movegen::{Position, Spot, Step, Turn, TurnKind, perft};
use taka_protocol::tmn::{Tmn, read_turn};

use crate::support::{cases, position, position_strings, seeded, set_up};

/// Each turn's kind and result, in an order that no reflection changes.
fn outcomes(position: &Position, seen: impl Fn(&Position) -> Position) -> Vec<(TurnKind, u64)> {
    let outcome = |&turn: &Turn| (turn.kind(), seen(&position.play_unchecked(turn)).hash());
    let mut outcomes: Vec<_> = position.turns().iter().map(outcome).collect();
    outcomes.sort_unstable();
    outcomes
}

/// A position's string less its two counters.
fn without_counters(position: &Position) -> String {
    position.to_string().split(' ').take(3).collect::<Vec<_>>().join(" ")
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn a_turn_reads_back_from_its_text(case in cases()) {
        let position = case.position();
        for &turn in &position.turns() {
            let written = Tmn(turn).to_string();
            prop_assert_eq!(read_turn(&position, &written), Ok(turn));
            prop_assert_eq!(read_turn(&position, &written.to_uppercase()), Ok(turn));
        }
    }

    #[test]
    fn the_kept_hash_is_the_fresh_hash(case in cases()) {
        let parent = case.position();
        for &turn in &parent.turns() {
            let child = parent.play_unchecked(turn);
            let fresh = position(&child.to_string()).with_rules(parent.rules());
            prop_assert_eq!(child.hash(), fresh.hash(), "{}", Tmn(turn));
            prop_assert_eq!(child, fresh, "{}", Tmn(turn));
        }
    }

    #[test]
    fn the_hash_tells_boards_apart_and_ignores_the_counters(case in cases()) {
        let parent = case.position();
        prop_assert_eq!(position(&without_counters(&parent)).with_rules(parent.rules()).hash(), parent.hash());
        let children: Vec<_> = parent.turns().iter().map(|&turn| parent.play_unchecked(turn)).collect();
        let boards: HashSet<_> = children.iter().map(without_counters).collect();
        let hashes: HashSet<_> = children.iter().map(Position::hash).collect();
        prop_assert_eq!(hashes.len(), boards.len());
    }

    #[test]
    fn mirroring_keeps_the_rules(case in cases()) {
        let position = case.position();
        let mirrored = position.mirrored();
        prop_assert_eq!(mirrored.mirrored(), position);
        prop_assert_eq!(outcomes(&mirrored, Position::mirrored), outcomes(&position, Position::clone));
    }

    #[test]
    fn swapping_the_colors_keeps_the_rules(case in cases()) {
        let position = case.position();
        let swapped = position.colors_swapped();
        prop_assert_ne!(swapped.side_to_play(), position.side_to_play());
        prop_assert_eq!(swapped.colors_swapped(), position);
        prop_assert_eq!(outcomes(&swapped, Position::colors_swapped), outcomes(&position, Position::clone));
    }

    #[test]
    fn a_goal_ends_the_game_and_nothing_else_does(case in cases()) {
        let position = case.position();
        for &turn in &position.turns() {
            let after = position.play_unchecked(turn);
            prop_assert_eq!(after.winner(), turn.is_goal().then_some(position.side_to_play()));
            if turn.is_goal() {
                prop_assert!(after.turns().is_empty() && after.count_turns() == 0 && !after.has_goal());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_position_reads_back_from_its_string(text in position_strings()) {
        prop_assert_eq!(position(&text).to_string(), text);
    }

    #[test]
    fn the_goal_test_is_exact(case in cases()) {
        let parent = case.position();
        let turns = parent.turns();
        let children = turns.iter().step_by(8).map(|&turn| parent.play_unchecked(turn));
        for position in children.chain([parent]) {
            let goals: Vec<_> = position.turns().iter().copied().filter(|turn| turn.is_goal()).collect();
            prop_assert_eq!(position.has_goal(), !goals.is_empty(), "{}", position);
            prop_assert!(position.goal_turn().is_none_or(|turn| goals.contains(&turn)), "{}", position);
        }
    }

    #[test]
    fn no_pass_goes_to_a_piece_that_the_query_calls_offside(case in cases()) {
        let position = case.position();
        for steps in position.turns().iter().map(|turn| turn.steps()) {
            if let Step::Pass { from: Spot::Square(kicker), to: Spot::Square(receiver), .. } = steps[0] {
                prop_assert!(position.offside(kicker).teammates().all(|at| at != receiver));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn perft_counts_the_replies_that_each_turn_leaves(case in cases()) {
        let position = case.position();
        let replies = |turn| u128::from(position.play_unchecked(turn).count_turns());
        prop_assert_eq!(perft(&position, 2), position.turns().into_iter().map(replies).sum());
    }
}

#[test]
fn the_reflections_move_pieces_goalies_and_balls() {
    let position = set_up("Pb3 Gd1 ph9 ga14", "w b3:e,h9:n 7 12");
    assert_eq!(position.mirrored(), set_up("Pi3 Gg1 pc9 gj14", "w i3:w,c9:n 7 12"));
    assert_eq!(position.colors_swapped(), set_up("pb12 gd14 Ph6 Ga1", "b b12:e,h6:s 7 12"));
}
