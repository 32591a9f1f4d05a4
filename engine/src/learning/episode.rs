//! An environment for reinforcement learning: one game, played an action at a time.

use rand::Rng;
use taka_movegen::{Color, Ending, Game, Turn};

use super::action::{Action, ActionError, Mask};
use super::choice::Choice;
use super::observation::Observation;

/// A game, and the actions taken so far towards its next turn. The default is a game from the start.
#[derive(Clone, Debug)]
pub struct Episode {
    game: Game,
    choice: Choice,
    ending: Option<Ending>,
}

impl Episode {
    /// Goes on from where a game stands. Its history counts towards a draw by repetition.
    pub fn new(game: Game) -> Self {
        let (mut choice, ending) = (Choice::new(game.position()), game.ending());
        if ending.is_some() {
            choice.close();
        }
        Self { game, choice, ending }
    }

    /// The game, up to the last complete turn.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The side that takes the next action.
    pub fn side_to_act(&self) -> Color {
        self.game.position().side_to_play()
    }

    /// Whether a turn has been begun, and needs more actions.
    pub fn is_mid_turn(&self) -> bool {
        self.choice.turns_left().is_some()
    }

    /// The actions taken since the last complete turn.
    pub fn actions_taken(&self) -> impl Iterator<Item = Action> + use<> {
        self.choice.actions_taken()
    }

    /// The position's [hash](taka_movegen::Position::hash), and within a turn one of that and the
    /// actions taken. Its values may change between versions: do not store them.
    pub fn position_hash(&self) -> u64 {
        const ODD_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |hash: u64, action: Action| {
            (hash ^ action.index() as u64).wrapping_mul(ODD_MULTIPLIER).rotate_left(u64::BITS / 2)
        };
        self.actions_taken().fold(self.game.position().hash(), mix)
    }

    /// How the game has ended. No action is legal then.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// 1 if `side` has won, -1 if it has lost, and otherwise 0.
    pub fn reward(&self, side: Color) -> f32 {
        reward(self.game.position().winner(), side)
    }

    /// The legal actions, in rising order. Each leads on to a legal turn.
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> + use<> {
        let mut actions = Vec::new();
        self.choice.legal().list_into(&mut actions);
        actions.into_iter()
    }

    /// One of the legal actions, each as likely as any other. `None` once the game has ended.
    pub fn random_action(&self, rng: &mut impl Rng) -> Option<Action> {
        self.choice.legal().choose(rng)
    }

    /// Overwrites `mask` with the legal actions.
    pub fn write_mask(&self, mask: &mut Mask) {
        self.choice.legal().write_mask(mask);
    }

    /// Overwrites `observation` with the board as `side` sees it. Actions are numbered in the view
    /// of the [side to act](Self::side_to_act).
    pub fn write_observation(&self, side: Color, observation: &mut Observation) {
        self.choice.write_observation(side, self.game.occurrences() > 1, observation);
    }

    /// Takes an action. If that completes a turn, it plays the turn and gives it.
    ///
    /// # Errors
    ///
    /// The action is not legal. Nothing has changed then.
    pub fn play(&mut self, action: Action) -> Result<Option<Turn>, ActionError> {
        let Some(turn) = self.choice.take(action)? else { return Ok(None) };
        self.game.play(turn).map_err(|_| ActionError::Illegal(action))?;
        self.begin_turn();
        Ok(Some(turn))
    }

    pub(super) fn choice(&self) -> &Choice {
        &self.choice
    }

    /// Starts again from the game's first position.
    pub(super) fn restart(&mut self) {
        self.game = Game::new(*self.game.start());
        self.begin_turn();
    }

    fn begin_turn(&mut self) {
        self.ending = self.game.ending();
        self.choice = Choice::new(self.game.position());
        if self.ending.is_some() {
            self.choice.close();
        }
    }
}

impl Default for Episode {
    fn default() -> Self {
        Self::new(Game::default())
    }
}

/// What a game with this winner, or with none, is worth to `side`.
pub(super) fn reward(winner: Option<Color>, side: Color) -> f32 {
    winner.map_or(0.0, |winner| if winner == side { 1.0 } else { -1.0 })
}
