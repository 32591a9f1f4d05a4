//! Goal threats: the opponent's shot on goal, and a filter for the turns that could stop it.

use fearless_simd::Simd;
use fearless_simd::prelude::SimdMask;

use crate::board::{Bitboard, Color, Square};
use crate::generate::regions::Regions;
use crate::generate::{lines, with_simd};
use crate::rules::Rules;
use crate::rulings::{self, CIRCLE_ADVANCE};
use crate::turn::{Opening, Turn, TurnGroup};
use crate::{Position, TurnList};

/// So many defenders that are level with an attacker, or behind it, keep it onside.
const ONSIDE_KEEPERS: u32 = 2;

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
    /// The defender's.
    goalie: Square,
    defenders: Bitboard,
    attackers: Bitboard,
}

impl Position {
    /// One of the threats against the side to play, unless the game is over.
    #[inline(always)]
    pub fn threat(self) -> Option<Threat> {
        let goal = if self.is_lost() { None } else { self.passed().goal_turn() }?;
        Some(Threat {
            goal,
            defender: self.side_to_play(),
            rules: self.rules(),
            goalie: self.our_goalie(),
            defenders: self.ours,
            attackers: self.theirs,
        })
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
        let defences = self.filter();
        with_simd!(simd => list.retain_groups(#[inline(always)] |group| defences.keeps(TurnGroup::new(simd, group))));
    }

    fn filter(self) -> DefenceFilter {
        let (from, via, to) = (self.goal.from(), self.goal.via(), self.goal.to());
        let (opening, shot) = (segment(from, via), segment(via, to));
        let mut blocks = shot & *lines::neighbours(via);
        blocks |= match self.goal.opening() {
            Opening::Kick => opening & *lines::neighbours(from) | self.chip_makers(opening, shot),
            _ => opening,
        };
        DefenceFilter {
            blocks,
            saves: opening | shot | self.offside_makers(),
            behind: self.behind_striker(),
            goalie: self.goalie,
            ball: self.goal.ball_origin(),
        }
    }

    /// Where a piece could give a one-two a chip more than it may have.
    fn chip_makers(self, pass: Bitboard, shot: Bitboard) -> Bitboard {
        let others = (self.defenders | self.attackers) - self.goal.via().into();
        let is_chip = |kick: Bitboard| !(kick & others).is_empty();
        let mut squares = pass & shot;
        if is_chip(shot) || !rulings::chip_may_open_one_two(self.rules) {
            squares |= pass;
        }
        if is_chip(pass) {
            squares |= shot;
        }
        squares
    }

    /// Where a defender keeps the striker of a one-two onside, unless it would stay so without any one
    /// of them. Offside plays no part in other goals.
    fn behind_striker(self) -> Bitboard {
        let advance = self.goal.via().advance(self.defender);
        if self.goal.opening() != Opening::Kick
            || advance >= self.goal.from().advance(self.defender)
        {
            return Bitboard::EMPTY;
        }
        let mut behind = *Regions::of(self.defender).advanced_up_to(advance);
        let mut keepers = (behind & self.defenders).len();
        if rulings::circle_counts_for_offside(self.rules) && CIRCLE_ADVANCE <= advance {
            behind.insert(Square::CIRCLE);
            keepers += u32::from(self.goalie == Square::CIRCLE);
        }
        if keepers > ONSIDE_KEEPERS { Bitboard::EMPTY } else { behind }
    }

    /// Where a goalie that did not count in its circle may land. It could be the second defender,
    /// without which nobody is offside.
    fn offside_makers(self) -> Bitboard {
        let matters =
            self.goal.opening() == Opening::Kick && !rulings::circle_counts_for_offside(self.rules);
        if matters { Regions::of(self.defender).activation } else { Bitboard::EMPTY }
    }
}

/// What a turn must touch to have a chance against a threat.
struct DefenceFilter {
    /// The squares on which any piece could be in the way. The ball flies over it on others.
    blocks: Bitboard,
    /// Those on which the goalie could.
    saves: Bitboard,
    goalie: Square,
    /// The squares that a defender could leave to put the striker offside.
    behind: Bitboard,
    ball: Square,
}

impl DefenceFilter {
    /// A bit for each of the turns that could be a defence.
    #[inline(always)]
    fn keeps<S: Simd>(&self, turns: TurnGroup<S>) -> u32 {
        let (start, end) = turns.travel();
        let steps_up = start.are_in(&self.behind) & !end.are_in(&self.behind);
        let saves = start.are(self.goalie) & end.are_in(&self.saves);
        let is_in_the_way = !start.equal(end) & (end.are_in(&self.blocks) | saves | steps_up);
        let kept = is_in_the_way | turns.play_ball_on(self.ball) | turns.tackle() | turns.score();
        kept.to_bitmask() as u32
    }
}

/// The squares of a line after `from`, up to and including `to`.
fn segment(from: Square, to: Square) -> Bitboard {
    *lines::ray(from, to) - *lines::beyond(from, to)
}

#[cfg(test)]
mod tests {
    use super::{DefenceFilter, Opening, Position, Threat, Turn};

    /// What the filter does to a group, for one turn.
    fn could_defend(threat: Threat, turn: Turn) -> bool {
        let (DefenceFilter { blocks, saves, behind, goalie, ball }, (start, end)) =
            (threat.filter(), turn.travel());
        let is_in_the_way = blocks.contains(end)
            || start == goalie && saves.contains(end)
            || behind.contains(start) && !behind.contains(end);
        start != end && is_in_the_way
            || !turn.is_run() && turn.ball_origin() == ball
            || turn.opening() == Opening::Tackle
            || turn.is_goal()
    }

    #[test]
    fn the_sieve_keeps_the_turns_that_pass_one_by_one() {
        let mut threats = 0;
        for position in Position::random_walk().take(20_000) {
            let Some(threat) = position.threat() else { continue };
            let (mut sifted, mut alone) = (position.turns(), position.turns());
            threat.keep_possible_defences(&mut sifted);
            alone.retain(|turn| could_defend(threat, turn));
            assert_eq!(sifted, alone, "{position}");
            threats += 1;
        }
        assert!(threats > 100);
    }
}
