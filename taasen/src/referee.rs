//! The legality checker: names the rule that a written turn breaks.

use crate::board::Cell;
use crate::piece::{Piece, Player};
use crate::position::Position;
use crate::turn::{Move, Push, join};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Illegal {
    #[error("{0} is not in the game")]
    Absent(Piece),
    #[error("it is {0}'s turn, and a player moves only their own pieces and White's")]
    WrongPlayer(Player),
    #[error("that White piece has just moved, and must rest for one turn")]
    Resting,
    #[error("a piece that was just pushed cannot move straight back")]
    Barred,
    #[error("a piece moves one step, and {to} is not next to {from}")]
    TooFar { from: Cell, to: Cell },
    #[error("a piece moves to an empty cell, and {0} is occupied")]
    Occupied(Cell),
    #[error("a piece that arrives next to its prey must push it: add {}", join(.0, " or "))]
    MustPush(Vec<Push>),
    #[error(
        "{0} cannot push {1}: Thaum pushes Sciane, Sciane pushes Paupil and Paupil pushes Thaum"
    )]
    NotPrey(Piece, Piece),
    #[error("a piece does not push its own colour")]
    OwnColor,
    #[error("a White piece does not push the mover's own pieces")]
    MoversOwn,
    #[error("a push needs a shared edge and never crosses the sea: {0} does not touch {1}")]
    OutOfReach(Cell, Cell),
    #[error("a piece that can retreat is not crushed: write {}", join(.0, " or "))]
    CanRetreat(Vec<Push>),
    #[error("a pushed piece retreats one step to an empty cell, or is crushed if it has none: \
             write {}", join(.0, " or "))]
    WrongRetreat(Vec<Push>),
}

pub(crate) fn check_move(position: Position, step: Move) -> Result<(), Illegal> {
    let Move { piece, to } = step;
    let from = position.layout.cell_of(piece).ok_or(Illegal::Absent(piece))?;
    if position.moves().any(|legal| legal == step) {
        Ok(())
    } else if piece.owner() == Some(!position.mover) {
        Err(Illegal::WrongPlayer(position.mover))
    } else if position.resting == Some(piece) {
        Err(Illegal::Resting)
    } else if position.barred == Some(step) {
        Err(Illegal::Barred)
    } else if from.steps().any(|cell| cell == to) {
        Err(Illegal::Occupied(to))
    } else {
        Err(Illegal::TooFar { from, to })
    }
}

/// Checks that the legal move `step` is a whole turn.
pub(crate) fn check_no_push(position: Position, step: Move) -> Result<(), Illegal> {
    let pushes = position.pushes(step);
    if pushes.is_empty() { Ok(()) } else { Err(Illegal::MustPush(pushes)) }
}

/// Checks the push that follows the legal move `step`.
pub(crate) fn check_push(position: Position, step: Move, push: Push) -> Result<(), Illegal> {
    let Push { victim, retreat } = push;
    let at = position.layout.cell_of(victim).ok_or(Illegal::Absent(victim))?;
    let mut legal = position.pushes(step);
    legal.retain(|other| other.victim == victim);
    if legal.contains(&push) {
        Ok(())
    } else if victim.kind != step.piece.kind.prey() {
        Err(Illegal::NotPrey(step.piece, victim))
    } else if victim.color == step.piece.color {
        Err(Illegal::OwnColor)
    } else if victim.owner() == Some(position.mover) {
        Err(Illegal::MoversOwn)
    } else if legal.is_empty() {
        Err(Illegal::OutOfReach(step.to, at))
    } else if retreat.is_none() {
        Err(Illegal::CanRetreat(legal))
    } else {
        Err(Illegal::WrongRetreat(legal))
    }
}
