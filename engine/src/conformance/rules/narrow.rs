//! Follows a wrong answer down to one position, and strips that of the pieces that do not matter.

use taka_movegen::{Position, PositionBuilder, Square};

use super::question::{Answer, Ask, Question};
use crate::conformance::subject::Subject;
use crate::games::Fault;
use crate::matches::outside::Failure;

/// A question, and how the engine got it wrong.
type Case = (Question, Result<Answer, Failure>);

/// The smallest question that is found to go wrong in the same way, while the time lasts.
pub(super) fn narrowed(
    subject: &mut Subject<'_>,
    question: Question,
    outcome: Result<Answer, Failure>,
) -> Case {
    let mut case = (question, outcome);
    // Each try at a hang would cost a whole timeout.
    if case.1.is_ok() || is_crash(&case.1) {
        for smaller in [shallower, barer] {
            while let Some(next) = first_alike(subject, smaller(&case.0), &case.1) {
                case = next;
            }
        }
    }
    case
}

fn is_crash(outcome: &Result<Answer, Failure>) -> bool {
    matches!(outcome, Err(Failure::Forfeit(forfeit)) if forfeit.fault() == Fault::Crash)
}

fn first_alike(
    subject: &mut Subject<'_>,
    questions: Vec<Question>,
    known: &Result<Answer, Failure>,
) -> Option<Case> {
    for question in questions {
        let outcome = question.put_to(subject);
        let is_alike = match &outcome {
            Ok(answer) => known.is_ok() && !question.accepts(answer, question.start.rules()),
            Err(_) if is_crash(&outcome) => is_crash(known),
            Err(_) => return None,
        };
        if is_alike {
            return Some((question, outcome));
        }
    }
    None
}

/// The questions with fewer turns, or with fewer plies to count.
fn shallower(question: &Question) -> Vec<Question> {
    let Question { start, ref turns, ask } = *question;
    if let (Some((&first, later)), Some((_, earlier))) = (turns.split_first(), turns.split_last()) {
        let from_next = Question { start: start.play_unchecked(first), turns: later.to_vec(), ask };
        return vec![Question { start, turns: earlier.to_vec(), ask }, from_next];
    }
    let Ask::Perft(depth @ 2..) = ask else { return Vec::new() };
    let after = |&turn| Question { start, turns: vec![turn], ask: Ask::Perft(depth - 1) };
    start.turns().iter().map(after).collect()
}

/// The questions with one thing less on the board, in which the turns are still legal.
fn barer(question: &Question) -> Vec<Question> {
    let start = &question.start;
    let is_same_game = |barer: &Position| barer != start && barer.winner() == start.winner();
    let starts = edits(start).filter_map(|edit| edit.build().ok()).filter(is_same_game);
    let questions = starts.map(|start| Question { start, ..question.clone() });
    questions.filter(|it| it.reached_under(start.rules()).is_some()).collect()
}

/// Each way to take away a piece, a ball, both, or the counters.
fn edits(position: &Position) -> impl Iterator<Item = PositionBuilder> {
    let mut edits = Vec::new();
    for square in Square::all() {
        let (piece, ball) = (position.piece_at(square), position.ball_at(square));
        if piece.is_none() && ball.is_none() {
            continue;
        }
        let mut bare = PositionBuilder::from(position);
        edits.push(bare.clear(square).clone());
        if let (Some(piece), Some(_)) = (piece, ball) {
            edits.push(bare.clone().piece(square, piece).clone());
            edits.push(bare.ball(square, None).clone());
        }
    }
    edits.push(PositionBuilder::from(position).quiet_turns(0).move_number(1).clone());
    edits.into_iter()
}
