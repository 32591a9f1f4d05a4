//! A game in progress, with where each turn came from, and its record once it is over.

use taka_movegen::{Game, IllegalTurn, Turn};
use taka_protocol::archive::{Comment, GameRecord, Note, tag};

use super::{Outcome, Source};

/// A game, and the source of each of its turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Transcript {
    game: Game,
    sources: Vec<Source>,
}

/// The game's turns so far count as book turns.
impl From<Game> for Transcript {
    fn from(game: Game) -> Self {
        Self { sources: vec![Source::Book; game.turns().len()], game }
    }
}

impl Transcript {
    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn sources(&self) -> &[Source] {
        &self.sources
    }

    pub(super) fn play(&mut self, turn: Turn, source: Source) -> Result<(), IllegalTurn> {
        self.game.play(turn)?;
        self.sources.push(source);
        Ok(())
    }

    pub(super) fn take_back(&mut self, plies: usize) {
        for _ in 0..plies.min(self.sources.len()) {
            self.game.undo();
            self.sources.pop();
        }
    }

    pub(super) fn ended(self, outcome: Outcome) -> PlayedGame {
        PlayedGame { transcript: self, outcome }
    }
}

/// A game that a [`Referee`](super::Referee) has seen to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedGame {
    transcript: Transcript,
    pub(crate) outcome: Outcome,
}

impl PlayedGame {
    /// Its turns and positions, the opening's included.
    pub fn game(&self) -> &Game {
        &self.transcript.game
    }

    /// How each of the game's turns was chosen.
    pub fn sources(&self) -> &[Source] {
        &self.transcript.sources
    }

    /// How it ended.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// The game for an archive, still to be given its event, its date and its players' names.
    pub fn record(&self) -> GameRecord {
        let mut record = GameRecord::from(self.game());
        record.tags.set(tag::RESULT, self.outcome.result());
        if let Some(termination) = self.outcome.termination() {
            record.tags.set(tag::TERMINATION, termination);
        }
        if let Outcome::Forfeited(loser, forfeit) = &self.outcome {
            record.line.push_comment(Comment::new(&format!("{loser} {forfeit}")));
        }
        record
    }

    /// As [`record`](Self::record), with each turn's score, or a note that it is a book or a
    /// random turn.
    pub fn record_with_evals(&self) -> GameRecord {
        let mut record = self.record();
        for (turn, &source) in record.line.turns.iter_mut().zip(self.sources()) {
            turn.add_note(match source {
                Source::Book => Note::Book,
                Source::Random => Note::Random,
                Source::Search(score) => Note::Eval(score),
                Source::Unstated => continue,
            });
        }
        record
    }
}
