//! Turns, read and written.

use proptest::prelude::{ProptestConfig, prop_assert, prop_assert_eq, proptest};
use proptest::test_runner::RngSeed;
use taka_movegen::Position;
use taka_protocol::tmn::{Tmn, WrittenTurn, read_turn};

/// Every example of TMN v1, and the turns of its sample game. Few of them are legal anywhere.
const EXAMPLES: &str = "e3-f6 e3~e4:n e3>f5:e e3*g5 h6<-g5:n e3xf4 f4:s Gw@e2 Gw^ e10*e14# \
    e3>f5,f5>g7:n e3*g5,h6<-g5:n e3xf4,f4:s e3xf4,f4~f5:n e3xf4,f4>g4:e e3-f5,f5~f6:n Gw@e2,e2:s \
    e12-d10 f3>f5:e d10-d8 f5~f6:n e8-e6 f6>i9:e";

/// White's goalie is on e2, and White can tackle on f8, pick up on c12 and shoot from there.
const BUSY: &str = "10/4G5/10/10/10/10/4P5/5p4/10/2P7/10/10/10/10 w f8:n,c12 0 1";

fn canonical(position: &str, text: &str) -> String {
    let position: Position = position.parse().unwrap();
    read_turn(&position, text).map_or_else(|error| error.to_string(), |turn| Tmn(turn).to_string())
}

#[test]
fn the_notations_own_examples_print_back_unchanged() {
    for example in EXAMPLES.split(' ') {
        assert_eq!(example.parse::<WrittenTurn>().unwrap().to_string(), example);
    }
}

#[test]
fn every_legal_turn_of_the_vectors_is_written_and_read_as_its_one_string() {
    let vectors = concat!(env!("CARGO_MANIFEST_DIR"), "/../vectors/turns.txt");
    let vectors = std::fs::read_to_string(vectors).unwrap();
    for line in vectors.lines().skip(1) {
        let (position, expected) = line.split_once('|').unwrap();
        let position: Position = position.trim().parse().unwrap();
        let mut written = Vec::new();
        for &turn in &position.turns() {
            let text = Tmn(turn).to_string();
            assert_eq!(read_turn(&position, &text), Ok(turn), "{position}");
            assert_eq!(read_turn(&position, &text.to_uppercase()), Ok(turn), "{position}");
            written.push(text);
        }
        written.sort();
        assert_eq!(written.join(" "), expected.trim(), "{position}");
    }
}

#[test]
fn other_spellings_come_to_the_canonical_turn() {
    let start = Position::start().to_string();
    let onto_ball = "10/10/10/10/10/10/10/10/10/10/10/10/10/10 w e2 0 1";
    for (position, text, expected) in [
        (&*start, "E3-E5", "e3-e5"),
        (&start, "gw@e2", "Gw@e2"),
        (&start, "o@e2", "Gw@e2"),
        (&start, "f3-f4:s", "f3~f4:s"),
        (&start, "e3–e5", "e3-e5"),
        (&start, "f3*f6, e7←f6:n", "f3*f6,e7<-f6:n"),
        (&start, "f3*f6,\u{a0}e7<–f6:n", "f3*f6,e7<-f6:n"),
        (BUSY, "Gw-e4", "e2-e4"),
        (BUSY, "Gw-o", "Gw^"),
        (BUSY, "e2-o", "Gw^"),
        (BUSY, "e2^", "Gw^"),
        (BUSY, "e7×f8", "e7xf8,f8:n"),
        (BUSY, "c10-c12", "c10-c12,c12:s"),
        (BUSY, "c10-c12,c12*e14", "c10-c12,c12*e14#"),
        (onto_ball, "Gw@e2", "Gw@e2,e2:s"),
        (onto_ball, "Gw@e2,Gw:e", "Gw@e2,e2:e"),
    ] {
        assert_eq!(canonical(position, text), expected, "{text}");
    }
}

#[test]
fn an_illegal_turn_is_named_with_its_rule() {
    let start = Position::start().to_string();
    assert_eq!(
        canonical(&start, "e3-f6"),
        "e3-f6: a piece moves along a row, a column or a diagonal"
    );
    assert!(read_turn(&Position::start(), "f3*f6#").is_err(), "a # on what is not a shot");
}

#[test]
fn what_is_not_tmn_is_named_with_its_mistake() {
    for (text, expected) in [
        ("", "not a turn"),
        ("k3-e5", "not a turn"),
        ("oops", "not a turn"),
        ("e3", "followed by one of"),
        ("e3-", "followed by a square"),
        ("e3-e15", "1 to 14"),
        ("e0-e5", "1 to 14"),
        ("e3-e261", "1 to 14"),
        ("e3~e4", "ends with a facing"),
        ("e3:x", "ends with a facing"),
        ("e3*e5:n", "takes no facing"),
        ("e3-e5#", "# marks a shot"),
        ("e3@e2", "before @"),
        ("o-e2", "left with @"),
        ("e3>f5,", "followed by another step"),
        ("e3-e5 e5-e6", "by a comma or by nothing"),
    ] {
        let message = text.parse::<WrittenTurn>().unwrap_err().to_string();
        assert!(message.contains(expected), "{text} gave {message}");
    }
}

#[test]
fn a_turn_is_padded_as_a_whole() {
    assert_eq!(format!("{:>12}", "f3>e3,e3*e5".parse::<WrittenTurn>().unwrap()), " f3>e3,e3*e5");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_parses_prints_as_something_that_parses_alike(
        text in "(([a-j]1?[0-4]|G[wb]|o)([-~>*x@^]|<-)?([a-j]1?[1-4]|Gb|o)?(:[nsew])?#?,?){1,2}",
    ) {
        if let Ok(turn) = text.parse::<WrittenTurn>() {
            prop_assert_eq!(turn.to_string().parse(), Ok(turn));
        }
    }

    #[test]
    fn a_message_is_one_short_line(text in "(?s).{0,200}") {
        if let Err(error) = read_turn(&Position::start(), &text) {
            let message = error.to_string();
            prop_assert!(!message.contains(char::is_control) && message.len() < 600);
        }
    }
}
