//! TMN in turns a second, and archives in games a second.

use std::cell::LazyCell;
use std::hint::black_box;

use criterion::{Bencher, Criterion, Throughput};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use taka_benches::samples;
use taka_movegen::Game;
use taka_protocol::archive::{Entry, Fault, GameRecord, Reader};
use taka_protocol::tmn::{Tmn, read_turn};
use taka_search::{Control, Method, Searcher};

use crate::bench_each;
use crate::search::{node_limit, searcher};

const GAMES: u64 = 40;
/// Random turns that make the games differ.
const OPENING_TURNS: usize = 2;
const MOST_TURNS: usize = 400;
const NODES_A_TURN: u64 = 500;

pub(crate) fn turns(criterion: &mut Criterion) {
    let turns = samples::turns();
    let texts: Vec<_> =
        turns.iter().map(|&(position, turn)| (position, Tmn(turn).to_string())).collect();
    bench_each(criterion, "tmn/write", &turns, |&(_, turn)| Tmn(turn).to_string());
    bench_each(criterion, "tmn/read", &texts, |(position, text)| {
        read_turn(position, text).unwrap()
    });
}

pub(crate) fn archives(criterion: &mut Criterion) {
    // Played on first use, so that a run of other benchmarks does not wait for the games.
    let records = LazyCell::new(|| {
        let mut searcher = searcher(Method::AlphaBeta);
        (0..GAMES).map(|seed| GameRecord::from(&self_play(&mut searcher, seed))).collect::<Vec<_>>()
    });
    let archive = LazyCell::new(|| written(&records));

    let mut group = criterion.benchmark_group("archive");
    group.throughput(Throughput::Elements(GAMES));
    group.bench_function("write", |bencher| {
        let records = &*records;
        bencher.iter(|| written(records));
    });
    group.bench_function("read", |bencher| read_all(bencher, &archive, Entry::into_record));
    group.bench_function("replay", |bencher| read_all(bencher, &archive, Entry::replay));
}

fn written(records: &[GameRecord]) -> String {
    records.iter().map(GameRecord::to_string).collect()
}

fn read_all<T>(bencher: &mut Bencher<'_>, archive: &str, work: impl Fn(Entry) -> Result<T, Fault>) {
    bencher.iter(|| {
        let mut games = 0;
        for entry in Reader::new(archive.as_bytes()) {
            black_box(work(entry.unwrap()).unwrap());
            games += 1;
        }
        assert_eq!(games, GAMES);
    });
}

fn self_play(searcher: &mut Searcher, seed: u64) -> Game {
    let (mut game, mut rng) = (Game::default(), ChaCha8Rng::seed_from_u64(seed));
    let (limits, control) = (node_limit(NODES_A_TURN), Control::new());
    while game.ending().is_none() && game.turns().len() < MOST_TURNS {
        let turn = if game.turns().len() < OPENING_TURNS {
            game.position().turns().choose(&mut rng).copied()
        } else {
            searcher.search(&game, &limits, &control, |_| {}).map(|report| report.best().turn())
        };
        game.play(turn.expect("a game that goes on has a turn")).unwrap();
    }
    game
}
