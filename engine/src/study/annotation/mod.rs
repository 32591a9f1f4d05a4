//! Writes a review into a game's record, in the place of any earlier review.

mod findings;
mod summary;
mod untagged;

use std::iter;

use taka_movegen::{ByColor, Game};
use taka_protocol::archive::{Comment, GameRecord, Line, Mark, Note, RecordedTurn};
use taka_protocol::tmn::WrittenTurn;
use taka_search::Score;

use self::findings::Finding;
use self::summary::Summary;
use super::reason::{ALLOWED, MISSED};
use super::review::{Flaw, TurnReview, accuracy};

/// Adds `reviews`, one for each turn of `game` from the first, to that game's record: a score for
/// each turn; a mark, a reason, the better line and the punishment for each flaw; and a summary and
/// an accuracy for each player.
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
        found.extend(review.flaw.as_ref().map(|flaw| explain(turn, ply, review.score, flaw)));
    }
    for (review, position) in reviews.iter().zip(game.positions()) {
        summaries[position.side_to_play()].count(review);
    }
    summary::write(&mut record.tags, &summaries, accuracy(game, reviews));
    findings::write(&mut record.tags, &found);
}

fn erase(turn: &mut RecordedTurn, finding: &Finding) {
    if let Some(index) = turn.marks.iter().position(|&mark| Some(mark) == finding.mark) {
        turn.marks.remove(index);
    }
    turn.comments.retain(|comment| !is_remark(comment) && !finding.has_said(comment));
    let mut indices = 0..;
    turn.variations
        .retain(|_| indices.next().is_some_and(|at| finding.lines.binary_search(&at).is_err()));
}

fn explain(turn: &mut RecordedTurn, ply: usize, score: Score, flaw: &Flaw) -> Finding {
    let is_judged = turn.marks.iter().any(|mark| matches!(mark, Mark::Mistake | Mark::Blunder));
    let mark = (!is_judged).then(|| flaw.gravity.into());
    turn.marks.splice(..0, mark);

    // A program finds the remark about a goal in a comment of its own.
    let sentences: Vec<_> = flaw.reason.split_inclusive(". ").map(Comment::new).collect();
    let reason = sentences.last().map(findings::checksum_of);
    turn.comments.extend(sentences);

    let first_line = turn.variations.len();
    turn.variations
        .push(variation(flaw.better.turns.iter().map(|&it| it.into()), flaw.better.score));
    if !flaw.punishment.is_empty() {
        let replies = flaw.punishment.iter().map(|&reply| reply.into());
        turn.variations.push(variation(iter::once(turn.turn.clone()).chain(replies), score));
    }
    Finding { ply, mark, reason, lines: (first_line..turn.variations.len()).collect() }
}

fn is_remark(comment: &Comment) -> bool {
    let turns = |opening| comment.as_str().strip_prefix(opening)?.strip_suffix('.');
    turns(MISSED).or(turns(ALLOWED)).is_some_and(|turns| turns.parse::<u32>().is_ok())
}

fn variation(turns: impl Iterator<Item = WrittenTurn>, score: Score) -> Line {
    let mut line: Line = turns.collect();
    if let Some(first) = line.turns.first_mut() {
        first.add_note(Note::Eval(score));
    }
    line
}
