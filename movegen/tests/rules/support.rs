//! Shorthands for positions and turns, and seeded random positions.

use proptest::prelude::{Just, ProptestConfig, Strategy, any};
use proptest::prop_oneof;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use taka_movegen::{IllegalTurn, Position, Rules, Square, Turn};
use taka_protocol::tmn::{Tmn, WrittenTurn};
use taka_reference::{Arrangement, Board};

const SEED: u64 = 0x7a4a;

pub(crate) fn position(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub(crate) fn square(text: &str) -> Square {
    text.parse().unwrap()
}

/// The rows of a position string for pieces written as `Pe3 gf14`.
pub(crate) fn rows(pieces: &str) -> String {
    let mut cells = [['.'; Square::COLUMNS as usize]; Square::ROWS as usize];
    for piece in pieces.split_whitespace() {
        let at = square(&piece[1..]);
        cells[usize::from(at.row())][usize::from(at.column())] = piece.as_bytes()[0].into();
    }
    let dotted = cells.map(String::from_iter).join("/");
    (1..=10).rev().fold(dotted, |text, run| text.replace(&".".repeat(run), &run.to_string()))
}

/// A position from its pieces, as [`rows`] takes them, and the other fields of its string.
pub(crate) fn set_up(pieces: &str, rest: &str) -> Position {
    position(&format!("{} {rest}", rows(pieces)))
}

pub(crate) fn written(text: &str) -> WrittenTurn {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub(crate) fn resolve(position: &Position, text: &str) -> Result<Turn, IllegalTurn> {
    position.resolve(written(text).steps())
}

/// The generator's turns as text, in byte order.
pub(crate) fn listed(position: &Position) -> Vec<String> {
    sorted(position.turns().iter().map(|&turn| Tmn(turn)))
}

pub(crate) fn sorted(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    let mut texts: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    texts.sort_unstable();
    texts
}

/// The same cases in every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(SEED);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Strings of legal positions of every arrangement. A failing case prints as one.
pub(crate) fn position_strings() -> impl Strategy<Value = String> {
    (select(&Arrangement::ALL[..]), any::<u64>())
        .prop_map(|(arrangement, seed)| Board::random(arrangement, seed).to_string())
        .no_shrink()
}

/// A position string and a rule set, for both generators.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    text: String,
    rules: Rules,
}

impl Case {
    pub(crate) fn position(&self) -> Position {
        position(&self.text).with_rules(self.rules)
    }

    pub(crate) fn board(&self) -> Board {
        self.text.parse::<Board>().unwrap().with_switches(self.rules.to_string().parse().unwrap())
    }
}

/// The [`position_strings`], a third of them under the standard set and the rest under any.
pub(crate) fn cases() -> impl Strategy<Value = Case> {
    let sets =
        prop_oneof![1 => Just(Rules::STANDARD), 2 => select(Rules::all().collect::<Vec<_>>())];
    (position_strings(), sets).prop_map(|(text, rules)| Case { text, rules }).no_shrink()
}
