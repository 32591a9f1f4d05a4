use std::collections::HashSet;
use std::time::Duration;

use taka_movegen::{Game, Position};
use taka_search::{
    Control, Evaluation, Idea, Level, Limits, Line, Method, Model, Report, Score, Searcher,
    Settings, SettingsError,
};

use crate::{METHODS, search, searcher, vectors};

fn untimed(mut report: Report) -> Report {
    report.elapsed = Duration::ZERO;
    report
}

#[test]
fn a_cleared_searcher_repeats_a_fresh_one_exactly() {
    for method in METHODS {
        let mut used = searcher(method, |_| {});
        for (position, _) in vectors("speed.txt").into_iter().take(6) {
            let game = Game::new(position);
            let fresh = search(&mut searcher(method, |_| {}), &game, 3_000);
            used.clear();
            assert_eq!(untimed(search(&mut used, &game, 3_000)), untimed(fresh));
        }
    }
}

#[test]
fn a_node_limit_is_met_exactly() {
    for method in METHODS {
        for nodes in [0, 1, 127, 1_000] {
            assert_eq!(search(&mut searcher(method, |_| {}), &Game::default(), nodes).nodes, nodes);
        }
    }
}

#[test]
fn a_search_that_is_cut_short_never_gives_a_bound_for_a_score() {
    let mut overtaken = 0;
    for (position, _) in vectors("speed.txt") {
        for nodes in (600..6_000).step_by(150) {
            let mut searcher = searcher(Method::AlphaBeta, |settings| settings.hash_mb = 1);
            let mut scores = Vec::new();
            let note = |report: &Report| scores.push(report.best().score);
            let last = searcher
                .search(&Game::new(position), &Limits::nodes(nodes), &Control::new(), note)
                .unwrap();
            let line = last.best();
            if line.lower_bound().is_some() {
                overtaken += 1;
                assert_eq!(line.score, scores[scores.len() - 2], "{position} in {nodes} nodes");
            } else if matches!(line.score, Score::Cp(cp) if cp != 0) && last.depth >= 4 {
                assert!(line.turns().len() > 1, "a bare bound for {position} in {nodes} nodes");
            }
        }
    }
    assert!(overtaken > 0, "no search was cut as a turn failed high");
}

#[test]
fn a_changing_number_of_threads_plays_a_legal_game_in_the_smallest_memory() {
    for method in METHODS {
        let mut searcher =
            searcher(method, |settings| (settings.threads, settings.hash_mb) = (3, 1));
        let mut game = Game::default();
        while game.ending().is_none() && game.turns().len() < 30 {
            let report = search(&mut searcher, &game, 4_000);
            let mut settings = searcher.settings().clone();
            settings.threads = 1 + game.turns().len() % 3;
            searcher.configure(settings).unwrap();
            game.play(report.best().turn()).unwrap();
        }
        assert!(game.turns().len() > 4);
    }
}

#[test]
fn each_line_leads_to_another_position() {
    for method in METHODS {
        let report = search(
            &mut searcher(method, |settings| settings.multi_pv = 4096),
            &Game::default(),
            20_000,
        );
        let start = Position::start();
        let reached: HashSet<u64> =
            start.turns().iter().map(|&turn| start.play_unchecked(turn).hash()).collect();
        let lines: HashSet<u64> =
            report.lines.iter().map(|line| start.play_unchecked(line.turn()).hash()).collect();
        assert_eq!((report.lines.len(), lines), (reached.len(), reached));
    }
}

#[test]
fn mcts_starts_from_what_it_found_a_turn_ago() {
    let (mut searcher, mut game) = (searcher(Method::Mcts, |_| {}), Game::default());
    let first = search(&mut searcher, &game, 5_000);
    game.play(first.best().turn()).unwrap();
    assert!(search(&mut searcher, &game, 0).best().turns().len() > 1);
    searcher.clear();
    assert_eq!(search(&mut searcher, &game, 0).best().turns().len(), 1);
}

#[test]
fn mcts_goes_on_growing_once_its_memory_has_been_full() {
    let mut smallest = searcher(Method::Mcts, |settings| settings.hash_mb = 1);
    let report = search(&mut smallest, &Game::default(), 12_000);
    assert_eq!(report.nodes, 12_000);
    assert!(report.hashfull < 900 && report.best().turns().len() > 2, "{report:?}");
}

#[test]
fn the_seed_varies_the_levels_below_full_strength_and_only_those() {
    let turns_played = |level| {
        let turn = |seed| {
            let mut searcher = searcher(Method::AlphaBeta, |settings| {
                (settings.level, settings.seed) = (level, seed);
            });
            search(&mut searcher, &Game::default(), 2_000).best().turn()
        };
        (0..8).map(turn).collect::<HashSet<_>>().len()
    };
    assert!(turns_played(Level::EASY) > 2);
    assert_eq!(turns_played(Level::FULL), 1);
}

#[test]
fn distinct_lines_each_have_an_idea_of_their_own_under_any_limit() {
    let lone = Game::new("10/10/10/10/10/10/4P5/10/10/10/10/10/10/10 w e7:s 0 1".parse().unwrap());
    for method in METHODS {
        let lines_and_ideas = |game: &Game, multi_pv, distinct_lines, nodes| {
            let mut searcher = searcher(method, |settings| {
                (settings.multi_pv, settings.distinct_lines) = (multi_pv, distinct_lines);
            });
            let lines = search(&mut searcher, game, nodes).lines;
            let idea = |line: &Line| Idea::of(game.position(), line.turn());
            (lines.len(), lines.iter().map(idea).collect::<HashSet<_>>().len())
        };
        let (turns, ideas) = lines_and_ideas(&lone, 4_096, false, 1_000);
        assert!(ideas < turns);
        assert_eq!(lines_and_ideas(&lone, 4_096, true, 1_000), (ideas, ideas));
        for game in [&lone, &Game::default()] {
            let found = [30, 500, 3_000].map(|nodes| lines_and_ideas(game, 8, true, nodes));
            assert_eq!(found, [(8, 8); 3]);
        }
    }
}

#[test]
fn both_evaluations_are_blind_to_colour_and_prize_the_balls() {
    let start = Position::start().to_string();
    let with_both_balls: Position = start.replace("e12:n", "c4:s").parse().unwrap();
    let with_none: Position = start.replace("f3:s", "h11:n").parse().unwrap();
    let model = Model::default();
    for evaluation in [Evaluation::Network, Evaluation::Classic] {
        for (position, _) in vectors("speed.txt") {
            assert_eq!(
                model.evaluate(&position, evaluation),
                model.evaluate(&position.colors_swapped(), evaluation)
            );
        }
        assert!(model.evaluate(&with_both_balls, evaluation) > Score::Cp(50), "{evaluation:?}");
        assert!(model.evaluate(&with_none, evaluation) < Score::Cp(-50), "{evaluation:?}");
    }
}

#[test]
fn scores_are_ordered_and_their_chances_follow() {
    let scores = [
        Score::GoalIn(0),
        Score::GoalIn(-1),
        Score::GoalIn(-9),
        Score::Cp(i32::MIN),
        Score::Cp(-200),
        Score::Cp(0),
        Score::Cp(200),
        Score::Cp(i32::MAX),
        Score::GoalIn(9),
        Score::GoalIn(1),
    ];
    assert!(scores.is_sorted_by(|worse, better| worse < better));
    assert!(scores.is_sorted_by_key(|score| Model::default().wdl(*score)[0]));
    assert!(scores.iter().all(|score| Model::default().wdl(*score).iter().sum::<u32>() == 1000));
    let [won, _, lost] = Model::default().wdl(Score::Cp(200));
    assert!(won > 2 * lost);
}

#[test]
fn bad_settings_are_refused_and_change_nothing() {
    let mut searcher = Searcher::new(Settings::default()).unwrap();
    let mut settings = Settings::default();
    settings.threads = 0;
    let error = searcher.configure(settings).unwrap_err();
    assert!(matches!(error, SettingsError::OutOfRange { name: "threads", .. }));
    assert_eq!(*searcher.settings(), Settings::default());
}

#[test]
fn the_policy_and_the_visits_are_shared_among_the_roots_turns() {
    let (mut searcher, game) = (searcher(Method::Mcts, |_| {}), Game::default());
    for turns in [&[][..], &game.position().turns()[..3]] {
        let policy = searcher.policy(&game, turns);
        assert!((policy.iter().map(|(_, share)| share).sum::<f32>() - 1.0).abs() < 1e-4);
        assert!(policy.iter().all(|(turn, _)| turns.is_empty() || turns.contains(turn)));
    }
    let playouts = search(&mut searcher, &game, 320).nodes;
    assert_eq!(searcher.visits().iter().map(|&(_, n)| u64::from(n)).sum::<u64>(), playouts);
    searcher.clear();
    assert_eq!(searcher.visits(), []);
}
