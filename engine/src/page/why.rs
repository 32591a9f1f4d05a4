//! Why a place on the board cannot be chosen.
//!
//! A click names no action, so this takes the one that a player would most likely mean, and lets
//! the rules refuse it.

use taka_movegen::{IllegalTurn, Position, Step};

use super::error::PageError;
use super::place::Place;
use super::step;

/// The rule that keeps the piece on `from` away from `to`, after the turn's `first` step if it has
/// one. Without `from`, the rule that keeps `to` from being picked as the piece to play.
pub(super) fn why_not(
    position: &Position,
    first: Option<step::Step>,
    from: Option<Place>,
    to: Place,
) -> Result<Option<String>, PageError> {
    let first = first.map(step::Step::opening).transpose()?;
    let board = first.map_or(Ok(*position), |first| position.preview(&[first]))?;
    let Some(from) = from else {
        return Ok(Some(why_no_piece(&board, to)));
    };
    let mut steps = Vec::from_iter(first);
    steps.push(match (first, to) {
        (Some(Step::Kick { to: ball, .. }), Place::Square(collector)) => Step::Collect {
            from: collector.into(),
            to: ball,
            facing: board.side_to_play().forward(),
        },
        _ => likely_step(&board, from, to),
    });
    Ok(position.resolve(&steps).err().map(|reason| reason.to_string()))
}

fn why_no_piece(board: &Position, place: Place) -> String {
    let us = board.side_to_play();
    let reason = match place {
        Place::Circle(color) if color != us => Some(IllegalTurn::OpponentsGoalie(color)),
        Place::Circle(_) => board.goalie(us).map(IllegalTurn::GoalieOnBoard),
        Place::Square(square) => match board.piece_at(square) {
            None => Some(IllegalTurn::NoPiece(square)),
            Some(piece) => (piece.color != us).then_some(IllegalTurn::OpponentsPiece(square)),
        },
    };
    reason.map_or("that piece has nowhere to go".to_owned(), |reason| reason.to_string())
}

fn likely_step(board: &Position, from: Place, to: Place) -> Step {
    let us = board.side_to_play();
    let (origin, target) = match (from, to) {
        (Place::Circle(_), _) => return Step::Activate { goalie: None, to: to.spot() },
        (_, Place::Circle(color)) if color != us => return Step::Return { from: to.spot() },
        (_, Place::Circle(_)) => return Step::Return { from: from.spot() },
        (Place::Square(origin), Place::Square(target)) => (origin, target),
    };
    let (from, to) = (origin.into(), target.into());
    let occupant = board.piece_at(target).map(|piece| piece.color);
    if board.ball_at(origin).is_none() {
        let is_opposing_carrier = occupant == Some(!us) && board.ball_at(target).is_some();
        if is_opposing_carrier { Step::Tackle { from, to } } else { Step::Move { from, to } }
    } else if occupant == Some(us) {
        Step::Pass { from, to, facing: Some(us.forward()) }
    } else {
        Step::Kick { from, to, goal: false }
    }
}
