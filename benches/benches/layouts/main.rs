//! Compares candidate bitboard layouts on one kernel: fill White's moves, and count them.

mod layout;

use std::hint::black_box;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput, criterion_group, criterion_main};
use fearless_simd::{Level, Simd, dispatch};
use taka_benches::samples;
use taka_movegen::{Color, Position, Square};

use self::layout::{Layout, Rows, Words};

/// The eight lines, as steps east and south, and how far a white piece runs along each.
const RUNS: [(i32, i32, u32); 8] =
    [(-1, 1, 3), (0, 1, 3), (1, 1, 3), (-1, 0, 2), (1, 0, 2), (-1, -1, 2), (0, -1, 2), (1, -1, 2)];

/// What the kernel reads of a position.
#[derive(Clone, Copy)]
struct Input<Set> {
    runners: Set,
    open: Set,
}

impl Input<Vec<Square>> {
    fn new(position: &Position) -> Self {
        let is_goal = |at: Square| Color::ALL.into_iter().any(|color| at.is_goal_of(color));
        let runners = position.pieces(Color::White).filter(|&at| position.ball_at(at).is_none());
        let open = Square::all().filter(|&at| position.piece_at(at).is_none() && !is_goal(at));
        Self { runners: runners.collect(), open: open.collect() }
    }

    /// The count that every layout must give, found a square at a time.
    fn walk(&self) -> u32 {
        let mut moves = 0;
        for from in &self.runners {
            for (east, south, reach) in RUNS {
                let is_open = |distance: &i32| {
                    let column = i32::from(from.column()) + east * distance;
                    let row = i32::from(from.row()) + south * distance;
                    self.open
                        .iter()
                        .any(|at| (at.column().into(), at.row().into()) == (column, row))
                };
                moves += (1..=reach as i32).take_while(is_open).count() as u32;
            }
        }
        moves
    }
}

#[inline(always)]
fn count_moves<Set: Layout>(input: &Input<Set>, zero: Set) -> u32 {
    // Spelled out, so that each line's steps are constants.
    let [sw, south, se, west, east, nw, north, ne] = RUNS;
    let forward = fill(input, sw, fill(input, south, fill(input, se, zero)));
    let sideways = fill(input, west, fill(input, east, forward));
    fill(input, nw, fill(input, north, fill(input, ne, sideways))).total()
}

#[inline(always)]
fn fill<Set: Layout>(input: &Input<Set>, run: (i32, i32, u32), mut tally: Set) -> Set {
    let (east, south, reach) = run;
    let mut front = input.runners;
    for _ in 0..reach {
        front = front.step(east, south).intersection(input.open);
        tally = tally.tally(front);
    }
    tally
}

/// Checks one layout against the plain count, then times it with the CPU's best instructions.
fn measure<Set: Layout>(
    group: &mut BenchmarkGroup<'_, WallTime>,
    name: &str,
    simd: impl Simd,
    set_of: impl Fn(&[Square]) -> Set,
) {
    let zero = set_of(&[]);
    let mut inputs = Vec::new();
    for plain in samples::positions().iter().map(Input::new) {
        let input = Input { runners: set_of(&plain.runners), open: set_of(&plain.open) };
        assert_eq!(count_moves(&input, zero), plain.walk(), "{name} miscounts");
        inputs.push(input);
    }
    group.throughput(Throughput::Elements(inputs.len() as u64));
    group.bench_function(name, |bencher| {
        bencher.iter(|| {
            simd.vectorize(
                #[inline(always)]
                || {
                    for input in &inputs {
                        black_box(count_moves(black_box(input), zero));
                    }
                },
            );
        });
    });
}

fn measure_all(criterion: &mut Criterion, simd: impl Simd) {
    let group = &mut criterion.benchmark_group("layouts");
    measure(group, "three words", simd, Words::<3, 11>::new);
    measure(group, "four words", simd, Words::<4, 16>::new);
    measure(group, "one vector", simd, |squares| Rows::new(simd, squares));
}

fn layouts(criterion: &mut Criterion) {
    dispatch!(Level::new(), simd => measure_all(criterion, simd));
}

criterion_group!(benches, layouts);
criterion_main!(benches);
