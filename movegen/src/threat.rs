//! Goal threats, and which turns could meet them.

use crate::board::{Bitboard, Color, Square};
use crate::generate::lines;
use crate::generate::regions::Regions;
use crate::rules::Rules;
use crate::rulings::{self, CIRCLE_ADVANCE};
use crate::turn::{Opening, Turn};
use crate::{Position, TurnList};

/// A goal that the opponent would score if it were to play: this game's check.
///
/// ```
/// use taka_movegen::Position;
///
/// let position: Position = "10/10/2P7/4p5/10/10/10/10/10/10/10/10/10/10 w e4:n".parse()?;
/// let threat = position.threat().expect("Black faces an empty goal");
/// let mut turns = position.turns();
/// threat.keep_possible_defences(&mut turns);
/// assert!(!turns.is_empty() && turns.len() < position.turns().len());
/// # Ok::<(), taka_movegen::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Threat {
    goal: Turn,
    defender: Color,
    rules: Rules,
}

impl Position {
    /// One of the threats against the side to play, unless the game is over.
    #[inline(always)]
    pub fn threat(self) -> Option<Threat> {
        let goal = if self.is_lost() { None } else { self.passed().goal_turn() }?;
        Some(Threat { goal, defender: self.side_to_play(), rules: self.rules() })
    }
}

impl Threat {
    /// The opponent's turn that would score.
    pub fn goal(self) -> Turn {
        self.goal
    }

    /// Takes out of the threatened side's turns those after which the threat is sure to stand.
    /// Not every turn that stays is a defence.
    pub fn keep_possible_defences(self, list: &mut TurnList) {
        let goal = self.goal;
        let path = segment(goal.from(), goal.via()) | segment(goal.via(), goal.to());
        let (path, behind) = (path | self.offside_makers(), self.behind_striker());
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

    /// Where a defender keeps the striker of a one-two onside. Offside plays no part in other goals.
    fn behind_striker(self) -> Bitboard {
        if self.goal.opening() != Opening::Kick {
            return Bitboard::EMPTY;
        }
        let advance = self.goal.via().advance(self.defender);
        let mut behind = *Regions::of(self.defender).advanced_up_to(advance);
        if rulings::circle_counts_for_offside(self.rules) && CIRCLE_ADVANCE <= advance {
            behind.insert(Square::CIRCLE);
        }
        behind
    }

    /// Where a goalie that did not count in its circle may land. It could be the second defender,
    /// without which nobody is offside.
    fn offside_makers(self) -> Bitboard {
        let matters =
            self.goal.opening() == Opening::Kick && !rulings::circle_counts_for_offside(self.rules);
        if matters { Regions::of(self.defender).activation } else { Bitboard::EMPTY }
    }
}

/// The squares of a line after `from`, up to and including `to`.
fn segment(from: Square, to: Square) -> Bitboard {
    *lines::ray(from, to) - *lines::beyond(from, to)
}
