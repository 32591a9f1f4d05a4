//! Lists the turns that could set up a goal in two, without listing the others.
//!
//! A turn forces a goal on the next only if no reply stops it. So the generator names a reply in
//! advance, a [`Parry`], works out the [`Zones`] in which a turn could leave a goal in spite of it,
//! and drops each turn that stays out of them. Whatever is not worked out exactly, such as a chip
//! or a teammate in the way, is taken to favour the attacker, so no setup is ever dropped.

mod contest;
mod parry;
mod shots;
mod sifter;
mod zones;

use fearless_simd::Simd;

use self::contest::Contest;
use self::parry::Parry;
use self::sifter::Sifter;
use self::zones::Zones;
use super::turns::all_turns;
use super::{TurnList, with_simd};
use crate::position::Position;

impl Position {
    /// Replaces the contents of `list` with the turns that could force a goal on the mover's next
    /// turn. Most positions have few or none. Not every turn that is listed forces a goal.
    ///
    /// Any other turn leads where a listed one does, or has a reply after which the mover cannot
    /// score. That holds only for a position without a [goal at hand](Self::has_goal).
    ///
    /// ```
    /// use taka_movegen::{Position, TurnList};
    ///
    /// let mut setups = TurnList::default();
    /// Position::start().possible_setups_into(&mut setups);
    /// assert!(setups.is_empty());
    /// ```
    pub fn possible_setups_into(&self, list: &mut TurnList) {
        list.clear();
        with_simd!(simd => self.specialised(#[inline(always)] |position| {
            all_turns(simd, position, &mut Sifter::new(&zones(simd, position), list));
        }));
    }
}

/// The zones against the strongest parry that is sure to be there.
#[inline(always)]
fn zones<S: Simd>(simd: S, position: &Position) -> Zones<S> {
    let contest = Contest::new(simd, position);
    for by_goalie in [true, false] {
        let parry =
            if by_goalie { Parry::save(position, contest) } else { Parry::wait(position, contest) };
        if let Some(parry) = parry
            && let Some(zones) = Zones::against(position, contest, &parry)
        {
            return zones;
        }
    }
    Zones::whole_board(simd)
}
