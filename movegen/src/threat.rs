//! Goal threats, and which turns could meet them.

use crate::board::{Bitboard, Color, Square};
use crate::generate::lines;
use crate::rulings::CIRCLE_ADVANCE;
use crate::turn::{Opening, Turn};
use crate::{Position, TurnList};

/// A goal that the opponent would score if it were to play.
#[derive(Clone, Copy, Debug)]
pub struct Threat {
    goal: Turn,
    defender: Color,
}

impl Threat {
    /// One of the threats against the side to play.
    #[inline(always)]
    pub fn against(position: &Position) -> Option<Self> {
        position.passed().goal_turn().map(|goal| Self { goal, defender: position.side_to_play() })
    }

    /// Takes out of `list` the turns after which the threat is sure to stand.
    pub fn keep_possible_defences(&self, list: &mut TurnList) {
        let Self { goal, defender } = *self;
        let path = segment(goal.from(), goal.via()) | segment(goal.via(), goal.to());
        let is_behind_striker = |square: Square| {
            let advance =
                if square == Square::CIRCLE { CIRCLE_ADVANCE } else { square.advance(defender) };
            advance <= goal.via().advance(defender)
        };
        let is_one_two = goal.opening() == Opening::Kick;
        list.retain(
            #[inline(always)]
            |turn| {
                let (start, end) =
                    if turn.is_run() { (turn.via(), turn.to()) } else { turn.travel() };
                let takes_over = !turn.is_run()
                    && (turn.ball_origin() == goal.ball_origin()
                        || turn.opening() == Opening::Tackle
                        || turn.is_goal());
                let may_spring_offside =
                    is_one_two && is_behind_striker(start) && !is_behind_striker(end);
                path.contains(end) || takes_over || may_spring_offside
            },
        );
    }
}

/// The squares of a line after `from`, up to and including `to`.
fn segment(from: Square, to: Square) -> Bitboard {
    *lines::ray(from, to) - *lines::beyond(from, to)
}
