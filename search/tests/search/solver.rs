//! The solver's longer proofs: against brute force, on threads, and with their progress.

use std::num::NonZeroUsize;

use taka_movegen::{Game, Position, QUIET_TURN_LIMIT, Rules, Turn};
use taka_search::{Control, Limits, Method, Progress, Score, Solver};

use crate::{pick, searcher, vector_lines, vectors};

/// Whether `turn` forces a goal within `turns`, by trying every line. These are too short to repeat.
fn wins(position: &Position, turn: Turn, turns: u32) -> bool {
    if turn.is_goal() || turns == 1 {
        return turn.is_goal();
    }
    let next = position.play_unchecked(turn);
    let replies = next.turns();
    next.quiet_turns() < QUIET_TURN_LIMIT
        && !replies.is_empty()
        && replies.iter().all(|&reply| scores(&next.play_unchecked(reply), turns - 1))
}

fn scores(position: &Position, turns: u32) -> bool {
    let has_attack = || position.turns().iter().any(|&turn| wins(position, turn, turns));
    position.quiet_turns() < QUIET_TURN_LIMIT && (position.has_goal() || turns > 1 && has_attack())
}

/// The goals in three, each under some rule set, and every other one close to the fiftieth quiet turn.
fn varied_games() -> impl Iterator<Item = Game> {
    let sets: Vec<Rules> = Rules::all().collect();
    let goals = vectors("goals.txt").into_iter().filter(|&(_, length)| length == 3);
    (0..).zip(goals).map(move |(seed, (position, _))| {
        let text = position.to_string();
        let board = text.rsplitn(3, ' ').last().unwrap();
        let quiet_turns = if seed % 2 == 0 { 0 } else { QUIET_TURN_LIMIT - 1 - seed / 2 % 4 };
        let position: Position = format!("{board} {quiet_turns} 60").parse().unwrap();
        Game::new(position.with_rules(sets[pick(seed.into(), sets.len())]))
    })
}

#[test]
fn under_any_rules_and_near_a_draw_goals_in_three_are_those_of_brute_force() {
    let (mut proven, mut refuted) = (0, 0);
    for game in varied_games().take(16) {
        let (position, control) = (*game.position(), Control::new());
        let solution = Solver::default().solve(&game, 3, &control).unwrap();
        let length = solution.as_ref().map(|solution| solution.goal_in);
        let case = format!("{position} under {}", position.rules());
        assert_eq!(Solver::default().goal_in(&game, 3, &control), Ok(length), "{case}");
        assert!(
            length.is_none_or(|length| length == 1 || !scores(&position, length - 1)),
            "{case}"
        );
        let mut winners = position.turns();
        winners.retain(|turn| wins(&position, turn, length.unwrap_or(3)));
        let first_turns = solution.map(|solution| solution.first_turns).unwrap_or_default();
        assert_eq!(first_turns, *winners, "{case}");
        proven += usize::from(length == Some(3));
        refuted += usize::from(length.is_none());
    }
    assert!(proven >= 3 && refuted >= 3, "{proven} goals were proven and {refuted} refuted");
}

#[test]
fn the_long_goals_have_their_known_lengths_and_threads_change_no_answer() {
    let (alone, control) = (Solver::default(), Control::new());
    let team = Solver::default().with_threads(NonZeroUsize::new(3).unwrap());
    for fields in vector_lines("long-goals.txt") {
        let (game, within) = (Game::new(fields[0].parse().unwrap()), fields[1].parse().unwrap());
        let (solution, length) = (alone.solve(&game, within, &control), fields[2].parse().ok());
        assert_eq!(team.solve(&game, within, &control), solution, "{fields:?}");
        assert_eq!(solution.unwrap().map(|solution| solution.goal_in), length, "{fields:?}");
        assert_eq!(team.goal_in(&game, within, &control), Ok(length), "{fields:?}");
    }
}

#[test]
fn a_search_that_is_asked_for_a_goal_proves_it_on_its_threads() {
    let mut searcher = searcher(Method::AlphaBeta, |settings| settings.threads = 3);
    for (position, within) in vectors("deep-goals.txt").into_iter().take(8) {
        let (game, control, mut limits) = (Game::new(position), Control::new(), Limits::default());
        limits.goal_in = Some(within);
        let report = searcher.search(&game, &limits, &control, |_| {}).unwrap();
        let solution = Solver::default().solve(&game, within, &control).unwrap().unwrap();
        assert_eq!(report.best().score, Score::GoalIn(solution.goal_in as i32), "{position}");
        assert!(solution.first_turns.contains(&report.best().turn()), "{position}");
    }
}

#[test]
fn progress_counts_the_first_turns_of_each_length() {
    let (game, mut told) = (Game::default(), Vec::new());
    let solution = Solver::default().solve_with_progress(&game, 3, &Control::new(), |progress| {
        let Progress { length, done, total, .. } = progress;
        told.push((length, done, total));
    });
    let total = game.position().turns().len();
    let steps = (1..=3).flat_map(|length| (0..=total).map(move |done| (length, done, total)));
    assert_eq!((solution, told), (Ok(None), steps.collect()));
}
