//! What a report claims is true: a goal is forced, and a score is that of its own turn.

use std::collections::HashSet;

use taka_movegen::{Game, Position, Rules};
use taka_search::{Control, Limits, Line, Method, Report, Score, Solver};

use crate::{METHODS, last_plies, pick, search, searcher, seeded_game};

/// The solver takes too long over a longer goal.
const LONGEST_CHECKED: u32 = 2;

/// Whether the solver confirms a line's goal, or `None` if it claims none that is short enough.
fn is_confirmed(game: &Game, line: &Line) -> Option<bool> {
    let Score::GoalIn(turns) = line.score else { return None };
    let mut game = game.clone();
    game.play(line.turn()).unwrap();
    let turns_left = turns.unsigned_abs() - u32::from(turns > 0);
    (turns_left <= LONGEST_CHECKED).then(|| match turns {
        1 => line.turn().is_goal(),
        2.. => game.ending().is_none() && every_turn_loses(&game, turns_left),
        _ => Solver::default().goal_in(&game, turns_left, &Control::new()).unwrap().is_some(),
    })
}

fn every_turn_loses(game: &Game, within: u32) -> bool {
    let mut game = game.clone();
    game.position().turns().iter().all(|&turn| {
        game.play(turn).unwrap();
        let loses = Solver::default().goal_in(&game, within, &Control::new()).unwrap().is_some();
        game.undo();
        loses
    })
}

/// Checks a report's goals against the solver, and gives the number checked.
pub(crate) fn check_goals(game: &Game, report: &Report) -> usize {
    let position = game.position();
    if let Score::GoalIn(turns @ ..0) = report.best().score
        && turns.unsigned_abs() <= LONGEST_CHECKED
    {
        assert!(every_turn_loses(game, turns.unsigned_abs()), "{position} {report:?}");
    }
    let verdicts = report.lines.iter().filter_map(|line| Some((line, is_confirmed(game, line)?)));
    verdicts.inspect(|(line, holds)| assert!(holds, "{position} {line:?}")).count()
}

#[test]
fn every_line_of_a_search_cut_off_anywhere_claims_only_forced_goals() {
    let games: Vec<Game> = (0..12).map(|seed| seeded_game(Rules::STANDARD, seed)).collect();
    for method in METHODS {
        let mut checked = 0;
        for (game, multi_pv) in games.iter().zip([1, 3, 8].into_iter().cycle()) {
            let mut searcher = searcher(method, |settings| settings.multi_pv = multi_pv);
            for game in last_plies(game, 8) {
                let nodes = pick(game.position().hash(), 4_000) as u64;
                checked += check_goals(&game, &search(&mut searcher, &game, nodes));
            }
        }
        assert!(checked >= 60, "{method:?} claimed only {checked} goals");
    }
}

#[test]
fn a_line_that_is_cut_off_does_not_take_over_the_loss_of_another() {
    let text = "10/3G6/1P2P5/p1P3PP2/1p3P4/3P1p2P1/10/10/10/4p1p3/2p1p2p2/1P8/3p2pP2/3g6 b b5:n,h13:e 1 18";
    let game = Game::new(text.parse().unwrap());
    let mut searcher =
        searcher(Method::AlphaBeta, |settings| (settings.hash_mb, settings.multi_pv) = (1, 3));
    // One of the best turns here concedes in two and another holds out for three. Wherever the
    // search stops, the second must not be given the first one's loss.
    for nodes in (79..4_000).step_by(200) {
        searcher.clear();
        let report = search(&mut searcher, &game, nodes);
        assert_eq!(report.lines.len(), 3);
        check_goals(&game, &report);
    }
}

#[test]
fn a_goal_in_two_is_shown_with_its_three_turns() {
    let position: Position = "10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:n".parse().unwrap();
    let defended: Position = "g9/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:n".parse().unwrap();
    for method in METHODS {
        for position in [position, defended] {
            let report = search(&mut searcher(method, |_| {}), &Game::new(position), 5_000);
            assert_eq!((report.best().score, report.best().turns().len()), (Score::GoalIn(2), 3));
        }
    }
}

#[test]
fn each_of_many_lines_has_the_score_that_its_turn_gets_alone() {
    let game = Game::default();
    let many = |limits: &Limits| {
        let mut searcher = searcher(Method::AlphaBeta, |settings| settings.multi_pv = 404);
        searcher.search(&game, limits, &Control::new(), |_| {}).unwrap()
    };
    let mut alone = searcher(Method::AlphaBeta, |settings| settings.hash_mb = 1);
    // With ten nodes, most turns have only their static score, which at the start is the same.
    for report in [many(&Limits::depth(1)), many(&Limits::nodes(10))] {
        for line in &report.lines {
            let mut limits = Limits::depth(1);
            limits.root_turns = vec![line.turn()];
            let own = alone.search(&game, &limits, &Control::new(), |_| {}).unwrap();
            assert_eq!(own.best().score, line.score, "{line:?}");
        }
    }
}

#[test]
fn many_lines_do_not_share_one_score() {
    for method in METHODS {
        let mut searcher = searcher(method, |settings| settings.multi_pv = 404);
        let lines = search(&mut searcher, &Game::default(), 20_000).lines;
        let scores: HashSet<Score> = lines.iter().map(|line| line.score).collect();
        let longest_tie = lines.chunk_by(|one, next| one.score == next.score).map(<[_]>::len).max();
        assert!(scores.len() > 80 && longest_tie < Some(20), "{method:?}: {scores:?}");
    }
}
