//! Every line of the files in `vectors/` that is about the rules.

use std::sync::atomic::AtomicBool;

use taka_movegen::{Perft, PerftMethod, Position, perft};
use taka_reference::vectors::{self, SPEED_DEPTH};
use taka_reference::{self as reference, Board};

use crate::support::{listed, position, resolve, sorted};

fn counts(text: &str) -> impl Iterator<Item = (u32, u128)> {
    (1..).zip(text.split(' ').map(|count| count.parse().unwrap()))
}

#[test]
fn no_line_of_any_file_is_skipped() {
    assert_eq!(vectors::turns().count(), 102);
    assert_eq!(vectors::after().count(), 375);
    assert_eq!(vectors::perft().count(), 300);
    assert_eq!(vectors::lessons().count(), 24);
    assert_eq!(vectors::speed().count(), 20);
}

#[test]
fn the_listed_turns_are_the_legal_ones() {
    for [text, turns] in vectors::turns() {
        let (position, expected) = (position(text), turns.split_whitespace().collect::<Vec<_>>());
        assert_eq!(listed(&position), expected, "{text}");
        assert_eq!(position.count_turns() as usize, expected.len(), "{text}");
        let list = position.turns();
        for turn in expected {
            assert!(list.contains(&resolve(&position, turn).expect(turn)), "{turn} in {text}");
        }
    }
}

#[test]
fn a_turn_leads_to_the_position_after_it() {
    for [before, turn, after] in vectors::after() {
        let start = position(before);
        let end = start.play(resolve(&start, turn).expect(turn)).unwrap();
        assert_eq!(end.to_string(), after, "{turn} in {before}");
        assert_eq!(end, position(after), "{turn} in {before}");
    }
}

#[test]
fn the_lessons_of_the_tutorial_hold() {
    for [lesson, text, legal, illegal] in vectors::lessons() {
        let position = position(text);
        let list = listed(&position);
        for (turns, is_legal) in [(legal, true), (illegal, false)] {
            for turn in turns.split_whitespace() {
                assert_eq!(list.contains(&turn.to_owned()), is_legal, "{lesson}: {turn}");
                assert_eq!(resolve(&position, turn).is_ok(), is_legal, "{lesson}: {turn}");
            }
        }
    }
}

#[test]
fn perft_gives_the_known_counts() {
    for [text, expected] in vectors::perft() {
        for (depth, leaves) in counts(expected) {
            assert_eq!(perft(&position(text), depth), leaves, "depth {depth} of {text}");
        }
    }
}

#[test]
fn perft_gives_the_counts_of_the_speed_positions() {
    for [text, leaves] in vectors::speed() {
        assert_eq!(perft(&position(text), SPEED_DEPTH).to_string(), leaves, "{text}");
    }
}

#[test]
fn perft_from_the_start_holds_to_depth_4() {
    let hashed = Perft::new(PerftMethod::Count).with_table(64).unwrap();
    for (depth, leaves) in (0..).zip([1, 404, 168_614, 56_123_758, 18_994_715_921]) {
        assert_eq!(hashed.run(&Position::start(), depth, &AtomicBool::new(false)), Some(leaves));
    }
}

#[test]
fn listing_and_playing_the_leaves_gives_the_same_counts() {
    for method in [PerftMethod::List, PerftMethod::Play] {
        for [text, expected] in vectors::perft() {
            let (depth, leaves) = counts(expected).nth(1).unwrap();
            let found = Perft::new(method).run(&position(text), depth, &AtomicBool::new(false));
            assert_eq!(found, Some(leaves), "{method:?} in {text}");
        }
    }
}

#[test]
fn the_reference_generator_fits_the_vectors_too() {
    let board = |text: &str| text.parse::<Board>().unwrap();
    for [text, turns] in vectors::turns() {
        assert_eq!(sorted(board(text).turns()).join(" "), turns, "{text}");
    }
    for [before, text, after] in vectors::after() {
        let turn = board(before).turns().into_iter().find(|turn| turn.to_string() == text);
        assert_eq!(board(before).after(&turn.expect(text)).to_string(), after);
    }
    for [text, expected] in vectors::perft().step_by(4) {
        for (depth, leaves) in counts(expected).take(2) {
            assert_eq!(u128::from(reference::perft(&board(text), depth)), leaves, "{text}");
        }
    }
}
