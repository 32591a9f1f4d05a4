//! Decodes actions into a turn: each narrows the legal turns down, until one is left.

use rand::Rng;
use taka_movegen::{Color, Position, Step, Turn, TurnKind, TurnList};

use super::action::{Action, ActionError, Mask};
use super::encoding::{Encoder, end_of};
use super::observation::{Observation, Scene, Underway};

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
    /// How many actions of the turn have been taken.
    taken: usize,
    /// The legal turns that begin with those actions.
    turns: Vec<Turn>,
    /// The number of each one's next action. Plain integers are searched many at a time.
    next: Vec<u16>,
}

impl Choice {
    pub(super) fn new(position: &Position) -> Self {
        let (encoder, turns, next) = (Encoder::new(position), Vec::new(), Vec::new());
        let mut choice = Self { position: *position, encoder, taken: 0, turns, next };
        choice.begin(position);
        choice
    }

    /// Starts on the turn of another position, in the memory of the last.
    pub(super) fn begin(&mut self, position: &Position) {
        let encoder = Encoder::new(position);
        (self.position, self.encoder) = (*position, encoder);
        self.close();
        let mut list = TurnList::default();
        position.turns_into(&mut list);
        self.turns.extend_from_slice(&list);
        encoder.first_actions(&list, &mut self.next);
    }

    /// Leaves nothing to choose, as a draw does.
    pub(super) fn close(&mut self) {
        self.taken = 0;
        self.turns.clear();
        self.next.clear();
    }

    /// The action to take next for the sake of a turn that is still among those left.
    pub(super) fn next_action_of(&self, turn: Turn) -> Action {
        self.encoder.actions(turn)[self.taken]
    }

    pub(super) fn actions_taken(&self) -> impl Iterator<Item = Action> + use<> {
        let actions = self.turns.first().map(|&turn| self.encoder.actions(turn));
        actions.into_iter().flatten().take(self.taken)
    }

    pub(super) fn is_underway(&self) -> bool {
        self.taken > 0
    }

    pub(super) fn check(&self, action: Action) -> Result<(), ActionError> {
        if self.next.contains(&action.0) { Ok(()) } else { Err(self.refusal(action)) }
    }

    /// Takes an action, and gives the turn if it completes one.
    pub(super) fn take(&mut self, action: Action) -> Result<Option<Turn>, ActionError> {
        let first = self.first_with(action.0).ok_or_else(|| self.refusal(action))?;
        if self.encoder.actions(self.turns[first]).len() == self.taken + 1 {
            return Ok(Some(self.turns[first]));
        }
        self.taken += 1;
        let mut kept = 0;
        for place in first..self.turns.len() {
            if self.next[place] == action.0 {
                self.turns[kept] = self.turns[place];
                self.next[kept] = self.next_action_of(self.turns[kept]).0;
                kept += 1;
            }
        }
        self.turns.truncate(kept);
        self.next.truncate(kept);
        Ok(None)
    }

    /// Each legal action is as likely as any other, however many turns share it: a draw counts only
    /// if it hits the first of them.
    pub(super) fn random_action(&self, rng: &mut impl Rng) -> Option<Action> {
        // A 32-bit range gives the same draws on every target.
        let turns = Some(self.next.len() as u32).filter(|&turns| turns > 0)?;
        loop {
            let place = rng.random_range(0..turns) as usize;
            if !self.next[..place].contains(&self.next[place]) {
                return Some(Action(self.next[place]));
            }
        }
    }

    pub(super) fn legal_actions(&self) -> Vec<Action> {
        let mut actions: Vec<Action> = self.next.iter().copied().map(Action).collect();
        actions.sort_unstable();
        actions.dedup();
        actions
    }

    pub(super) fn write_mask(&self, mask: &mut Mask) {
        mask.fill(false);
        for &action in &self.next {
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
            scene.second_carrier = self.encoder.second_carrier;
        }
        scene.write(side, planes);
    }

    /// What the actions taken have done. Any turn that is left will tell, since all begin alike.
    fn so_far(&self) -> (Position, Underway) {
        let turn = self.turns[0];
        let steps = turn.steps();
        let board = match steps[..self.taken] {
            // The receiver may yet kick on, and does so with the facing that the rules give it.
            [Step::Pass { from, to, .. }] => {
                self.position.preview(&[Step::Pass { from, to, facing: None }])
            }
            ref done => self.position.preview(done),
        };
        let underway = Underway {
            origin: turn.origin(),
            ball: end_of(steps[self.taken - 1]).expect("a turn that goes on plays a ball"),
            lacks_only_facing: self.taken == 2 || turn.kind() == TurnKind::Dribble,
        };
        (board.expect("the steps of a legal turn are legal"), underway)
    }

    fn first_with(&self, action: u16) -> Option<usize> {
        self.next.iter().position(|&next| next == action)
    }

    fn refusal(&self, action: Action) -> ActionError {
        if self.turns.is_empty() { ActionError::GameOver } else { ActionError::Illegal(action) }
    }
}
