//! One game of an archive, good or bad.

use std::ops::Range;

use taka_movegen::Game;

use crate::archive::{Fault, GameRecord, Place, Tags};

/// One game of an archive, good or bad, and where it stands.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) number: u64,
    pub(super) place: Place,
    pub(super) bytes: Option<Range<u64>>,
    pub(super) is_closed: bool,
    /// As far as it could be read.
    pub(super) record: GameRecord,
    pub(super) fault: Option<Fault>,
    pub(super) warnings: Vec<Fault>,
}

impl Entry {
    /// Which game of its archive it is, from 1, bad games counted.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Where it starts.
    pub fn place(&self) -> Place {
        self.place
    }

    /// Its bytes in the archive, in whole lines, up to and with its closing blank line. `None` if
    /// the archive is gzipped or in UTF-16.
    pub fn bytes(&self) -> Option<Range<u64>> {
        self.bytes.clone()
    }

    /// Whether the blank line after its turns is there. Without it the game may have been cut
    /// short, even if all that is left of it is legal.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Its tags, as far as they could be read: a bad game has them too.
    pub fn tags(&self) -> &Tags {
        &self.record.tags
    }

    /// The game as written, not checked against the rules.
    ///
    /// # Errors
    ///
    /// The first thing in it that is not well formed, or a tag that does not fit the turns.
    pub fn into_record(self) -> Result<GameRecord, Fault> {
        self.into_record_with(|_| {})
    }

    /// As [`into_record`](Self::into_record), and hands each warning to `warn`.
    ///
    /// # Errors
    ///
    /// As there.
    pub fn into_record_with(self, warn: impl FnMut(Fault)) -> Result<GameRecord, Fault> {
        let Self { number, place, record, fault, warnings, .. } = self;
        warnings.into_iter().map(|each| each.in_game(number, place).into_warning()).for_each(warn);
        fault.map_or(Ok(record), |fault| Err(fault.in_game(number, place)))
    }

    /// The game in canonical form, and [replayed](GameRecord::replay).
    ///
    /// # Errors
    ///
    /// The first thing in it that is not well formed, or else the first that breaks a rule.
    pub fn replay(self) -> Result<(GameRecord, Game), Fault> {
        self.replay_with(|_| {})
    }

    /// As [`replay`](Self::replay), and hands each warning to `warn`.
    ///
    /// # Errors
    ///
    /// As there.
    pub fn replay_with(self, mut warn: impl FnMut(Fault)) -> Result<(GameRecord, Game), Fault> {
        let (number, place) = (self.number, self.place);
        let mut record = self.into_record_with(&mut warn)?;
        let mut warnings = Vec::new();
        let game = record.replay_with(&mut warnings);
        warnings.into_iter().map(|each| each.in_game(number, place).into_warning()).for_each(warn);
        Ok((record, game.map_err(|fault| fault.in_game(number, place))?))
    }
}
