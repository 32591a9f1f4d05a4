//! The fast generator against the plain one, on seeded random positions.

use std::collections::{BTreeSet, HashMap};

use proptest::{prop_assert_eq, proptest};
use taka_benches::reference::{self, Arrangement, Board};
use taka_movegen::perft;
use taka_protocol::tmn::Tmn;

use crate::support::{listed, position, position_strings, seeded, sorted};

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn both_list_and_count_the_same_turns(text in position_strings()) {
        let (fast, plain) = (position(&text), text.parse::<Board>().unwrap().turns());
        prop_assert_eq!(fast.count_turns() as usize, plain.len());
        prop_assert_eq!(listed(&fast), sorted(plain));
    }
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn both_reach_the_same_position_by_every_turn(text in position_strings()) {
        let (fast, board) = (position(&text), text.parse::<Board>().unwrap());
        let plain: HashMap<_, _> = board.turns().into_iter().map(|turn| (turn.to_string(), turn)).collect();
        for &turn in &fast.turns() {
            let name = Tmn(turn).to_string();
            let expected = board.after(&plain[&name]).to_string();
            prop_assert_eq!(fast.play_unchecked(turn).to_string(), expected, "{}", name);
        }
    }

    #[test]
    fn both_give_the_same_perft(text in position_strings()) {
        let plain = reference::perft(&text.parse().unwrap(), 2);
        prop_assert_eq!(perft(&position(&text), 2), u128::from(plain));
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
