//! Steadies a score by those that came just before it.
//!
//! A search's scores swing from one depth to the next, and their mean foretells a far deeper search
//! better than the last one does.

use taka_search::{Line, Report, Score};

/// How many iterations before the last one count.
const EARLIER_ITERATIONS: usize = 3;

/// An earlier score counts as no further off than this, so it cannot hide what has just been found.
const MAX_SWING: i32 = 100;

/// The mean of a score and some earlier ones. A forced goal stays as it is.
pub(super) fn steadied(latest: Score, earlier: impl IntoIterator<Item = Score>) -> Score {
    let Score::Cp(latest) = latest else { return latest };
    let swing = |score| match score {
        Score::Cp(points) => Some((points - latest).clamp(-MAX_SWING, MAX_SWING)),
        Score::GoalIn(_) => None,
    };
    let swings: Vec<_> = earlier.into_iter().filter_map(swing).collect();
    Score::Cp(latest + swings.iter().sum::<i32>() / (swings.len() as i32 + 1))
}

/// The score of a line of a search's `last` report, steadied by its `reports` of lesser depths.
pub(super) fn steadied_line(line: &Line, last: &Report, reports: &[Report]) -> Score {
    let earlier = reports.iter().rev().filter(|report| report.depth < last.depth);
    let lines = earlier.take(EARLIER_ITERATIONS).flat_map(|report| &report.lines);
    steadied(line.score, lines.filter(|it| it.turn() == line.turn()).map(|it| it.score))
}
