//! Decodes actions into a turn: a plain one at once, and any other by narrowing the legal turns
//! down until one is left.

use taka_movegen::{Color, Position, Step, Turn, TurnKind};

use super::action::{Action, ActionError};
use super::action_set::ActionSet;
use super::encoding::{Encoder, end_of};
use super::observation::{Observation, Scene, Underway};
use crate::entry::TurnEntry;

/// The turn that these actions make.
///
/// # Errors
///
/// The first action that is not legal, or that the actions are less or more than one turn.
pub fn turn_of(position: &Position, actions: &[Action]) -> Result<Turn, ActionError> {
    let mut choice = Choice::new(position);
    for (taken, &action) in actions.iter().enumerate() {
        if let Some(turn) = choice.take(action)? {
            return actions
                .get(taken + 1)
                .map_or(Ok(turn), |&next| Err(ActionError::Surplus(next)));
        }
    }
    Err(ActionError::Incomplete)
}

#[derive(Clone, Debug)]
pub(super) struct Choice {
    position: Position,
    encoder: Encoder,
    legal: ActionSet,
    /// The turns that are left, once an action has been taken.
    underway: Option<TurnEntry<Encoder>>,
}

impl Choice {
    pub(super) fn new(position: &Position) -> Self {
        let encoder = Encoder::new(position);
        Self {
            position: *position,
            encoder,
            legal: encoder.first_actions(position),
            underway: None,
        }
    }

    /// Leaves nothing to choose, as a draw does.
    pub(super) fn close(&mut self) {
        self.legal = ActionSet::EMPTY;
    }

    pub(super) fn legal(&self) -> &ActionSet {
        &self.legal
    }

    /// The legal turns that begin with the actions taken, if any have been.
    pub(super) fn turns_left(&self) -> Option<&[Turn]> {
        self.underway.as_ref().map(TurnEntry::turns)
    }

    /// The action to take next for the sake of a turn that is still among those left.
    pub(super) fn next_action_of(&self, turn: Turn) -> Action {
        self.encoder.actions(turn)[self.taken()]
    }

    pub(super) fn actions_taken(&self) -> impl Iterator<Item = Action> + use<> {
        let actions = self.turns_left().map(|turns| self.encoder.actions(turns[0]));
        actions.into_iter().flatten().take(self.taken())
    }

    pub(super) fn check(&self, action: Action) -> Result<(), ActionError> {
        if self.legal.contains(action) {
            Ok(())
        } else if self.legal.is_empty() {
            Err(ActionError::GameOver)
        } else {
            Err(ActionError::Illegal(action))
        }
    }

    /// Takes an action. If that would complete a turn, it gives the turn and changes nothing.
    pub(super) fn take(&mut self, action: Action) -> Result<Option<Turn>, ActionError> {
        self.check(action)?;
        if self.underway.is_none()
            && let Some(turn) = self.encoder.plain_turn(&self.position, action)
        {
            return Ok(Some(turn));
        }
        let mut entry =
            self.underway.take().unwrap_or_else(|| TurnEntry::new(&self.position, self.encoder));
        let turn = entry.choose(action).expect("a legal action goes on with some turn");
        if turn.is_none() {
            self.legal = entry.offered().iter().copied().collect();
        }
        self.underway = (entry.made() > 0).then_some(entry);
        Ok(turn)
    }

    pub(super) fn write_observation(&self, side: Color, is_repeat: bool, planes: &mut Observation) {
        let mut scene =
            Scene { board: self.position, second_carrier: None, underway: None, is_repeat };
        if let Some(turns) = self.turns_left() {
            let (board, underway) = self.so_far(turns[0]);
            (scene.board, scene.underway) = (board, Some(underway));
        } else {
            scene.second_carrier = self.encoder.second_carrier;
        }
        scene.write(side, planes);
    }

    fn taken(&self) -> usize {
        self.underway.as_ref().map_or(0, TurnEntry::made)
    }

    /// What the actions taken have done. Any turn that is left will tell, since all begin alike.
    fn so_far(&self, turn: Turn) -> (Position, Underway) {
        let (steps, taken) = (turn.steps(), self.taken());
        let board = match steps[..taken] {
            // The receiver may yet kick on, and does so with the facing that the rules give it.
            [Step::Pass { from, to, .. }] => {
                self.position.preview(&[Step::Pass { from, to, facing: None }])
            }
            ref done => self.position.preview(done),
        };
        let underway = Underway {
            origin: turn.origin(),
            ball: end_of(steps[taken - 1]).expect("a turn that goes on plays a ball"),
            lacks_only_facing: taken == 2 || turn.kind() == TurnKind::Dribble,
        };
        (board.expect("the steps of a legal turn are legal"), underway)
    }
}
