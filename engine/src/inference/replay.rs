//! Replays one game under many rule sets at once.

use taka_movegen::{Color, Position, Refusal, Rules, Step, Switch};
use taka_protocol::archive::{Fault, GameRecord, Line};
use taka_protocol::tmn::WrittenTurn;

use super::cases::cases_of;
use super::sets::Sets;

/// A turn that some rule sets refuse.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Witness {
    /// The number of games that were added before its own.
    pub game: usize,
    /// The number of turns that lead to it in its game, plus one.
    pub ply: usize,
    /// The number of its move.
    pub move_number: u32,
    /// Whose turn it is.
    pub side: Color,
    /// Whether it stands in a variation.
    pub is_in_variation: bool,
    /// The turn itself.
    pub turn: WrittenTurn,
    /// What the nearest of those sets says against it.
    pub refusal: Refusal,
}

/// A game's first position and its turns: those that were played, and then its variations'.
#[derive(Clone, Debug)]
pub(super) struct Replay {
    start: Position,
    turns: Vec<Placed>,
    played: usize,
}

/// A turn and the position that it starts from: 0 is the first, and `n` the one after `n` turns
/// of the replay.
#[derive(Clone, Debug)]
struct Placed {
    from: usize,
    turn: WrittenTurn,
}

/// Sets that have allowed every turn so far, and agree on the positions that those lead to.
struct Reading {
    sets: Sets,
    positions: Vec<Position>,
}

impl Replay {
    pub(super) fn new(record: &GameRecord) -> Result<Self, Fault> {
        let played = record.line.turns.len();
        let mut replay = Self { start: record.start()?, turns: Vec::with_capacity(played), played };
        replay.add_line(&record.line, 0);
        Ok(replay)
    }

    fn add_line(&mut self, line: &Line, start: usize) {
        let first = self.turns.len();
        let from = |ply| if ply == 0 { start } else { first + ply };
        for (ply, recorded) in line.turns.iter().enumerate() {
            self.turns.push(Placed { from: from(ply), turn: recorded.turn.clone() });
        }
        for (ply, recorded) in line.turns.iter().enumerate() {
            recorded.variations.iter().for_each(|variation| self.add_line(variation, from(ply)));
        }
    }

    pub(super) fn explaining_sets(&self) -> Sets {
        let readings = self.follow(&Sets::all(), self.turns.len()).map(|reading| reading.sets);
        readings.reduce(|all, sets| all.union(&sets)).expect("there is a reading")
    }

    /// The turn at which the last of `sets` fails, unless one of them explains the game.
    pub(super) fn witness_against(&self, sets: &Sets, game: usize) -> Option<Witness> {
        let index = self.follow(sets, self.turns.len()).map(|it| it.positions.len() - 1).max()?;
        let Placed { from, turn } = self.turns.get(index)?;
        // Stopping short of that turn leaves the sets that fail at it.
        let position = self.follow(sets, index).find_map(|reading| {
            let rules = reading.sets.nearest()?;
            Some(reading.positions[*from].with_rules(rules))
        })?;
        let reason = position.resolve(turn.steps()).err()?;
        let earlier = |&from: &usize| from.checked_sub(1).map(|turn| self.turns[turn].from);
        Some(Witness {
            game,
            ply: std::iter::successors(Some(*from), earlier).count(),
            move_number: position.move_number(),
            side: position.side_to_play(),
            is_in_variation: index >= self.played,
            turn: turn.clone(),
            refusal: position.explain(turn.steps(), reason),
        })
    }

    /// The legal turns of all the positions in which a turn was played, under a set that explains
    /// the game.
    pub(super) fn choices_under(&self, rules: Rules) -> u64 {
        let mut position = self.start.with_rules(rules);
        let choices = self.turns[..self.played].iter().map_while(|Placed { turn, .. }| {
            let choices = position.count_turns();
            position = position.play_unchecked(position.resolve(turn.steps()).ok()?);
            Some(u64::from(choices))
        });
        choices.sum()
    }

    /// Each reading of the game by `sets`, after its first `turns`.
    fn follow(&self, sets: &Sets, turns: usize) -> impl Iterator<Item = Reading> + use<'_> {
        self.readings(sets).into_iter().map(move |reading| reading.after(&self.turns[..turns]))
    }

    /// A tackle that is written without its follow-up leaves a facing that depends on `tackler`.
    /// Every other turn leads to the same position under all the sets that allow it.
    fn readings(&self, sets: &Sets) -> Vec<Reading> {
        let reading = |sets| Reading { sets, positions: vec![self.start] };
        if !self.turns.iter().any(|placed| matches!(placed.turn.steps(), [Step::Tackle { .. }])) {
            return vec![reading(sets.clone())];
        }
        let facings = Switch::Tackler.settings().iter();
        facings.map(|&facing| reading(sets.clone().intersection(Sets::with(facing)))).collect()
    }
}

impl Reading {
    /// Drops the sets that refuse a turn, and stops once none is left.
    fn after(mut self, turns: &[Placed]) -> Self {
        for Placed { from, turn } in turns {
            let (before, mut after) = (self.positions[*from], None);
            for case in cases_of(turn.steps()) {
                match before.with_rules(case.rules).resolve(turn.steps()) {
                    Err(_) => self.sets.remove(&case.sets),
                    Ok(legal) if after.is_none() && self.sets.meets(&case.sets) => {
                        after = Some(before.play_unchecked(legal));
                    }
                    Ok(_) => {}
                }
            }
            let Some(after) = after else { break };
            self.positions.push(after);
        }
        self
    }
}
