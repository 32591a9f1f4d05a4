//! What is counted as the games go by.

use std::collections::{BTreeMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use taka_movegen::{Color, Game, Spot, Square, Step, Turn, TurnKind};
use taka_protocol::archive::{GameRecord, GameResult};

use super::figures::{Counts, Lengths, Results};
use crate::archives::input::ReadGame;

/// An opening is told by each side's first turn.
const OPENING_TURNS: usize = 2;

#[derive(Default)]
pub(super) struct Census {
    pub(super) games: u64,
    pub(super) results: Results,
    pub(super) lengths: Lengths,
    pub(super) endings: Counts<String>,
    pub(super) openings: Counts<String>,
    pub(super) turn_kinds: Counts<&'static str>,
    pub(super) goal_kinds: Counts<&'static str>,
    /// Black's shots count on the square that mirrors theirs in Black's end.
    pub(super) shots: BTreeMap<Square, u64>,
    fingerprints: HashSet<u64>,
}

impl Census {
    pub(super) fn add(&mut self, read: &ReadGame) {
        let ReadGame { record, game, .. } = read;
        self.games += 1;
        match record.result() {
            GameResult::Win(winner) => self.results.wins[winner] += 1,
            GameResult::Draw => self.results.draws += 1,
            GameResult::Unfinished => self.results.unfinished += 1,
        }
        self.lengths.add(game.turns().len());
        self.endings.add(read.termination().unwrap_or("unknown").to_owned());
        if !game.turns().is_empty() {
            self.openings.add(opening(record));
        }
        game.turns().iter().for_each(|turn| self.turn_kinds.add(kind_name(turn.kind())));
        if let (Some(scorer), Some(&turn)) = (game.position().winner(), game.turns().last()) {
            self.add_goal(scorer, turn);
        }
        self.fingerprints.insert(fingerprint(game));
    }

    /// The games with the same start and the same turns as an earlier one.
    pub(super) fn duplicates(&self) -> u64 {
        self.games - self.fingerprints.len() as u64
    }

    fn add_goal(&mut self, scorer: Color, turn: Turn) {
        self.goal_kinds.add(kind_name(turn.kind()));
        if let Some(square) = shot_from(scorer, turn) {
            *self.shots.entry(square).or_default() += 1;
        }
    }
}

fn shot_from(scorer: Color, turn: Turn) -> Option<Square> {
    let Step::Kick { from: Spot::Square(from), .. } = *turn.steps().last()? else { return None };
    match scorer {
        Color::White => Some(from),
        Color::Black => Square::new(from.column(), Square::ROWS - 1 - from.row()),
    }
}

fn opening(record: &GameRecord) -> String {
    let turns = record.line.turns.iter().take(OPENING_TURNS);
    turns.map(|recorded| recorded.turn.to_string()).collect::<Vec<_>>().join(" ")
}

fn fingerprint(game: &Game) -> u64 {
    let mut hasher = DefaultHasher::new();
    (game.start().hash(), game.turns()).hash(&mut hasher);
    hasher.finish()
}

fn kind_name(kind: TurnKind) -> &'static str {
    match kind {
        TurnKind::Move => "move",
        TurnKind::Pickup => "pickup",
        TurnKind::Dribble => "dribble",
        TurnKind::Face => "turn",
        TurnKind::Pass => "pass",
        TurnKind::PassIntoSpace => "pass into space",
        TurnKind::Collect => "pass and collect",
        TurnKind::Shot => "shot",
        TurnKind::OneTwo => "one-two",
        TurnKind::Tackle => "tackle",
        TurnKind::Activation => "activation",
        TurnKind::Return => "return",
        _ => "other",
    }
}
