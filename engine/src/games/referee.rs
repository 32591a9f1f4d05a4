//! The game loop.

use std::time::{Duration, Instant};

use taka_movegen::{ByColor, Color, Ending};

use super::{Clocks, Decision, Forfeit, Player, Transcript};

/// Ten times an ordinary game.
pub(crate) const DEFAULT_MAX_PLIES: u32 = 400;

/// A game that was played to its end.
pub(crate) struct PlayedGame {
    pub(crate) transcript: Transcript,
    pub(crate) outcome: Outcome,
}

/// How a game ended.
pub(crate) enum Outcome {
    /// By the rules.
    Ended(Ending),
    /// At the longest length allowed.
    MaxPlies,
    /// By this side's fault.
    Forfeited(Color, Forfeit),
}

/// Plays on from `transcript` to the end of the game, or gives `None` if a player quits.
pub(crate) fn play_game(
    mut transcript: Transcript,
    mut players: ByColor<&mut dyn Player>,
    max_plies: Option<usize>,
) -> anyhow::Result<Option<PlayedGame>> {
    let mut clocks =
        Clocks { white: players.white.time_control(), black: players.black.time_control() };
    let outcome = loop {
        let game = transcript.game();
        if let Some(ending) = game.ending() {
            break Outcome::Ended(ending);
        }
        if max_plies.is_some_and(|most| game.turns().len() >= most) {
            break Outcome::MaxPlies;
        }
        let side = game.position().side_to_play();
        let asked = Instant::now();
        match players[side].decide(game, &clocks)? {
            Decision::Play(turn, source) => {
                if let Err(overstep) = charge(&mut clocks, side, asked.elapsed()) {
                    break Outcome::Forfeited(side, overstep);
                }
                transcript.play(turn, source)?;
                for color in Color::ALL {
                    players[color].observe(transcript.game())?;
                }
            }
            Decision::TakeBack(plies) => transcript.take_back(plies),
            Decision::Forfeit(forfeit) => break Outcome::Forfeited(side, forfeit),
            Decision::Quit => return Ok(None),
        }
    };
    Ok(Some(PlayedGame { transcript, outcome }))
}

/// Takes a turn's time off the mover's clock, if it has one.
fn charge(clocks: &mut Clocks, side: Color, used: Duration) -> Result<(), Forfeit> {
    if let Some(clock) = &mut clocks[side] {
        *clock = clock.after(used).ok_or_else(|| Forfeit::overstep(used, clock.remaining))?;
    }
    Ok(())
}
