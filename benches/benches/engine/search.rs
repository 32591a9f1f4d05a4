//! Evaluation in positions a second, and search in nodes a second.

use criterion::{Criterion, SamplingMode, Throughput};
use taka_benches::samples;
use taka_movegen::Game;
use taka_search::{Control, Evaluation, Limits, Method, Model, Searcher, Settings};

use crate::bench_each;

const NODES_A_POSITION: u64 = 2_000;

pub(crate) fn node_limit(nodes: u64) -> Limits {
    let mut limits = Limits::default();
    limits.nodes = Some(nodes);
    limits
}

/// A searcher on one thread, with a table small enough to clear cheaply.
pub(crate) fn searcher(method: Method) -> Searcher {
    let mut settings = Settings::default();
    (settings.method, settings.threads, settings.hash_mb) = (method, 1, 2);
    Searcher::new(settings).expect("these settings are in range")
}

pub(crate) fn evaluation(criterion: &mut Criterion) {
    let positions = samples::positions();
    let model = Model::default();
    for (name, evaluation) in
        [("evaluation/classic", Evaluation::Classic), ("evaluation/network", Evaluation::Network)]
    {
        bench_each(criterion, name, &positions, |at| model.evaluate(at, evaluation));
    }
}

pub(crate) fn search(criterion: &mut Criterion) {
    let games: Vec<Game> = samples::positions().into_iter().map(Game::new).collect();
    let mut group = criterion.benchmark_group("search");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    for (name, method) in [("alpha-beta", Method::AlphaBeta), ("mcts", Method::Mcts)] {
        let mut searcher = searcher(method);
        // A search may end short of its limit, but it visits the same nodes every time.
        group.throughput(Throughput::Elements(search_all(&mut searcher, &games)));
        group.bench_function(name, |bencher| bencher.iter(|| search_all(&mut searcher, &games)));
    }
}

/// Searches each game afresh, and gives the nodes visited in all.
fn search_all(searcher: &mut Searcher, games: &[Game]) -> u64 {
    let (limits, control) = (node_limit(NODES_A_POSITION), Control::new());
    let nodes = |game| {
        searcher.clear();
        searcher.search(game, &limits, &control, |_| {}).map_or(0, |report| report.nodes)
    };
    games.iter().map(nodes).sum()
}
