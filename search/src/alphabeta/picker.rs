//! Hands out a node's turns, the most promising first, and generates them only when it must.

use fearless_simd::{Level, dispatch};
use taka_movegen::{Position, Turn, TurnList};

use super::history::History;
use super::tuning::history_weight;
use super::worker::Node;
use crate::common::candidates::candidates;
use crate::common::draws::Draws;
use crate::knowledge::policy;

/// A key is a turn's rating, with the turn's place in the list below it.
const PLACE_BITS: u32 = 12;
const LAST_PLACE: i32 = (1 << PLACE_BITS) - 1;
const TAKEN: i32 = i32::MIN;

/// One ply's lists. They are too large for the stack, and are reused from node to node.
#[derive(Default)]
pub(super) struct Picker {
    /// The table's turn and the killer, which are tried before any turn is generated.
    early: [Option<Turn>; 2],
    stage: Stage,
    turns: TurnList,
    keys: Vec<i32>,
    has_legal_turn: bool,
}

#[derive(Clone, Copy, Default)]
enum Stage {
    #[default]
    First,
    Killer,
    Generate,
    Rest,
}

impl Picker {
    pub(super) fn restart(&mut self, first: Option<Turn>, killer: Option<Turn>) {
        (self.early, self.stage) = ([first, killer.filter(|_| killer != first)], Stage::First);
    }

    /// Once the turns have run out: whether the position has a legal turn at all.
    pub(super) fn has_legal_turn(&self) -> bool {
        self.has_legal_turn
    }

    pub(super) fn next(
        &mut self,
        &Node { position, threat, .. }: &Node,
        draws: &Draws,
        history: &History,
    ) -> Option<Turn> {
        if let Stage::First = self.stage {
            self.stage = Stage::Killer;
            if self.early[0].is_some() {
                return self.early[0];
            }
        }
        if let Stage::Killer = self.stage {
            self.stage = Stage::Generate;
            if self.early[1].is_some_and(|killer| position.is_legal(killer)) {
                return self.early[1];
            }
        }
        if let Stage::Generate = self.stage {
            self.stage = Stage::Rest;
            self.has_legal_turn = candidates(position, threat, draws, &mut self.turns);
            self.rate(position, threat.is_some(), history);
        }
        let early = self.early;
        let fails = |turn| threat.is_some() && draws.concedes(&position.play_unchecked(turn));
        std::iter::from_fn(|| self.take_best())
            .find(|&turn| !early.contains(&Some(turn)) && !fails(turn))
    }

    fn rate(&mut self, position: &Position, is_threatened: bool, history: &History) {
        if self.turns.is_empty() {
            return self.keys.clear();
        }
        policy::score(position, is_threatened, &self.turns, &mut self.keys);
        let (color, weight) = (position.side_to_play(), history_weight());
        for (place, (key, &turn)) in self.keys.iter_mut().zip(&self.turns).enumerate() {
            let rating = *key + ((history.get(color, turn) * weight) >> 4);
            *key = rating << PLACE_BITS | (LAST_PLACE - place as i32);
        }
    }

    /// Few of the turns are ever tried, so a vectorised scan for each beats a sort.
    fn take_best(&mut self) -> Option<Turn> {
        let key =
            dispatch!(Level::new(), _ => self.keys.iter().fold(TAKEN, |best, &key| best.max(key)));
        if key == TAKEN {
            return None;
        }
        let place = (LAST_PLACE - (key & LAST_PLACE)) as usize;
        self.keys[place] = TAKEN;
        Some(self.turns[place])
    }
}
