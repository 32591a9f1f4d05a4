//! Writes a review into a game's record, in the place of any earlier review.

mod findings;
mod summary;
mod untagged;

use taka_movegen::{ByColor, Game};
use taka_protocol::archive::{Comment, GameRecord, Line, Mark, Note, RecordedTurn};
use taka_search::Score;

use self::findings::Finding;
use self::summary::Summary;
use super::review::{Flaw, FlawKind, ScoredLine, TurnReview};

/// A better line shows the idea, and a search's later turns are guesses. A proof is shown whole.
const MAX_UNPROVED_TURNS: usize = 4;

const MISSED: &str = "Missed a goal in ";
const ALLOWED: &str = "Allows a goal in ";

/// Adds `reviews`, one for each turn of `game` from the first, to that game's record: a score for
/// each turn, a mark and a better line for each flaw, and a summary for each player.
///
/// What an earlier review wrote goes, and what a person wrote stays.
pub fn annotate(record: &mut GameRecord, game: &Game, reviews: &[TurnReview]) {
    for finding in findings::read(record) {
        erase(&mut record.line.turns[finding.ply], &finding);
    }
    let mut summaries = ByColor::<Summary>::default();
    let mut found = Vec::new();
    for (ply, (turn, review)) in record.line.turns.iter_mut().zip(reviews).enumerate() {
        turn.add_note(Note::Eval(review.score));
        found.extend(review.flaw.as_ref().map(|flaw| explain(turn, ply, flaw)));
    }
    for (review, position) in reviews.iter().zip(game.positions()) {
        summaries[position.side_to_play()].count(review);
    }
    summary::write(&mut record.tags, &summaries);
    findings::write(&mut record.tags, &found);
}

fn erase(turn: &mut RecordedTurn, finding: &Finding) {
    if let Some(index) = turn.marks.iter().position(|&mark| Some(mark) == finding.mark) {
        turn.marks.remove(index);
    }
    turn.comments.retain(|comment| !is_remark(comment));
    let mut indices = 0..;
    turn.variations
        .retain(|_| indices.next().is_some_and(|at| finding.lines.binary_search(&at).is_err()));
}

fn explain(turn: &mut RecordedTurn, ply: usize, flaw: &Flaw) -> Finding {
    let is_judged = turn.marks.iter().any(|mark| matches!(mark, Mark::Mistake | Mark::Blunder));
    let mark = (!is_judged).then(|| flaw.gravity.into());
    turn.marks.splice(..0, mark);
    turn.comments.extend(remark(flaw.kind));
    turn.variations.push(variation(&flaw.better));
    Finding { ply, mark, lines: vec![turn.variations.len() - 1] }
}

fn remark(kind: FlawKind) -> Option<Comment> {
    match kind {
        FlawKind::MissedGoal(turns) => Some(Comment::new(&format!("{MISSED}{turns}."))),
        FlawKind::AllowedGoal(turns) => Some(Comment::new(&format!("{ALLOWED}{turns}."))),
        FlawKind::LostGround => None,
    }
}

fn is_remark(comment: &Comment) -> bool {
    let turns = |opening| comment.as_str().strip_prefix(opening)?.strip_suffix('.');
    turns(MISSED).or(turns(ALLOWED)).is_some_and(|turns| turns.parse::<u32>().is_ok())
}

fn variation(better: &ScoredLine) -> Line {
    let length =
        if matches!(better.score, Score::GoalIn(_)) { usize::MAX } else { MAX_UNPROVED_TURNS };
    let mut line: Line = better.turns.iter().copied().take(length).collect();
    if let Some(first) = line.turns.first_mut() {
        first.add_note(Note::Eval(better.score));
    }
    line
}
