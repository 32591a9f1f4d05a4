//! What decides a pass's fixed inputs, and the input of each square in its sets.

use taka_movegen::{Color, Rules, Setting};

use super::pieces::SeenBall;
use super::squares::{Numbering, SquareSets};
use super::tables as table;
use crate::layout::Block;
use crate::perspective::{BALL_STATES, SIDES, SLOTS, holder, slot};

/// Each side's pieces near the ball, and in the last its secure landings and those with a shot.
pub(crate) const BALL_SETS: usize = SIDES + 1;

/// By the ball's slot and state, the side to play, the ball's claimant, and the two rules.
const KEYS: Block<6> = Block::new(0, [SLOTS, BALL_STATES, SIDES, SIDES, 2, 2]);

pub(crate) const NO_KEY: u16 = u16::MAX;

const _: () = assert!(KEYS.end() <= NO_KEY as usize, "a key fits 16 bits");

pub(crate) struct Basis<'a> {
    pub(crate) seen: &'a SeenBall,
    pub(super) claimant: Color,
    pub(super) rules: Rules,
}

impl Basis<'_> {
    /// A number that differs wherever the rest does.
    #[inline(always)]
    pub(crate) fn key(&self) -> u16 {
        let ([kicks, moves], SeenBall { ball, state, view, .. }) = (self.switches(), *self.seen);
        let [us, claimant] = [view.color as usize, self.claimant as usize];
        KEYS.at([slot(ball.square()).into(), state, us, claimant, kicks, moves]) as u16
    }

    /// The inputs of the rules, and of this ball's square and state.
    #[inline(always)]
    pub(crate) fn fixed(&self) -> [usize; 3] {
        let SeenBall { ball, state, view, .. } = *self.seen;
        let square = view.square(ball.square());
        [
            table::RULES.at(self.switches()),
            table::THIS_BALL.at([state, square]),
            table::ANY_BALL.at([holder(state), square]),
        ]
    }

    #[inline(always)]
    pub(crate) fn empty_sets(&self) -> SquareSets<BALL_SETS> {
        let (SeenBall { ball, state, view, .. }, side) =
            (*self.seen, self.seen.side(self.claimant));
        let near = |side| {
            Numbering::by_place(view, ball.square(), table::AROUND_BALL.at([state, side, 0]))
        };
        let landings = [table::SECURE_LANDING.at([side, 0]), table::SECURE_SHOT.at([side, 0])];
        let landings = Numbering::of_halves(view.after(self.claimant), landings);
        SquareSets::empty([near(0), near(1), landings])
    }

    #[inline(always)]
    fn switches(&self) -> [usize; 2] {
        [self.rules.has(Setting::KicksThree).into(), self.rules.has(Setting::MovesStraight).into()]
    }
}
