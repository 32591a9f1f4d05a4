//! Both searches and the solver under other rule sets than the standard one.

use taka_movegen::{Game, Position, Rules, Switch};
use taka_search::{Control, Evaluation, Model, Solver};

use crate::claims::check_goals;
use crate::{METHODS, last_plies, pick, search, searcher, seeded_game};

/// Each switch turned alone, and then some random mixes.
fn rule_sets() -> impl Iterator<Item = Rules> {
    let settings = Switch::ALL.iter().flat_map(|switch| switch.settings());
    let alone = settings.map(|&setting| Rules::STANDARD.with(setting));
    let all: Vec<Rules> = Rules::all().collect();
    let mixes = (0..12).map(move |seed| all[pick(seed, all.len())]);
    alone.filter(|rules| !rules.is_standard()).chain(mixes)
}

#[test]
fn under_any_rules_the_searches_play_legally_and_claim_only_forced_goals() {
    let mut checked = 0;
    for (seed, rules) in (0..).zip(rule_sets()) {
        let played = seeded_game(rules, seed);
        for method in METHODS {
            let mut searcher = searcher(method, |settings| {
                settings.multi_pv = 1 + seed as usize % 2;
                settings.evaluation = [Evaluation::Network, Evaluation::Classic][pick(seed, 2)];
            });
            for game in last_plies(&played, 5) {
                checked += check_goals(&game, &search(&mut searcher, &game, 800));
            }
        }
    }
    assert!(checked >= 200, "only {checked} goals were claimed");
}

/// Whether every reply to a turn leaves a goal at hand, found with no shortcut at all.
fn is_lost(position: &Position) -> bool {
    let turns = position.turns();
    !turns.is_empty() && turns.iter().all(|&turn| position.play_unchecked(turn).has_goal())
}

#[test]
fn under_any_rules_and_with_any_model_the_solver_agrees_with_brute_force() {
    let model = Model::from_bytes(include_bytes!("../data/network-2.weights")).unwrap();
    let (solver, mut goals) = (Solver::new(model), 0);
    for (seed, rules) in (100..).zip(rule_sets()) {
        for game in last_plies(&seeded_game(rules, seed), 6) {
            let position = game.position();
            if position.has_goal() || position.quiet_turns() > 40 {
                continue;
            }
            let mut winners = position.turns();
            winners.retain(|turn| is_lost(&position.play_unchecked(turn)));
            let solution = solver.solve(&Game::new(*position), 2, &Control::new()).unwrap();
            goals += usize::from(solution.is_some());
            let found = solution.map(|solution| solution.first_turns).unwrap_or_default();
            assert_eq!(found, *winners, "{position} under {rules}");
        }
    }
    assert!(goals >= 15, "only {goals} goals were met");
}

#[test]
fn nothing_learnt_under_one_set_is_used_under_another() {
    let other = Game::new(Position::start().with_rules("tackles=seven".parse().unwrap()));
    for method in METHODS {
        let mut used = searcher(method, |_| {});
        for game in [&Game::default(), &other, &Game::default()] {
            let fresh = search(&mut searcher(method, |_| {}), game, 3_000);
            assert_eq!(search(&mut used, game, 3_000).lines, fresh.lines);
        }
    }
}
