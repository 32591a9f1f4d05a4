//! Checks that a position that was read or built is one that the rules allow.

use std::iter::once;

use super::PositionError;
use crate::board::{Ball, Color, Role};
use crate::position::Setup;
use crate::rulings::{self, FIELD_PIECES};

pub(crate) fn validate(setup: &Setup) -> Result<(), PositionError> {
    for color in Color::ALL {
        validate_side(setup, color)?;
    }
    if let Some(second) = setup.second_ball {
        validate_pair(setup.first_ball, second)?;
    }
    once(setup.first_ball).chain(setup.second_ball).try_for_each(|ball| validate_ball(setup, ball))
}

fn validate_side(setup: &Setup, color: Color) -> Result<(), PositionError> {
    let (pieces, goalie) = (setup.pieces[color], setup.goalies[color]);
    if pieces.len() as usize - usize::from(goalie.is_some()) > FIELD_PIECES {
        return Err(PositionError::TooManyPieces(color));
    }
    let role_on = |square| if goalie == Some(square) { Role::Goalie } else { Role::Field };
    match pieces.into_iter().find(|&square| !rulings::may_stand_on(color, role_on(square), square))
    {
        Some(square) => Err(PositionError::PieceInGoal(square)),
        None => Ok(()),
    }
}

fn validate_pair(first: Ball, second: Ball) -> Result<(), PositionError> {
    let is_in_net = |ball: Ball| ball.facing().is_none() && ball.square().is_goal();
    if first.square() == second.square() {
        Err(PositionError::SharedSquare(first.square()))
    } else if is_in_net(first) && is_in_net(second) {
        Err(PositionError::TwoGoals)
    } else {
        Ok(())
    }
}

fn validate_ball(setup: &Setup, ball: Ball) -> Result<(), PositionError> {
    let square = ball.square();
    let is_carried = Color::ALL.into_iter().any(|color| setup.pieces[color].contains(square));
    match (is_carried, ball.facing()) {
        (true, None) => Err(PositionError::FacingMissing(square)),
        (false, Some(_)) => Err(PositionError::LooseBallFaces(square)),
        (false, None) if square.is_goal_of(!setup.side_to_play) => {
            Err(PositionError::GoalOutOfTurn(square))
        }
        _ => Ok(()),
    }
}
