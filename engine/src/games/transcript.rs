//! A game in progress, with where each turn came from, and its record once it is over.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use taka_movegen::{Game, IllegalTurn, Turn};
use taka_protocol::archive::{Comment, Eval, GameRecord, GameResult, Note, Termination, tag};
use taka_search::Score;

use super::{Fault, Outcome, PlayedGame, Source};

/// A game, and the source of each of its turns.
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

    fn add_notes_to(&self, record: &mut GameRecord) {
        for (turn, &source) in record.line.turns.iter_mut().zip(&self.sources) {
            turn.add_note(match source {
                Source::Book => Note::Book,
                Source::Random => Note::Random,
                Source::Search(Some(score)) => eval_note(score),
                Source::Search(None) | Source::Human => continue,
            });
        }
    }
}

/// A search's score as an archive notes it.
pub(crate) fn eval_note(score: Score) -> Note {
    Note::Eval(match score {
        Score::Cp(points) => Eval::Cp(points),
        Score::GoalIn(turns) => Eval::Mate(turns),
    })
}

/// The value of the `Date` tag, in UTC.
pub(crate) fn today() -> Date {
    Offset::UTC.to_datetime(Timestamp::now()).date()
}

impl PlayedGame {
    /// The game for an archive, still to be given its event and its players' names. With `evals`,
    /// each turn tells its source.
    pub(crate) fn record(&self, round: u64, evals: bool) -> GameRecord {
        let mut record = GameRecord::from(self.transcript.game());
        record.tags.set(tag::DATE, today());
        record.tags.set(tag::RESULT, self.outcome.result());
        record.tags.set(tag::ROUND, round);
        record.tags.set(tag::TERMINATION, self.outcome.termination());
        if evals {
            self.transcript.add_notes_to(&mut record);
        }
        if let Outcome::Forfeited(loser, forfeit) = &self.outcome {
            record.line.push_comment(Comment::new(&format!("{loser} {forfeit}")));
        }
        record
    }
}

impl Outcome {
    pub(crate) fn result(&self) -> GameResult {
        match *self {
            Self::Ended(ending) => ending.into(),
            Self::MaxPlies => GameResult::Unfinished,
            Self::Forfeited(loser, _) => GameResult::Win(!loser),
        }
    }

    fn termination(&self) -> Termination {
        match self {
            Self::Ended(ending) => (*ending).into(),
            Self::MaxPlies => Termination::MaxPlies,
            Self::Forfeited(_, forfeit) => forfeit.fault.into(),
        }
    }
}

impl From<Fault> for Termination {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Time => Self::Time,
            Fault::Illegal => Self::Illegal,
            Fault::Crash => Self::Crash,
        }
    }
}
