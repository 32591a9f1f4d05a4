use std::collections::{BTreeSet, HashSet};

use taka::learning::{Action, ActionError, Episode, VERSION, actions_of, turn_of};
use taka_movegen::{Game, Position, Rules};
use taka_protocol::tmn::read_turn;

use crate::{action, game_of, random_positions, walk};

#[test]
fn action_sequences_and_legal_turns_correspond_one_to_one_under_any_rules() {
    let (mut kinds, mut planes) = (BTreeSet::new(), BTreeSet::new());
    for position in random_positions(1, 16) {
        let mut unreached: HashSet<_> = position.turns().iter().copied().collect();
        walk(&Episode::new(Game::new(position)), &[], &mut |episode, path| {
            let Some(&turn) = episode.game().turns().first() else {
                assert!(episode.actions_taken().eq(path.iter().copied()));
                return assert!(episode.legal_actions().count() > 0, "{position}: {path:?}");
            };
            assert!(unreached.remove(&turn), "{position}: {turn:?} is illegal, or came twice");
            assert_eq!(actions_of(&position, turn).unwrap(), path);
            kinds.insert(turn.kind());
            planes.extend(path.iter().map(|action| action.index() / 140));
        });
        assert!(unreached.is_empty(), "{position}: no actions lead to {unreached:?}");
    }
    assert_eq!((kinds.len(), planes.len()), (12, Action::SHAPE[0]));
}

#[test]
fn a_turn_has_the_same_actions_under_every_set_that_allows_it() {
    for position in random_positions(2, 6) {
        let standard = position.with_rules(Rules::default());
        for &turn in position.turns().iter().filter(|&&turn| standard.is_legal(turn)) {
            assert_eq!(actions_of(&position, turn), actions_of(&standard, turn));
        }
    }
}

#[test]
fn both_sides_number_the_same_play_alike() {
    let sequences = |position: Position| -> BTreeSet<_> {
        position.turns().iter().map(|&turn| actions_of(&position, turn).unwrap()).collect()
    };
    for position in random_positions(3, 4) {
        assert_eq!(sequences(position), sequences(position.colors_swapped().mirrored()));
    }
}

/// Policies that people have trained depend on these numbers, which must never change.
#[test]
fn the_numbers_of_version_one_hold() {
    assert_eq!((VERSION, Action::COUNT, Action::SHAPE), (1, 2380, [17, 14, 10]));
    for line in include_str!("actions-v1.txt").lines().skip(1) {
        let [fen, text, numbers] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let position: Position = fen.parse().unwrap();
        let turn = read_turn(&position, text).unwrap();
        let actions: Vec<_> = numbers.split(' ').map(|n| action(n.parse().unwrap())).collect();
        assert_eq!(actions_of(&position, turn).unwrap(), actions, "{line}");
        assert_eq!(turn_of(&position, &actions), Ok(turn), "{line}");
    }
}

#[test]
fn actions_that_make_no_turn_are_refused_with_the_reason() {
    let start = Position::start();
    let refusal = |numbers: &[i64]| {
        let actions: Vec<_> = numbers.iter().copied().map(action).collect();
        turn_of(&start, &actions).unwrap_err()
    };
    assert_eq!(refusal(&[]), ActionError::Incomplete);
    assert_eq!(refusal(&[1015]), ActionError::Incomplete);
    assert_eq!(refusal(&[1015, 1024]), ActionError::Illegal(action(1024)));
    assert_eq!(refusal(&[1024, 1015]), ActionError::Surplus(action(1015)));
    for number in [-1, 2380, 65_536 + 1024] {
        assert_eq!(Action::try_from(number), Err(ActionError::OutOfRange(number)));
    }
    let whites_turn = read_turn(&start, "e3-e5").unwrap();
    assert!(actions_of(game_of(start, "e3-e5").position(), whites_turn).is_err());
}
