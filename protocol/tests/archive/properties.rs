//! What holds of any record, and of any bytes.

use proptest::collection::vec;
use proptest::prelude::{ProptestConfig, Strategy, any, prop_assert_eq, prop_assert_ne, proptest};
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use taka_movegen::{Game, Position};
use taka_protocol::archive::{Comment, GameRecord, Line, Mark, Reader, tag};

use crate::{SAMPLE, entries, records, verdicts, written};

/// Any text, rich in what means something to the reader.
const TEXT: &str = r#"(?s)(.|["\\\[\]{}();“” \r\n]|"\]|\[Event "|1-0){0,12}"#;

const MARKS: [Mark; 4] = [Mark::Good, Mark::Blunder, Mark::Dubious, Mark::Numbered(255)];

/// What is said about one turn: marks, comments, and the choices that make a variation.
type Remarks = (Vec<Mark>, Vec<String>, Vec<Vec<Index>>);

fn play(start: Position, choices: &[Index]) -> Game {
    let mut game = Game::new(start);
    for choice in choices {
        let turns = game.position().turns();
        if !turns.is_empty() {
            game.play(*choice.get(&turns)).unwrap();
        }
    }
    game
}

fn any_record() -> impl Strategy<Value = GameRecord> {
    let choices = |most| vec(any::<Index>(), 0..most);
    let remarks = (vec(select(&MARKS), 0..3), vec(TEXT, 0..3), vec(choices(3), 0..2));
    let name = select(&[tag::EVENT, tag::WHITE, tag::ROUND, "Site", "odd name]", ""]);
    (choices(3), choices(12), vec((name, TEXT), 0..4), vec(TEXT, 0..2), vec(remarks, 0..4))
        .prop_map(|(set_up, turns, tags, comments, remarks)| {
            let game = play(*play(Position::start(), &set_up).position(), &turns);
            let mut record = GameRecord::from(&game);
            for (name, value) in tags {
                record.tags.set(name, value);
            }
            record.line.comments = comments.iter().map(|text| Comment::new(text)).collect();
            annotate(&mut record.line, &game, remarks);
            record
        })
}

fn annotate(line: &mut Line, game: &Game, remarks: Vec<Remarks>) {
    let turns = line.turns.iter_mut().zip(game.positions());
    for ((turn, &before), (marks, comments, variations)) in turns.zip(remarks) {
        turn.marks = marks;
        turn.comments = comments.iter().map(|text| Comment::new(text)).collect();
        let line = |choices: &Vec<Index>| play(before, choices).turns().iter().copied().collect();
        turn.variations = variations.iter().map(line).collect();
    }
}

/// Whatever is read from `bytes` is written as something that reads back equal.
fn assert_stable(bytes: &[u8]) {
    let read = Reader::new(bytes).flatten();
    for record in read.filter_map(|entry| entry.into_record().ok()) {
        let again = entries(record.to_string()).into_iter();
        let again: Vec<_> = again.map(|entry| entry.into_record().unwrap()).collect();
        assert_eq!(again, [record]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn what_is_written_reads_back_equal(games in vec(any_record(), 1..4)) {
        let archive = written(&games);
        prop_assert_eq!(&records(&archive), &games);
        let closed = entries(&archive).iter().filter(|entry| entry.is_closed()).count();
        prop_assert_eq!(closed, games.len());
    }

    #[test]
    fn arbitrary_bytes_are_read_to_their_end(bytes in vec(any::<u8>(), 0..300)) {
        assert_stable(&bytes);
    }

    #[test]
    fn a_damaged_archive_is_read_to_its_end(
        damage in vec((any::<Index>(), 0..30_usize, TEXT), 1..6),
    ) {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        for (at, length, text) in damage {
            let start = at.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + length), text.into_bytes());
        }
        assert_stable(&bytes);
        prop_assert_ne!(verdicts(&bytes).len(), 0);
    }
}
