//! A searched position, with what the models are to learn from it.

use taka_model::CP_PER_LOGIT;
use taka_movegen::{Facing, Game, Position, Score, Square, Turn};
use taka_protocol::archive::{GameRecord, GameResult};

use crate::fit::sigmoid;

/// The share of an expectation that comes from the next turn's, whose search saw a ply further:
/// the λ of TD(λ).
const LAMBDA: f32 = 0.7;

/// A searched position in which the mover has no goal at hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sample {
    pub(crate) position: Position,
    pub(crate) choice: Choice,
    pub(crate) score: Score,
    /// The mover's expected result, as this search and those after it saw it.
    pub(crate) expectation: f32,
    /// The mover's, if the game was played out: 1, 0.5 or 0.
    pub(crate) result: Option<f32>,
}

/// What the search's turn did to the board. All turns to the same position share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    /// Where a piece came from and went. `None` is the circle, or both if no piece travelled.
    pub(super) travel: [Option<Square>; 2],
    /// The same for a ball.
    pub(super) ball: [Option<Square>; 2],
    pub(super) facing: Option<Facing>,
}

impl From<Turn> for Choice {
    #[inline(always)]
    fn from(turn: Turn) -> Self {
        let effect = turn.effect();
        Self {
            travel: if effect.start == effect.end { [None; 2] } else { [effect.start, effect.end] },
            ball: effect.ball.map_or([None; 2], |(from, ball)| [Some(from), Some(ball.square())]),
            facing: effect.ball.and_then(|(_, ball)| ball.facing()),
        }
    }
}

impl Sample {
    /// The samples of a game's scored turns, from the last back.
    pub(super) fn all_of<'a>(
        record: &'a GameRecord,
        game: &'a Game,
    ) -> impl Iterator<Item = Self> + 'a {
        let turns = game.positions().iter().zip(game.turns()).zip(&record.line.turns);
        let scored = turns.map(|((&position, &turn), written)| (position, turn, written.eval()));
        Self::of_line(scored, record.result())
    }

    /// The same for some positions in a row, each with its turn and that turn's score.
    pub(crate) fn of_line(
        line: impl DoubleEndedIterator<Item = (Position, Turn, Option<Score>)>,
        outcome: GameResult,
    ) -> impl Iterator<Item = Self> {
        let mut later = None;
        line.rev().filter_map(move |(position, turn, score)| {
            later = score.map(|score| expectation(score, later));
            let result = match outcome {
                GameResult::Win(winner) => Some(u8::from(winner == position.side_to_play()).into()),
                GameResult::Draw => Some(0.5),
                GameResult::Unfinished => None,
            };
            let sample =
                Self { position, choice: turn.into(), score: score?, expectation: later?, result };
            (!position.has_goal()).then_some(sample)
        })
    }

    pub(crate) fn mirrored(&self) -> Self {
        let mirrored = |squares: [Option<Square>; 2]| squares.map(|at| at.map(Square::mirrored));
        let Choice { travel, ball, facing } = self.choice;
        let facing = facing.map(Facing::mirrored);
        let choice = Choice { travel: mirrored(travel), ball: mirrored(ball), facing };
        Self { position: self.position.mirrored(), choice, ..*self }
    }
}

/// The mover's expected result, where `later` is the opponent's at the next turn.
fn expectation(score: Score, later: Option<f32>) -> f32 {
    match score {
        Score::Cp(cp) => {
            let own = sigmoid(cp as f32 / CP_PER_LOGIT as f32);
            later.map_or(own, |later| own + LAMBDA * (1.0 - later - own))
        }
        Score::GoalIn(turns) => f32::from(u8::from(turns > 0)),
    }
}
