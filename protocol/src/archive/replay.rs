//! Replays a record, to check that it keeps the rules.

use taka_movegen::{Ending, Game, IllegalTurn, Position, QUIET_TURN_LIMIT, Step, Turn};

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
        let mut has_met_draw = false;
        for recorded in &mut self.line.turns {
            if !has_met_draw && let Some(draw) = draw_in(&game) {
                has_met_draw = true;
                warnings.push(recorded.fault(game.position(), Cause::PastDraw(draw)));
            }
            let turn = match game.play_steps(recorded.turn.steps()) {
                Ok(turn) => turn,
                Err(rule) => recorded.play_refused(&mut game, rule, self.cited.is_some())?,
            };
            recorded.settle(&game.positions()[game.turns().len() - 1], turn)?;
        }
        self.cited = None;
        self.settle_result(&game, warnings)?;
        Ok(game)
    }

    pub(super) fn settle_result(
        &mut self,
        game: &Game,
        warnings: &mut Vec<Fault>,
    ) -> Result<(), Fault> {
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

/// The draw that play may go on from. Asking for the ending would cost a count of the turns.
#[inline]
pub(super) fn draw_in(game: &Game) -> Option<Termination> {
    let may_be_drawn = game.occurrences() > 1 || game.position().quiet_turns() >= QUIET_TURN_LIMIT;
    let ending = may_be_drawn.then(|| game.ending())??;
    matches!(ending, Ending::Repetition | Ending::Fifty).then(|| ending.into())
}

impl Line {
    fn replay_from(&mut self, mut position: Position) -> Result<(), Fault> {
        for recorded in &mut self.turns {
            let turn = position.resolve(recorded.turn.steps()).or_else(|rule| {
                let fault = || recorded.fault(&position, recorded.turn.refused(&position, rule));
                recorded.as_tackle(&position).ok_or_else(fault)
            })?;
            recorded.settle(&position, turn)?;
            position = position.play_unchecked(turn);
        }
        Ok(())
    }
}

impl RecordedTurn {
    /// Takes the spelling of the legal `turn`, and replays what could be played in its place.
    #[inline]
    fn settle(&mut self, before: &Position, turn: Turn) -> Result<(), Fault> {
        self.turn = turn.into();
        self.origin.0.player = Some(before.side_to_play());
        self.variations.iter_mut().try_for_each(|line| line.replay_from(*before))
    }

    /// Plays what else a turn that breaks `rule` may stand for, or tells why the game cannot go on.
    #[cold]
    fn play_refused(
        &self,
        game: &mut Game,
        rule: IllegalTurn,
        is_cited: bool,
    ) -> Result<Turn, Fault> {
        let before = *game.position();
        let refused = || match self.turn.refused(&before, rule) {
            refused if is_cited && game.turns().is_empty() => Cause::NeedsPosition(refused),
            refused => refused.into(),
        };
        let tackle = self.as_tackle(&before).ok_or_else(|| self.fault(&before, refused()))?;
        game.play(tackle).expect("a resolved turn is legal");
        Ok(tackle)
    }

    /// A sign that was lost may have been `×`. No move ends where a tackle does, so this is no guess.
    fn as_tackle(&self, position: &Position) -> Option<Turn> {
        let (&Step::Move { from, to }, rest) = self.turn.steps().split_first()? else {
            return None;
        };
        let steps = [&[Step::Tackle { from, to }], rest].concat();
        position.resolve(&steps).ok().filter(|_| self.origin.0.has_lost_sign)
    }

    fn fault(&self, before: &Position, cause: impl Into<Cause>) -> Fault {
        Fault::new(self.origin.0.place, cause).at_move(before.move_number().into())
    }
}
