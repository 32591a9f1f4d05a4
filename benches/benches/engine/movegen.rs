//! The generator in positions a second, and playing and checking in turns a second.

use criterion::Criterion;
use taka_benches::samples;
use taka_movegen::Position;

use crate::bench_each;

pub(crate) fn generation(criterion: &mut Criterion) {
    let positions = samples::positions();
    bench_each(criterion, "movegen/count", &positions, Position::count_turns);
    bench_each(criterion, "movegen/list", &positions, Position::turns);
    bench_each(criterion, "movegen/goal test", &positions, Position::has_goal);
}

pub(crate) fn turns(criterion: &mut Criterion) {
    let turns = samples::turns();
    bench_each(criterion, "movegen/play", &turns, |(position, turn)| {
        position.play_unchecked(*turn)
    });
    bench_each(criterion, "movegen/check", &turns, |(position, turn)| position.is_legal(*turn));
}
