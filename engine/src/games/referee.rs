//! The game loop: asks two players for their turns, runs their clocks, and ends the game.

use std::time::Duration;

use taka_movegen::{ByColor, Color, Ending, Game};
use taka_protocol::archive::{GameResult, Termination};

use super::{
    Adjudication, Clocks, Decision, Fault, Forfeit, PlayedGame, Player, PlayerError, Stopwatch,
    Transcript,
};

/// Where self-play and matches cut a game off: ten times an ordinary one.
pub(crate) const DEFAULT_MAX_PLIES: usize = 400;

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// By the rules.
    Ended(Ending),
    /// At the longest length allowed.
    MaxPlies,
    /// By an [`Adjudication`], with this result.
    Adjudicated(GameResult),
    /// By this side's fault.
    Forfeited(Color, Forfeit),
    /// A player left it, or was stopped.
    Quit,
}

impl Outcome {
    /// Who won. A game that was cut off or left is unfinished.
    pub fn result(&self) -> GameResult {
        match *self {
            Self::Ended(ending) => ending.into(),
            Self::Adjudicated(result) => result,
            Self::MaxPlies | Self::Quit => GameResult::Unfinished,
            Self::Forfeited(loser, _) => GameResult::Win(!loser),
        }
    }

    pub(super) fn termination(&self) -> Option<Termination> {
        match self {
            Self::Ended(ending) => Some((*ending).into()),
            Self::MaxPlies => Some(Termination::MaxPlies),
            Self::Adjudicated(_) => Some(Termination::Adjudication),
            Self::Forfeited(_, forfeit) => Some(forfeit.fault().into()),
            Self::Quit => None,
        }
    }
}

/// Asks two players for their turns, runs their clocks, and holds them to the game's rules.
#[derive(Clone, Debug)]
pub struct Referee {
    max_plies: Option<usize>,
    adjudication: Option<Adjudication>,
    stopwatch: Stopwatch,
}

impl Referee {
    /// A referee that lets a game run to its end.
    pub fn new() -> Self {
        Self::timing_by(Stopwatch::plain())
    }

    pub(crate) fn timing_by(stopwatch: Stopwatch) -> Self {
        Self { max_plies: None, adjudication: None, stopwatch }
    }

    /// This referee, who cuts a game off once it has `plies` turns, both sides' counted.
    #[must_use]
    pub fn max_plies(self, plies: usize) -> Self {
        Self { max_plies: Some(plies), ..self }
    }

    /// This referee, who ends a game that its players agree on, or with `None` does not.
    #[must_use]
    pub fn adjudication(self, adjudication: Option<Adjudication>) -> Self {
        Self { adjudication, ..self }
    }

    /// Plays on from `opening`, under its rules, until the game has an [`Outcome`].
    ///
    /// # Errors
    /// The first that a player gives.
    pub fn play(
        &self,
        opening: Game,
        white: &mut dyn Player,
        black: &mut dyn Player,
    ) -> Result<PlayedGame, PlayerError> {
        self.play_on(opening.into(), &mut ByColor { white, black })
    }

    pub(crate) fn play_on(
        &self,
        mut transcript: Transcript,
        players: &mut ByColor<&mut dyn Player>,
    ) -> Result<PlayedGame, PlayerError> {
        let mut clocks = Clocks::from_fn(|color| players[color].time_control());
        loop {
            if let Some(outcome) = self.step(&mut transcript, players, &mut clocks)? {
                return Ok(transcript.ended(outcome));
            }
        }
    }

    /// How the game ends before its next turn, if it does.
    fn outcome(&self, transcript: &Transcript) -> Option<Outcome> {
        let game = transcript.game();
        let agreed = || self.adjudication?.result(transcript).map(Outcome::Adjudicated);
        let is_too_long = self.max_plies.is_some_and(|most| game.turns().len() >= most);
        let cut_off = is_too_long.then_some(Outcome::MaxPlies);
        game.ending().map(Outcome::Ended).or_else(agreed).or(cut_off)
    }

    /// Carries out one decision, unless the game is over.
    fn step(
        &self,
        transcript: &mut Transcript,
        players: &mut ByColor<&mut dyn Player>,
        clocks: &mut Clocks,
    ) -> Result<Option<Outcome>, PlayerError> {
        if let Some(outcome) = self.outcome(transcript) {
            return Ok(Some(outcome));
        }
        let game = transcript.game();
        let side = game.position().side_to_play();
        let asked = self.stopwatch.elapsed();
        match players[side].decide(game, clocks)? {
            Decision::Play(turn, source) => {
                let used = self.stopwatch.elapsed().saturating_sub(asked);
                let played = charge(clocks, side, used).and_then(|()| {
                    let illegal = |rule| format!("played an illegal turn: {rule}");
                    let played = transcript.play(turn, source);
                    played.map_err(|rule| Forfeit::new(Fault::Illegal, illegal(rule)))
                });
                if let Err(forfeit) = played {
                    return Ok(Some(Outcome::Forfeited(side, forfeit)));
                }
                for color in Color::ALL {
                    players[color].observe(transcript.game())?;
                }
            }
            Decision::TakeBack(plies) => transcript.take_back(plies),
            Decision::Forfeit(forfeit) => return Ok(Some(Outcome::Forfeited(side, forfeit))),
            Decision::Quit => return Ok(Some(Outcome::Quit)),
        }
        Ok(None)
    }
}

impl Default for Referee {
    fn default() -> Self {
        Self::new()
    }
}

/// Takes a turn's time off the mover's clock, if it has one.
fn charge(clocks: &mut Clocks, side: Color, used: Duration) -> Result<(), Forfeit> {
    let Some(clock) = &mut clocks[side] else { return Ok(()) };
    *clock = clock.after(used).ok_or_else(|| {
        let (used, left) = (used.as_millis(), clock.remaining().as_millis());
        Forfeit::new(Fault::Time, format!("took {used} ms with {left} ms left"))
    })?;
    Ok(())
}
