//! A turn prints as what parses alike, and resolves to a turn that the generator lists.
//!
//! The input is turns, parted by spaces, that are played from the start as far as they are legal.

#![no_main]

use taka_movegen::Position;
use taka_protocol::tmn::{Tmn, WrittenTurn, read_turn};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut position = Position::start();
    for word in text.split(' ').chain([text]) {
        let Ok(written) = word.parse::<WrittenTurn>() else { continue };
        assert_eq!(written.to_string().parse().as_ref(), Ok(&written));
        let _ = position.preview(written.steps());
        if let Ok(turn) = written.resolve(&position) {
            assert!(position.turns().contains(&turn));
            assert_eq!(read_turn(&position, &Tmn(turn).to_string()), Ok(turn));
            position = position.play_unchecked(turn);
        }
    }
});
