//! A rule set or a position that is accepted prints as itself, and so does a position that a turn
//! leads to from there.

#![no_main]

use taka_movegen::{Position, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(rules) = text.parse::<Rules>() {
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
    let Ok(position) = text.parse::<Position>() else { return };
    assert_reads_back(&position);
    let turns = position.turns();
    assert_eq!(turns.len(), position.count_turns() as usize);
    assert_eq!(turns.iter().any(|turn| turn.is_goal()), position.has_goal());
    // Trying them all would leave the parser a hundredth of the time.
    for &turn in turns.iter().skip(text.len() % 31).step_by(31) {
        assert_reads_back(&position.play(turn).expect("a listed turn is legal"));
    }
});

fn assert_reads_back(position: &Position) {
    assert_eq!(position.to_string().parse().as_ref(), Ok(position));
}
