//! Criterion benchmarks of the engine's libraries, on positions and games from real play.

mod movegen;
mod notation;
mod search;

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};

/// Times `work` over all of `inputs`, so that the rate is in inputs a second.
fn bench_each<T, R>(criterion: &mut Criterion, name: &str, inputs: &[T], work: impl Fn(&T) -> R) {
    let (group, function) = name.split_once('/').expect("a name is GROUP/FUNCTION");
    let mut group = criterion.benchmark_group(group);
    group.throughput(Throughput::Elements(inputs.len() as u64));
    group.bench_function(function, |bencher| {
        bencher.iter(|| {
            for input in inputs {
                black_box(&work(black_box(input)));
            }
        });
    });
}

criterion_group!(
    benches,
    movegen::generation,
    movegen::turns,
    notation::turns,
    notation::archives,
    search::evaluation,
    search::search,
);
criterion_main!(benches);
