//! The legal turn generator, on SIMD bitboards.
//!
//! `turns` states the rules once, over whole sets of targets, and hands those to a sink that
//! either counts or lists them. Everything under an entry point is inlined into it, so that it is
//! compiled for the instructions that the entry point chose.

mod count;
mod fans;
mod first_steps;
mod goal;
mod lanes;
pub(crate) mod lines;
mod list;
mod offside;
mod pitch;
pub(crate) mod regions;
mod runs;
mod setups;
mod sink;
mod survey;
mod turns;
mod windows;
mod writer;

use fearless_simd::{Level, dispatch};

pub(crate) use count::{count, count_tackles, count_wins};
pub use first_steps::FirstSteps;
pub(crate) use goal::goal_turn;
#[cfg(target_arch = "x86_64")]
pub(crate) use lanes::portable_simd;
pub(crate) use lanes::{apart, with_simd, with_widest_simd};
pub use list::{TurnList, Turns};
pub(crate) use runs::is_legal_run;
pub(crate) use survey::{Newcomer, Survey};

use crate::board::{Color, Square};
use crate::position::Position;

impl Position {
    /// Every legal turn. Turns that are written differently count apart, whatever they lead to.
    pub fn turns(&self) -> TurnList {
        let mut list = TurnList::default();
        list.refill(Level::new(), self, false);
        list
    }

    /// Replaces the contents of `list` with the [`turns`](Self::turns), which spares a search the
    /// copying of a list at each node.
    pub fn turns_into(&self, list: &mut TurnList) {
        list.refill(Level::new(), self, false);
    }

    /// As [`turns_into`](Self::turns_into), but with just one turn for each position that can come
    /// next. Only among goals may two still lead to the same position.
    pub fn distinct_turns_into(&self, list: &mut TurnList) {
        list.refill(Level::new(), self, true);
    }

    /// The number of legal turns, found without listing them.
    pub fn count_turns(&self) -> u32 {
        with_simd!(simd => count(simd, self))
    }

    /// Whether the side to play can score this turn.
    pub fn has_goal(&self) -> bool {
        self.goal_turn().is_some()
    }

    /// One of the turns that score, if there are any.
    pub fn goal_turn(&self) -> Option<crate::Turn> {
        with_simd!(simd => goal_turn(simd, self))
    }

    /// The [`Square::advance`] up to which a side's pieces are onside wherever its kicker stands.
    // It is too little work to choose instructions for.
    #[inline(always)]
    pub fn offside_line(&self, color: Color) -> u8 {
        let (opponents, goalie) =
            (self.side(!color), self.goalie(!color).unwrap_or(Square::CIRCLE));
        dispatch!(Level::baseline(), simd => offside::offside_line(simd, self.rules(), opponents, goalie, color))
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use fearless_simd::Level;

    use super::{TurnList, count, goal_turn, portable_simd};
    use crate::{Position, Rules};

    /// Positions of random games, each under another rule set.
    fn positions() -> impl Iterator<Item = Position> {
        let pairs = Position::random_walk().zip(Rules::all());
        pairs.flat_map(|(position, rules)| [position, position.with_rules(rules)])
    }

    #[test]
    fn the_portable_path_agrees_with_those_that_this_cpu_has() {
        let (simd, mut goals) = (portable_simd(), 0);
        let levels = [Some(Level::new()), Level::new().as_avx2().map(Level::Avx2)];
        let (mut portable, mut wide) = (TurnList::default(), TurnList::default());
        for position in positions() {
            for distinct in [true, false] {
                portable.refill(Level::baseline(), &position, distinct);
                for level in levels.into_iter().flatten() {
                    wide.refill(level, &position, distinct);
                    assert_eq!(portable, wide, "{position}, with {level:?}");
                }
            }
            assert_eq!(count(simd, &position) as usize, portable.len(), "{position}");
            assert_eq!(goal_turn(simd, &position), position.goal_turn(), "{position}");
            goals += u32::from(position.has_goal());
        }
        assert!(goals > 0);
    }
}
