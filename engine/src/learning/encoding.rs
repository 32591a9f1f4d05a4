//! Encodes a turn as its actions. No rule set changes which they are.

use std::ops::Deref;

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch};
use taka_movegen::{Color, Facing, IllegalTurn, Position, Spot, Square, Step, Turn, TurnKind};

use super::action::Action;
use super::action_set::ActionSet;
use super::view::View;
use crate::entry::Spelling;

/// The first nine planes are a compass of the lines that a piece travels along. The goalie's jump
/// follows no line, and takes the centre.
const JUMP: usize = 4;
/// The first of four planes.
pub(super) const FACE: usize = 9;
pub(super) const KICK: usize = 13;
const KICK_TO_COLLECT: usize = 14;
/// How many planes further on the two kinds of kick are when the second carrier makes them.
pub(super) const BY_SECOND_CARRIER: usize = 2;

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
        let mut carriers = carriers(position);
        let both = carriers.next().zip(carriers.next());
        let later = |(one, other)| if view.cell(one) > view.cell(other) { one } else { other };
        Self { view, second_carrier: both.map(later) }
    }

    pub(super) fn actions(self, turn: Turn) -> Actions {
        let (steps, mut actions) = (turn.steps(), Actions::new());
        actions.push(self.first_action(turn));
        if let Some(second) = steps.get(1).and_then(|&second| self.second_step(second)) {
            actions.push(second);
        }
        if turn.kind() != TurnKind::Face
            && let Some(facing) = steps.last().and_then(|&last| self.last_facing(last))
        {
            actions.push(facing);
        }
        actions
    }

    /// The actions that the position's turns begin with, found without listing those.
    pub(super) fn first_actions(self, position: &Position) -> ActionSet {
        let (steps, mut set) = (position.first_steps(), ActionSet::EMPTY);
        let planes = set.planes_mut();
        for (line, arrivals) in steps.travels.iter().enumerate() {
            planes[self.view.on_compass(line + usize::from(line >= JUMP))] = arrivals.rows();
        }
        planes[JUMP] = steps.jumps.rows();
        for (facing, carriers) in Facing::ALL.into_iter().zip(&steps.faces) {
            planes[FACE + self.view.facing(facing)] = carriers.rows();
        }
        for (place, ball) in position.balls().enumerate() {
            if !steps.kicks[place].is_empty() {
                let kicker = self.kicker_offset(Some(ball.square()));
                planes[KICK + kicker] = steps.kicks[place].rows();
                planes[KICK_TO_COLLECT + kicker] = steps.kicks_to_collect[place].rows();
            }
        }
        if self.view.0 == Color::Black {
            set.turn_round();
        }
        set
    }

    /// The turn that a legal first action makes by itself, if it ends on an empty square and is no
    /// dribble or collect. Most do, and then no list of turns is needed.
    pub(super) fn plain_turn(self, position: &Position, action: Action) -> Option<Turn> {
        let plane = action.index() / Square::COUNT;
        let to = self.view.square(action.index() % Square::COUNT)?;
        let has_piece = |&square: &Square| position.piece_at(square).is_some();
        if has_piece(&to) || position.ball_at(to).is_some() {
            return None;
        }
        let step = match plane {
            JUMP => Step::Activate { goalie: None, to: to.into() },
            _ if plane < FACE => {
                let from = self.view.line_back(to, plane).find(has_piece)?;
                let step = Step::Move { from: from.into(), to: to.into() };
                position.ball_at(from).is_none().then_some(step)?
            }
            _ => {
                let is_kicker = |&from: &Square| plane == KICK + self.kicker_offset(Some(from));
                let from = carriers(position).find(is_kicker)?;
                Step::Kick { from: from.into(), to: to.into(), goal: false }
            }
        };
        position.resolve(&[step]).ok()
    }

    /// This runs for every legal turn of a position. It only picks among values, and never
    /// asks for a turn's kind or steps, so that a loop over it is vectorised.
    #[inline(always)]
    fn first_action(self, turn: Turn) -> Action {
        let (origin, target, effect) = (turn.origin(), turn.first_target(), turn.effect());
        let (from, to) = (origin.unwrap_or(ANY_SQUARE), target.or(origin).unwrap_or(ANY_SQUARE));
        let is_carrier = effect.ball.map(|(found_on, _)| found_on) == Some(from);
        let is_dribble = effect.ends_with_step && effect.start == origin;
        let facing = effect.ball.and_then(|(_, ball)| ball.facing()).unwrap_or(Facing::North);
        let kick = if effect.ends_with_step { KICK_TO_COLLECT } else { KICK };
        let kicker = self.kicker_offset(origin);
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
    fn last_facing(self, last: Step) -> Option<Action> {
        let (Step::Face { at: carrier, facing }
        | Step::Dribble { to: carrier, facing, .. }
        | Step::Collect { to: carrier, facing, .. }
        | Step::Pass { to: carrier, facing: Some(facing), .. }) = last
        else {
            return None;
        };
        Some(self.on(FACE + self.view.facing(facing), square(carrier)?))
    }

    #[inline(always)]
    fn kicker_offset(self, kicker: Option<Square>) -> usize {
        if self.second_carrier == kicker { BY_SECOND_CARRIER } else { 0 }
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
    type Choice = Action;

    fn choices(self, turn: Turn) -> impl Deref<Target = [Action]> {
        self.actions(turn)
    }

    fn first_choices(self, turns: &[Turn], firsts: &mut Vec<Action>) {
        firsts.resize(turns.len(), Action(0));
        dispatch!(Level::new(), _ => {
            for (first, &turn) in firsts.iter_mut().zip(turns) {
                *first = self.first_action(turn);
            }
        });
    }
}

/// The squares of the mover's carriers.
fn carriers(position: &Position) -> impl Iterator<Item = Square> {
    let ours = position.occupied_by(position.side_to_play());
    position.balls().map(taka_movegen::Ball::square).filter(move |&square| ours.contains(square))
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
