//! The fast generator against the plain one, on seeded random positions and rule sets.

use std::collections::{BTreeSet, HashMap};

use proptest::{prop_assert_eq, proptest};
use taka_movegen::perft;
use taka_protocol::tmn::Tmn;
use taka_reference::{self as reference, Arrangement, Board};

use crate::support::{cases, listed, position, seeded, sorted};

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn both_list_and_count_the_same_turns(case in cases()) {
        let (fast, plain) = (case.position(), case.board().turns());
        prop_assert_eq!(fast.count_turns() as usize, plain.len());
        prop_assert_eq!(listed(&fast), sorted(plain));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn both_reach_the_same_position_by_every_turn(case in cases()) {
        let (fast, board) = (case.position(), case.board());
        let plain: HashMap<_, _> = board.turns().into_iter().map(|turn| (turn.to_string(), turn)).collect();
        for &turn in &fast.turns() {
            let name = Tmn(turn).to_string();
            let expected = board.after(&plain[&name]).to_string();
            prop_assert_eq!(fast.play_unchecked(turn).to_string(), expected, "{}", name);
        }
    }

    #[test]
    fn both_give_the_same_perft(case in cases()) {
        let plain = reference::perft(&case.board(), 2);
        prop_assert_eq!(perft(&case.position(), 2), u128::from(plain));
    }
}

#[test]
fn the_random_positions_hold_every_kind_of_turn() {
    let mut kinds = BTreeSet::new();
    for seed in 0..100 {
        let text = Board::random(Arrangement::Goalmouth, seed).to_string();
        kinds.extend(position(&text).turns().iter().map(|turn| turn.kind()));
    }
    assert_eq!(kinds.len(), 12, "{kinds:?}");
}
