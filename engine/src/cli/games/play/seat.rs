//! A person or a bot in `taka play`, as a `Player`.

use std::cell::RefCell;

use taka_movegen::{Color, Game};

use super::terminal_game::TerminalGame;
use crate::games::{Bot, Clocks, Decision, Player, PlayerError};

pub(super) struct Seat<'a> {
    pub(super) color: Color,
    /// `None` where a person sits.
    pub(super) bot: Option<Bot>,
    /// Both seats have the one screen and keyboard.
    pub(super) terminal: &'a RefCell<TerminalGame>,
}

impl Player for Seat<'_> {
    fn decide(&mut self, game: &Game, clocks: &Clocks) -> Result<Decision, PlayerError> {
        match &mut self.bot {
            Some(bot) => bot.decide(game, clocks),
            None => Ok(self.terminal.borrow_mut().ask(game, None)?),
        }
    }

    fn observe(&mut self, game: &Game) -> Result<(), PlayerError> {
        let has_just_played = game.position().side_to_play() != self.color;
        if has_just_played {
            self.terminal.borrow().announce(game)?;
        }
        Ok(())
    }
}
