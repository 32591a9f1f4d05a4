//! The map from a turn to its actions. It asks nothing of the rules, so no rule set changes it.

use arrayvec::ArrayVec;
use taka_movegen::{IllegalTurn, Position, Spot, Square, Step, Turn, TurnKind};

use super::action::Action;
use super::view::View;

/// The first nine planes are a compass of the lines that a piece travels along. The goalie's jump
/// follows no line, and takes the centre.
const JUMP: usize = 4;
/// The first of four planes.
const FACE: usize = 9;
const KICK: usize = 13;
const KICK_TO_COLLECT: usize = 14;
/// How many planes further on the two kinds of kick are when the second carrier makes them.
const BY_SECOND_CARRIER: usize = 2;

/// The actions of one turn.
pub(super) type Actions = ArrayVec<Action, 3>;

/// The one to three actions that make a turn. No turn's actions are the beginning of another's.
///
/// # Errors
///
/// The rule that the turn breaks, if it was made for another position.
pub fn actions_of(position: &Position, turn: Turn) -> Result<Vec<Action>, IllegalTurn> {
    position.play(turn).map(|_| Encoder::new(position).actions(turn).to_vec())
}

/// Numbers the turns of one position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Encoder {
    view: View,
    /// If the mover holds both balls, the carrier that comes later in its view.
    pub(super) second_carrier: Option<Square>,
}

impl Encoder {
    pub(super) fn new(position: &Position) -> Self {
        let view = View(position.side_to_play());
        let is_ours =
            |&square: &Square| position.piece_at(square).is_some_and(|on| on.color == view.0);
        let mut carriers = position.balls().map(taka_movegen::Ball::square).filter(is_ours);
        let both = carriers.next().zip(carriers.next());
        let later = |(one, other)| if view.cell(one) > view.cell(other) { one } else { other };
        Self { view, second_carrier: both.map(later) }
    }

    pub(super) fn actions(self, turn: Turn) -> Actions {
        let steps = turn.steps();
        let mut actions = Actions::from_iter([self.first_action(turn)]);
        actions.extend(steps.get(1).and_then(|&second| self.second_step(second)));
        if turn.kind() != TurnKind::Face {
            actions.extend(self.last_facing(turn));
        }
        actions
    }

    /// This runs for every legal turn of every position, so it seldom takes a turn into steps.
    #[inline]
    pub(super) fn first_action(self, turn: Turn) -> Action {
        let (from, to) = match (turn.origin(), turn.first_target()) {
            (Some(from), Some(to)) => (from, to),
            (Some(square), None) | (None, Some(square)) => return self.on(JUMP, square),
            (None, None) => unreachable!("no turn leads from the circle to the circle"),
        };
        let kicker = if self.second_carrier == Some(from) { BY_SECOND_CARRIER } else { 0 };
        match turn.kind() {
            TurnKind::Pass | TurnKind::PassIntoSpace | TurnKind::Shot | TurnKind::OneTwo => {
                self.on(KICK + kicker, to)
            }
            TurnKind::Collect => self.on(KICK_TO_COLLECT + kicker, to),
            TurnKind::Face => self.last_facing(turn).expect("a turn on the spot names its facing"),
            _ => self.travel(from, to),
        }
    }

    /// The action for where a second step goes. A turn on the spot goes nowhere.
    fn second_step(self, step: Step) -> Option<Action> {
        match step {
            Step::Dribble { from, to, .. } | Step::Collect { from, to, .. } => {
                Some(self.travel(square(from)?, square(to)?))
            }
            Step::Pass { to, .. } | Step::Kick { to, .. } => Some(self.on(KICK, square(to)?)),
            _ => None,
        }
    }

    /// The action for how the ball's last carrier faces, if the turn ends with one.
    fn last_facing(self, turn: Turn) -> Option<Action> {
        let (Step::Face { at: carrier, facing }
        | Step::Dribble { to: carrier, facing, .. }
        | Step::Collect { to: carrier, facing, .. }
        | Step::Pass { to: carrier, facing: Some(facing), .. }) = *turn.steps().last()?
        else {
            return None;
        };
        Some(self.on(FACE + self.view.facing(facing), square(carrier)?))
    }

    /// No piece crosses another, so the line and the target tell which piece it is.
    #[inline]
    fn travel(self, from: Square, to: Square) -> Action {
        self.on(self.view.heading(from, to), to)
    }

    #[inline]
    fn on(self, plane: usize, square: Square) -> Action {
        Action::new(plane, self.view.cell(square))
    }
}

/// The square on which a canonical step ends, unless that is the goalie's circle.
pub(super) fn end_of(step: Step) -> Option<Square> {
    match step {
        Step::Move { to, .. }
        | Step::Dribble { to, .. }
        | Step::Face { at: to, .. }
        | Step::Pass { to, .. }
        | Step::Kick { to, .. }
        | Step::Collect { to, .. }
        | Step::Tackle { to, .. }
        | Step::Activate { to, .. } => square(to),
        Step::Return { .. } => None,
    }
}

/// A canonical step names a goalie by its square, except when it returns.
fn square(spot: Spot) -> Option<Square> {
    match spot {
        Spot::Square(square) => Some(square),
        Spot::Goalie(_) => None,
    }
}
