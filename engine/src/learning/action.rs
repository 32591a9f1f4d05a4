//! Action numbers, which an agent chooses among, and masks of the legal ones.

use std::fmt;

use taka_movegen::Square;

/// One decision within a turn: a plane that says what is done, and the square where it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Action(pub(super) u16);

/// For each action, whether it is legal.
pub type Mask = [bool; Action::COUNT];

pub(super) const BLANK_MASK: Mask = [false; Action::COUNT];

impl Action {
    /// The planes, rows and columns as which a policy can be laid out.
    pub const SHAPE: [usize; 3] = [17, Square::ROWS as usize, Square::COLUMNS as usize];
    /// The number of actions.
    pub const COUNT: usize = Self::SHAPE[0] * Square::COUNT;

    /// The action's number, below [`Self::COUNT`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) const fn new(plane: usize, cell: usize) -> Self {
        Self((plane * Square::COUNT + cell) as u16)
    }
}

impl TryFrom<i64> for Action {
    type Error = ActionError;

    #[inline]
    fn try_from(number: i64) -> Result<Self, ActionError> {
        let is_action = (0..Self::COUNT as i64).contains(&number);
        if is_action { Ok(Self(number as u16)) } else { Err(ActionError::OutOfRange(number)) }
    }
}

impl From<Action> for u16 {
    fn from(action: Action) -> Self {
        action.0
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why an action cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// The number is that of no action.
    #[error("{0} is not an action: they run from 0 to {last}", last = Action::COUNT - 1)]
    OutOfRange(i64),
    /// No legal turn begins, or goes on, with this action.
    #[error("action {0} is not legal here")]
    Illegal(Action),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The actions stop before their turn is complete.
    #[error("these actions do not complete a turn")]
    Incomplete,
    /// This action comes after the one that completes the turn.
    #[error("the turn is complete before action {0}")]
    Surplus(Action),
}
