//! Encodes a turn as its actions. It asks nothing of the rules, so no rule set changes it.

use std::ops::Deref;

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch};
use taka_movegen::{Facing, IllegalTurn, Position, Spot, Square, Step, Turn, TurnKind};

use super::action::Action;
use super::view::View;
use crate::entry::Spelling;

/// The first nine planes are a compass of the lines that a piece travels along. The goalie's jump
/// follows no line, and takes the centre.
const JUMP: usize = 4;
/// The first of four planes.
const FACE: usize = 9;
const KICK: usize = 13;
const KICK_TO_COLLECT: usize = 14;
/// How many planes further on the two kinds of kick are when the second carrier makes them.
const BY_SECOND_CARRIER: usize = 2;

/// Stands in for the circle where the square makes no difference.
const ANY_SQUARE: Square = Square::new(0, 0).unwrap();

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

    /// This runs for every legal turn of every position. It only picks among values, and never
    /// asks for a turn's kind or steps, so that a loop over it is vectorised.
    #[inline(always)]
    fn first_action(self, turn: Turn) -> Action {
        let (origin, target, effect) = (turn.origin(), turn.first_target(), turn.effect());
        let (from, to) = (origin.unwrap_or(ANY_SQUARE), target.or(origin).unwrap_or(ANY_SQUARE));
        let is_carrier = effect.ball.map(|(found_on, _)| found_on) == Some(from);
        let is_dribble = effect.ends_with_step && effect.start == origin;
        let facing = effect.ball.and_then(|(_, ball)| ball.facing()).unwrap_or(Facing::North);
        let kick = if effect.ends_with_step { KICK_TO_COLLECT } else { KICK };
        let kicker = if self.second_carrier == origin { BY_SECOND_CARRIER } else { 0 };
        let by_carrier = if from == to { FACE + self.view.facing(facing) } else { kick + kicker };
        let plane =
            if is_carrier && !is_dribble { by_carrier } else { self.view.heading(from, to) };
        self.on(if origin.is_some() & target.is_some() { plane } else { JUMP }, to)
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

    #[inline(always)]
    fn on(self, plane: usize, square: Square) -> Action {
        Action::new(plane, self.view.cell(square))
    }
}

impl Spelling for Encoder {
    /// An action's number. Plain integers are searched many at a time.
    type Choice = u16;

    fn choices(self, turn: Turn) -> impl Deref<Target = [u16]> {
        self.actions(turn).into_iter().map(u16::from).collect::<ArrayVec<_, 3>>()
    }

    fn first_choices(self, turns: &[Turn], firsts: &mut Vec<u16>) {
        firsts.resize(turns.len(), 0);
        dispatch!(Level::new(), _ => {
            for (first, &turn) in firsts.iter_mut().zip(turns) {
                *first = self.first_action(turn).0;
            }
        });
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
