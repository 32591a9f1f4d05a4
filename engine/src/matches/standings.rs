//! A match's results so far: pairings, ratings, forfeits and the SPRT.

use taka_movegen::{Color, Game};
use taka_protocol::archive::{GameRecord, GameResult, tag};

use super::pairing::Scored;
use super::schedule::{Schedule, Slot};
use super::{Format, Pairing, Sprt, Verdict};
use crate::games::{Fault, Shard};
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
    /// How many games each player lost by each kind of `Fault`.
    forfeits: Vec<[u64; Fault::ALL.len()]>,
}

impl Standings {
    pub(super) fn new(schedule: &Schedule) -> Self {
        Self {
            names: schedule.names.iter().map(ToString::to_string).collect(),
            pairings: schedule.pairings.iter().copied().map(Pairing::new).collect(),
            games: 0,
            league: League::default(),
            format: schedule.settings.format,
            sprt: schedule.settings.sprt.filter(|_| schedule.settings.shard == Shard::WHOLE),
            forfeits: vec![Default::default(); schedule.names.len()],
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
        if let GameResult::Win(winner) = record.result()
            && let Some(fault) = Fault::in_tags(&record.tags)
        {
            self.forfeits[slot.players[!winner]][fault as usize] += 1;
        }
        let is_new = self.pairings[slot.pairing].add(Scored::of(slot.first, record, game));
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
        self.forfeits.get(place).map_or(0, |counts| counts[fault as usize])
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
