//! One side of a game in a terminal, as the game loop sees it.

use std::cell::RefCell;

use taka_movegen::{Color, Game};

use super::desk::Desk;
use crate::games::{Bot, Clocks, Decision, Player, PlayerError};

pub(super) struct Seat<'a> {
    pub(super) color: Color,
    /// `None` where a person sits.
    pub(super) bot: Option<Bot>,
    /// Both seats have the one screen and keyboard.
    pub(super) desk: &'a RefCell<Desk>,
}

impl Player for Seat<'_> {
    fn decide(&mut self, game: &Game, clocks: &Clocks) -> Result<Decision, PlayerError> {
        match &mut self.bot {
            Some(bot) => bot.decide(game, clocks),
            None => Ok(self.desk.borrow_mut().ask(game, None)?),
        }
    }

    fn observe(&mut self, game: &Game) -> Result<(), PlayerError> {
        let has_just_played = game.position().side_to_play() != self.color;
        if has_just_played {
            self.desk.borrow().announce(game)?;
        }
        Ok(())
    }
}
