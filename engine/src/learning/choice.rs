//! Decodes actions into a turn: each narrows the legal turns down, until one is left.

use rand::Rng;
use taka_movegen::{Color, Position, Step, Turn, TurnKind};

use super::action::{Action, ActionError, Mask};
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
    entry: TurnEntry<Encoder>,
}

impl Choice {
    pub(super) fn new(position: &Position) -> Self {
        Self { position: *position, entry: TurnEntry::new(position, Encoder::new(position)) }
    }

    /// Starts on the turn of another position, in the memory of the last.
    pub(super) fn begin(&mut self, position: &Position) {
        self.position = *position;
        self.entry.begin(position, Encoder::new(position));
    }

    /// Leaves nothing to choose, as a draw does.
    pub(super) fn close(&mut self) {
        self.entry.close();
    }

    /// The action to take next for the sake of a turn that is still among those left.
    pub(super) fn next_action_of(&self, turn: Turn) -> Action {
        self.entry.spelling().actions(turn)[self.entry.made()]
    }

    pub(super) fn actions_taken(&self) -> impl Iterator<Item = Action> + use<> {
        let actions = self.entry.turns().first().map(|&turn| self.entry.spelling().actions(turn));
        actions.into_iter().flatten().take(self.entry.made())
    }

    pub(super) fn is_underway(&self) -> bool {
        self.entry.made() > 0
    }

    pub(super) fn check(&self, action: Action) -> Result<(), ActionError> {
        if self.entry.offered().contains(&action.0) { Ok(()) } else { Err(self.refusal(action)) }
    }

    /// Takes an action, and gives the turn if it completes one.
    pub(super) fn take(&mut self, action: Action) -> Result<Option<Turn>, ActionError> {
        self.entry.choose(action.0).map_err(|_| self.refusal(action))
    }

    /// Each legal action is as likely as any other, however many turns share it: a draw counts only
    /// if it hits the first of them.
    pub(super) fn random_action(&self, rng: &mut impl Rng) -> Option<Action> {
        let offered = self.entry.offered();
        // A 32-bit range gives the same draws on every target.
        let turns = Some(offered.len() as u32).filter(|&turns| turns > 0)?;
        loop {
            let place = rng.random_range(0..turns) as usize;
            if !offered[..place].contains(&offered[place]) {
                return Some(Action(offered[place]));
            }
        }
    }

    pub(super) fn legal_actions(&self) -> Vec<Action> {
        let mut actions: Vec<Action> = self.entry.offered().iter().copied().map(Action).collect();
        actions.sort_unstable();
        actions.dedup();
        actions
    }

    pub(super) fn write_mask(&self, mask: &mut Mask) {
        mask.fill(false);
        for &action in self.entry.offered() {
            mask[usize::from(action)] = true;
        }
    }

    pub(super) fn write_observation(&self, side: Color, is_repeat: bool, planes: &mut Observation) {
        let mut scene =
            Scene { board: self.position, second_carrier: None, underway: None, is_repeat };
        if self.is_underway() {
            let (board, underway) = self.so_far();
            (scene.board, scene.underway) = (board, Some(underway));
        } else {
            scene.second_carrier = self.entry.spelling().second_carrier;
        }
        scene.write(side, planes);
    }

    /// What the actions taken have done. Any turn that is left will tell, since all begin alike.
    fn so_far(&self) -> (Position, Underway) {
        let (turn, taken) = (self.entry.turns()[0], self.entry.made());
        let steps = turn.steps();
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

    fn refusal(&self, action: Action) -> ActionError {
        if self.entry.turns().is_empty() {
            ActionError::GameOver
        } else {
            ActionError::Illegal(action)
        }
    }
}
