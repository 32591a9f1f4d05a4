//! Threads that split one tree report what a single thread would be trusted with.

use taka_movegen::{Game, Rules};
use taka_search::{Control, Limits, Method, Score};

use crate::claims::check_goals;
use crate::{last_plies, pick, search, searcher, seeded_game, vectors};

const THREADS: usize = 3;

#[test]
fn threads_that_are_cut_off_anywhere_claim_only_forced_goals() {
    let mut checked = 0;
    for (seed, multi_pv) in (0..12).zip([1, 3].into_iter().cycle()) {
        let mut searcher = searcher(Method::AlphaBeta, |settings| {
            (settings.threads, settings.multi_pv) = (THREADS, multi_pv);
        });
        for game in last_plies(&seeded_game(Rules::STANDARD, seed), 8) {
            let nodes = pick(game.position().hash(), 20_000) as u64;
            checked += check_goals(&game, &search(&mut searcher, &game, nodes));
        }
    }
    assert!(checked >= 40, "only {checked} goals were claimed");
}

#[test]
fn threads_reach_the_depth_asked_for_and_show_the_play_behind_their_score() {
    const DEPTH: u32 = 10;
    let mut searcher = searcher(Method::AlphaBeta, |settings| settings.threads = THREADS);
    let mut lengths = Vec::new();
    for (position, _) in vectors("speed.txt").into_iter().take(20) {
        let game = Game::new(position);
        let report =
            searcher.search(&game, &Limits::depth(DEPTH), &Control::new(), |_| {}).unwrap();
        if matches!(report.best().score, Score::Cp(_)) {
            assert_eq!(report.depth, DEPTH);
            lengths.push(report.best().turns().len());
        }
    }
    assert!(lengths.iter().sum::<usize>() > lengths.len() * DEPTH as usize / 2, "{lengths:?}");
}
