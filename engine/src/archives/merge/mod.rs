//! Joins the shards of a self-play run or a match.

mod rounds;
mod spool;

use std::io::{self, Read, Seek, Write};
use std::ops::RangeInclusive;

use taka_protocol::archive::{Entry, GameRecord, Tags, tag};

use rounds::Rounds;
use spool::Spool;

use crate::games::{RUN_TAGS, agree_in, is_of_earlier_release, is_whole_game};
use crate::matches::{Difference, JoinedShards, Verdict};

/// Sorts games by their `Round` tags, and knows which are missing.
///
/// A match with a test ends at the game that brings the [verdict](Self::verdict), as it does when it
/// is played in one piece.
///
/// ```
/// use std::io::Cursor;
/// use taka::archives::Merger;
/// use taka_protocol::archive::Reader;
///
/// let shard = "[Round \"3\"]\n\n1. e3-e5\n\n[Round \"1\"]\n\n1. f3*c6\n\n";
/// let mut merger = Merger::new(Cursor::new(Vec::new()), Some(4));
/// for entry in Reader::new(shard.as_bytes()) {
///     let entry = entry?;
///     taka::archives::MergeConflict::require_whole(&entry)?;
///     merger.add(entry.replay()?.0)?;
/// }
/// assert_eq!(Vec::from_iter(merger.missing()), [2..=2, 4..=4]);
/// let mut run = Vec::new();
/// merger.write(&mut run)?;
/// assert!(run.ends_with(b"1. e3-e5\n\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Merger<S: Write> {
    expected: Option<u64>,
    /// The tags of the first game, or of the first that no earlier release played.
    first: Option<Tags>,
    /// Only if the games are those of a match.
    shards: Option<JoinedShards>,
    rounds: Rounds,
    spool: Spool<S>,
}

/// Why a game has no place in a run. The other games can still be merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeConflict {
    /// It may have been cut short.
    #[error("it may be cut short, and no blank line closes it: resume its shard")]
    Unclosed,
    /// Its number is not known.
    #[error("it has no Round tag with its number in the run")]
    NoRound,
    /// Its number, which is higher than the run has games.
    #[error("game {0} of the run is beyond the number of games")]
    Beyond(u64),
    /// Its number, which an earlier game has too.
    #[error("game {0} of the run is doubled")]
    Doubled(u64),
}

impl MergeConflict {
    /// Half a turn is often a legal turn. So a game is whole if a blank line closes it, or if it has
    /// all its turns and a run could have written no more of the last.
    ///
    /// # Errors
    ///
    /// [`MergeConflict::Unclosed`] if it may be torn.
    pub fn require_whole(entry: &Entry) -> Result<(), Self> {
        if entry.is_closed() || is_whole_game(entry.text()) { Ok(()) } else { Err(Self::Unclosed) }
    }
}

/// Why a game was not merged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// It has no place in the run.
    #[error(transparent)]
    Conflict(#[from] MergeConflict),
    /// It was played with other settings than the first game.
    #[error("it is from another run: {tag} is {here:?} here and {first:?} in the first game")]
    OtherRun {
        /// The name of a tag that differs.
        tag: &'static str,
        /// Its value in this game.
        here: String,
        /// Its value in the first.
        first: String,
    },
    /// The scratch space failed.
    #[error("cannot write a temporary file")]
    Scratch(#[from] io::Error),
}

impl<S: Read + Write + Seek> Merger<S> {
    /// The games wait in `scratch`, which starts empty and grows as large as the result. Without
    /// the `expected` number of games, those missing from the run's end go unnoticed.
    pub fn new(scratch: S, expected: Option<u64>) -> Self {
        let (rounds, spool) = (Rounds::default(), Spool::new(scratch));
        Self { expected, first: None, shards: None, rounds, spool }
    }

    /// Takes a game, less its `Shard` tag.
    ///
    /// # Errors
    ///
    /// Why it is left out.
    pub fn add(&mut self, mut record: GameRecord) -> Result<(), MergeError> {
        self.require_one_run(&record.tags).map_err(|(tag, here, first)| MergeError::OtherRun {
            tag,
            here,
            first,
        })?;
        let round = self.admit(&record.tags)?;
        record.tags.remove(tag::SHARD);
        self.spool.add(round, &record.to_string())?;
        if let Some(shards) = &mut self.shards {
            shards.add(round, &mut record);
        }
        Ok(())
    }

    /// Whether no game has been taken.
    pub fn is_empty(&self) -> bool {
        self.rounds.last().is_none()
    }

    /// The verdict of a match's test and the number of the game that brings it, once that game and
    /// all before it have come.
    pub fn verdict(&self) -> Option<(Verdict, u64)> {
        self.shards.as_ref()?.verdict()
    }

    /// The numbers of the games that have not come, in order. After a verdict none is needed.
    pub fn missing(&self) -> impl Iterator<Item = RangeInclusive<u64>> {
        let last = self.expected.or_else(|| self.rounds.last()).unwrap_or(0);
        self.verdict().is_none().then(|| self.rounds.missing(last)).into_iter().flatten()
    }

    /// Writes the games that have come, in order, up to any verdict.
    ///
    /// # Errors
    ///
    /// A failure of the scratch space or of `out`.
    pub fn write(self, mut out: impl Write) -> io::Result<()> {
        let last = self.verdict().map_or(u64::MAX, |(_, game)| game);
        self.spool.write_in_order(last, &mut out)
    }

    /// The game's number in the run, if it has its place there.
    fn admit(&mut self, tags: &Tags) -> Result<u64, MergeConflict> {
        match tags.get(tag::ROUND).and_then(|round| round.trim().parse().ok()) {
            None | Some(0) => Err(MergeConflict::NoRound),
            Some(round) if self.expected.is_some_and(|last| round > last) => {
                Err(MergeConflict::Beyond(round))
            }
            Some(round) if self.rounds.insert(round) => Ok(round),
            Some(round) => Err(MergeConflict::Doubled(round)),
        }
    }

    fn require_one_run(&mut self, tags: &Tags) -> Result<(), Difference> {
        let first = self.first.get_or_insert_with(|| {
            self.shards = JoinedShards::of(tags);
            tags.clone()
        });
        let is_self_play = first.get(tag::SEED).or(tags.get(tag::SEED)).is_some();
        let is_match = self.shards.is_some();
        // Outside self-play, which has a seed, the players may change from game to game.
        let differs = |&name: &&str| match name {
            _ if is_self_play => !agree_in(name, [tags, first]),
            tag::WHITE | tag::BLACK => false,
            _ => is_match && tags.get(name) != first.get(name),
        };
        if let Some(tag) = RUN_TAGS.into_iter().find(differs) {
            let [here, first] = [tags, first].map(|it| it.get(tag).unwrap_or_default().into());
            return Err((tag, here, first));
        }
        if is_of_earlier_release(first) && !is_of_earlier_release(tags) {
            first.clone_from(tags);
        }
        self.shards.as_mut().map_or(Ok(()), |shards| shards.meet_engines(tags))
    }
}
