//! Goal threats, and which turns could meet them.

use crate::board::{Bitboard, Color, Square};
use crate::generate::lines;
use crate::generate::regions::Regions;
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
        let behind = behind_striker(goal, defender);
        let is_in_the_way =
            |start, end| path.contains(end) || (behind.contains(start) && !behind.contains(end));
        list.retain(|turn| {
            if turn.is_run() {
                return is_in_the_way(turn.via(), turn.to());
            }
            let (start, end) = turn.travel();
            turn.ball_origin() == goal.ball_origin()
                || turn.opening() == Opening::Tackle
                || turn.is_goal()
                || (start != end && is_in_the_way(start, end))
        });
    }
}

/// Where a defender keeps the striker of a one-two onside. Offside plays no part in other goals.
fn behind_striker(goal: Turn, defender: Color) -> Bitboard {
    if goal.opening() != Opening::Kick {
        return Bitboard::EMPTY;
    }
    let advance = goal.via().advance(defender);
    let mut behind = *Regions::of(defender).advanced_up_to(advance);
    if CIRCLE_ADVANCE <= advance {
        behind.insert(Square::CIRCLE);
    }
    behind
}

/// The squares of a line after `from`, up to and including `to`.
fn segment(from: Square, to: Square) -> Bitboard {
    *lines::ray(from, to) - *lines::beyond(from, to)
}
