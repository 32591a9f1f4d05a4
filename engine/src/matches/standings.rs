//! A match's results so far: pairings, ratings, forfeits and the SPRT.

use std::collections::HashSet;

use taka_movegen::{ByColor, Color, Game};
use taka_protocol::archive::{GameRecord, GameResult, Termination, tag};

use super::schedule::{Schedule, Slot};
use super::statistics::Points;
use super::{Format, Pairing, Sprt, Verdict};
use crate::games::Fault;
use crate::ratings::{League, Ratings};

/// The figures of a match or a tournament. It prints, and serializes, as `taka match` reports it.
#[derive(Clone, Debug)]
pub struct Standings {
    names: Vec<String>,
    pairings: Vec<Pairing>,
    games: u64,
    /// The games that repeat no earlier one.
    league: League,
    pub(super) format: Format,
    pub(super) sprt: Option<Sprt>,
    /// How many games each player lost by each of `Fault::ALL`.
    forfeits: Vec<[u64; Fault::ALL.len()]>,
    /// The players and the last position of each game. That position tells a game from any other
    /// but its transpositions, which are no news either.
    seen: HashSet<(ByColor<usize>, u64)>,
}

impl Standings {
    pub(super) fn new(schedule: &Schedule) -> Self {
        Self {
            names: schedule.names.iter().map(ToString::to_string).collect(),
            pairings: schedule.pairings.iter().copied().map(Pairing::new).collect(),
            games: 0,
            league: League::default(),
            format: schedule.settings.format,
            sprt: schedule.settings.sprt,
            forfeits: vec![Default::default(); schedule.names.len()],
            seen: HashSet::new(),
        }
    }

    /// Goes by the record, so that a game that is read back counts as it did when it was played.
    pub(super) fn add(&mut self, slot: Slot, record: &GameRecord, game: &Game) {
        // In a stored match, an outside engine may have gone by another name than it does now.
        for (side, name) in [(Color::White, tag::WHITE), (Color::Black, tag::BLACK)] {
            record
                .tags
                .get(name)
                .unwrap_or_default()
                .clone_into(&mut self.names[slot.players[side]]);
        }
        let (result, termination) = (record.result(), record.tags.get(tag::TERMINATION));
        let is_cause = |&fault| termination == Some(Termination::from(fault).as_str());
        let fault = Fault::ALL.iter().position(is_cause);
        if let (GameResult::Win(winner), Some(fault)) = (result, fault) {
            self.forfeits[slot.players[!winner]][fault] += 1;
        }
        // A forfeit does not follow from the turns, so each is news.
        let is_new = fault.is_some() || self.seen.insert((slot.players, game.position().hash()));
        let points = match result {
            GameResult::Win(winner) if winner == slot.first => Points::Win,
            GameResult::Win(_) => Points::Loss,
            GameResult::Draw | GameResult::Unfinished => Points::Draw,
        };
        self.pairings[slot.pairing].add(points, is_new);
        if is_new {
            self.league.add_record(record);
        }
        self.games += 1;
    }

    /// The players' names, in the order of the entrants.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Each two players that meet. A match of two has just one.
    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    /// The games of all pairings.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The ratings that fit all games at once, with a mean of 0. A game that repeats an earlier
    /// one is left out.
    pub fn ratings(&self) -> Ratings {
        self.league.fit()
    }

    /// How many games the player at `place` among the names lost by `fault`.
    pub fn forfeits(&self, place: usize, fault: Fault) -> u64 {
        let kind = Fault::ALL.iter().position(|&kind| kind == fault);
        self.forfeits.get(place).zip(kind).map_or(0, |(counts, kind)| counts[kind])
    }

    /// How many pairs of games, in all pairings, repeat an earlier game.
    pub fn repeated_pairs(&self) -> u64 {
        self.pairings.iter().map(Pairing::repeated_pairs).sum()
    }

    /// Where the match's test stands, if it has one.
    pub fn verdict(&self) -> Option<Verdict> {
        self.sprt.map(|test| self.pairings[0].verdict(test))
    }

    /// Whether there is a test, and it has its verdict.
    pub fn is_decided(&self) -> bool {
        self.verdict().is_some_and(|verdict| verdict != Verdict::Undecided)
    }
}
