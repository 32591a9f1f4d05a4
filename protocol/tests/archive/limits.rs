//! Past a limit a game is refused by name, and the next one is read.

use std::io::{self, Read};

use taka_protocol::archive::Reader;

use crate::faults::assert_refused;
use crate::{SAMPLE, verdicts};

const MIB: usize = 1 << 20;

#[test]
fn very_many_variations_are_refused_and_gzip_is_no_way_round() {
    let found = verdicts(include_bytes!("../data/many-variations.tmn.gz"));
    assert!(found.len() == 1 && found[0].contains("past the limit of 250000"), "{found:?}");
}

#[test]
fn variations_nest_256_deep() {
    let nested = |depth| format!("1. e3-e5{}{}", " (e3-e4".repeat(depth), ")".repeat(depth));
    assert_eq!(verdicts(nested(256)), ["ok"]);
    assert_refused(
        &nested(257),
        "1:1802: game 1, move 1: variations nest deeper than the limit of 256",
    );
}

#[test]
fn a_game_beyond_16_mib_is_refused_and_the_next_is_read() {
    let line = "x".repeat(MIB);
    for filler in [line.repeat(17), format!("{line}\n").repeat(17)] {
        let found = verdicts(format!("[Event \"x\"]\n\n1. e3-e5 {{{filler}}}\n\n{SAMPLE}"));
        assert_eq!(found[0], "1:1: game 1: the game is longer than the limit of 16 MiB");
        assert_eq!(found[1..], ["ok"; 4]);
    }
}

#[test]
fn an_endless_game_is_refused_without_waiting_for_its_end() {
    let endless = "1. e3-e5 ".as_bytes().chain(io::repeat(b'x'));
    let fault = Reader::new(endless).next().unwrap().unwrap().into_record().unwrap_err();
    assert!(fault.to_string().contains("16 MiB"));
}
