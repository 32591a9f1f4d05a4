//! The staged move picker. It hands out the table's turn, the killer and the countermove before it
//! generates anything, and then the other turns by policy and history.

use arrayvec::ArrayVec;
use fearless_simd::Simd;
use taka_movegen::{Position, Turn, TurnList};

use super::node::Node;
use crate::ordering::candidates::candidates;
use crate::ordering::ranking::{Ranking, Rated};
use crate::ordering::rater::Rater;
use crate::task::Task;

/// The killer and the countermove. They come from other positions, so they may not be legal here.
pub(super) type Guesses = [Option<Turn>; 2];

/// A turn to search, and how much is expected of it.
#[derive(Clone, Copy)]
pub(super) struct Pick {
    pub(super) turn: Turn,
    /// The number of turns handed out before it. For a generated turn all guesses count as one.
    pub(super) rank: usize,
    /// How far its rating is behind the best one.
    pub(super) policy_gap: i32,
    /// Whether it is already known to leave the opponent no goal that would count.
    pub(super) is_defence: bool,
}

impl Pick {
    /// A turn of which nothing is known but its rank.
    pub(super) fn plain(turn: Turn, rank: usize) -> Self {
        Self { turn, rank, policy_gap: 0, is_defence: false }
    }
}

/// One ply's lists. They are too large for the stack, and are reused from node to node.
#[derive(Default)]
pub(super) struct Picker {
    has_generated: bool,
    /// The table's turn.
    first: Option<Turn>,
    guesses: Guesses,
    /// The turns handed out before generation, which must not be handed out again.
    early: ArrayVec<Turn, 3>,
    turns: TurnList,
    ranking: Ranking,
    /// The best turn left in the ranking, which is found a pick ahead.
    upcoming: Option<Rated>,
    best_rating: i32,
    handed_out: usize,
    has_legal_turn: bool,
}

impl Picker {
    pub(super) fn restart(&mut self, first: Option<Turn>, guesses: Guesses) {
        (self.has_generated, self.first, self.guesses) = (false, first, guesses);
        (self.upcoming, self.handed_out) = (None, 0);
        self.early.clear();
    }

    pub(super) fn handed_out(&self) -> usize {
        self.handed_out
    }

    /// The turn that is likely to be handed out next.
    #[inline(always)]
    pub(super) fn upcoming(&self) -> Option<Turn> {
        self.upcoming.map(|rated| self.turns[rated.place])
    }

    /// That turn's [policy gap](Pick::policy_gap), or zero before the turns are generated.
    #[inline(always)]
    pub(super) fn upcoming_gap(&self) -> i32 {
        self.upcoming.map_or(0, |rated| self.best_rating - rated.rating)
    }

    /// Whether the position has any legal turn. This is known only once the turns have run out.
    pub(super) fn has_legal_turn(&self) -> bool {
        self.has_legal_turn
    }

    #[inline(always)]
    pub(super) fn next<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        task: &Task,
        rater: &mut Rater,
    ) -> Option<Pick> {
        if !self.has_generated {
            if let Some(turn) = self.next_early(node.position) {
                self.early.push(turn);
                return Some(self.hand_out(turn, 0, false));
            }
            self.handed_out = self.handed_out.min(1);
            self.generate(simd, node, task, rater);
        }
        loop {
            let Rated { place, rating } = self.upcoming?;
            self.upcoming = self.ranking.take_best(simd);
            let (turn, policy_gap) = (self.turns[place], self.best_rating - rating);
            let is_refused = self.early.contains(&turn)
                || node.threat.is_some()
                    && task.draws.concedes(&node.position.play_unchecked(turn));
            if !is_refused {
                return Some(self.hand_out(turn, policy_gap, node.threat.is_some()));
            }
        }
    }

    fn next_early(&mut self, position: &Position) -> Option<Turn> {
        let is_new_and_legal = |turn: &Turn| !self.early.contains(turn) && position.is_legal(*turn);
        let guesses = &mut self.guesses;
        let guess = || guesses.iter_mut().filter_map(Option::take).find(is_new_and_legal);
        self.first.take().or_else(guess)
    }

    #[inline(always)]
    fn generate<S: Simd>(
        &mut self,
        simd: S,
        &Node { position, threat, .. }: &Node,
        task: &Task,
        rater: &mut Rater,
    ) {
        self.has_generated = true;
        rater.prefetch(position);
        self.has_legal_turn = candidates(position, threat, &task.draws, &mut self.turns);
        let (policy, weight, turns) = (task.policy(), task.tuning.history_weight, &self.turns);
        self.ranking.refill(
            simd,
            turns.len(),
            #[inline(always)]
            |ratings| {
                rater.rate(policy, weight, position, threat.is_some(), turns, ratings);
            },
        );
        self.upcoming = self.ranking.take_best(simd);
        self.best_rating = self.upcoming.map_or(0, |best| best.rating);
    }

    fn hand_out(&mut self, turn: Turn, policy_gap: i32, is_defence: bool) -> Pick {
        self.handed_out += 1;
        Pick { turn, rank: self.handed_out - 1, policy_gap, is_defence }
    }
}
