//! Holds a record against the rules.

use taka_movegen::{Game, Position, QUIET_TURN_LIMIT, Turn};

use super::fault::{Cause, Fault};
use super::outcome::{GameResult, Termination};
use super::record::{GameRecord, Line, RecordedTurn};
use super::tags::tag;

impl GameRecord {
    /// Plays the game, and checks its variations too. On the way every turn gets its canonical
    /// spelling, and a goal fills in a `Result` that is left open.
    ///
    /// # Errors
    ///
    /// The first turn that breaks a rule, or a `Result` that the goal contradicts.
    pub fn replay(&mut self) -> Result<Game, Fault> {
        self.replay_with(&mut Vec::new())
    }

    pub(super) fn replay_with(&mut self, warnings: &mut Vec<Fault>) -> Result<Game, Fault> {
        let mut game = Game::new(self.start()?);
        for recorded in &mut self.line.turns {
            let before = *game.position();
            let turn = game.play_steps(recorded.turn.steps());
            let turn =
                turn.map_err(|rule| recorded.fault(&before, recorded.turn.refused(&before, rule)))?;
            recorded.settle(&before, turn)?;
        }
        self.cites_black = false;
        warnings.extend(self.turn_past_a_draw(&game));
        self.settle_result(&game, warnings)?;
        Ok(game)
    }

    fn turn_past_a_draw(&self, game: &Game) -> Option<Fault> {
        // Asking for the ending counts a position's turns, which is too dear for every game.
        let mut hashes: Vec<u64> = game.positions().iter().map(Position::hash).collect();
        hashes.sort_unstable();
        let has_repeat = hashes.windows(2).any(|pair| pair[0] == pair[1]);
        let is_stale = |position: &Position| position.quiet_turns() >= QUIET_TURN_LIMIT;
        if !has_repeat && !game.positions().iter().any(is_stale) {
            return None;
        }
        let mut again = Game::new(*game.start());
        for (&turn, recorded) in game.turns().iter().zip(&self.line.turns) {
            if let Some(draw) = again.ending() {
                return Some(recorded.fault(again.position(), Cause::PastDraw(draw.into())));
            }
            again.play(turn).ok()?;
        }
        None
    }

    fn settle_result(&mut self, game: &Game, warnings: &mut Vec<Fault>) -> Result<(), Fault> {
        let Some(scorer) = game.position().winner() else {
            if self.tags.get(tag::TERMINATION) == Some(Termination::Goal.as_str()) {
                warnings.push(Fault::new(self.tags.place(tag::TERMINATION), Cause::NoGoal));
            }
            return Ok(());
        };
        let (result, place) = (self.result(), self.tags.place(tag::RESULT));
        let contradiction = || {
            let shot_from = game.positions().iter().nth_back(1).unwrap_or(game.start());
            Fault::new(place, Cause::GoalContradicts { result, scorer })
                .at_move(shot_from.move_number().into())
        };
        match result {
            GameResult::Win(winner) if winner == scorer => {}
            GameResult::Unfinished => {
                warnings.extend(place.map(|_| contradiction()));
                self.tags.set(tag::RESULT, GameResult::Win(scorer));
            }
            _ => return Err(contradiction()),
        }
        Ok(())
    }
}

impl Line {
    fn replay_from(&mut self, mut position: Position) -> Result<(), Fault> {
        for recorded in &mut self.turns {
            let turn = position.resolve(recorded.turn.steps());
            let turn = turn.map_err(|rule| {
                recorded.fault(&position, recorded.turn.refused(&position, rule))
            })?;
            recorded.settle(&position, turn)?;
            position = position.play_unchecked(turn);
        }
        Ok(())
    }
}

impl RecordedTurn {
    /// Takes the spelling of the legal `turn`, and replays what could be played in its place.
    fn settle(&mut self, before: &Position, turn: Turn) -> Result<(), Fault> {
        self.turn = turn.into();
        self.variations.iter_mut().try_for_each(|line| line.replay_from(*before))
    }

    fn fault(&self, before: &Position, cause: impl Into<Cause>) -> Fault {
        Fault::new(self.origin.0, cause).at_move(before.move_number().into())
    }
}
