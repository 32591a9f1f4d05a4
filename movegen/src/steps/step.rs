//! The steps of a turn as a player names them, before any position has checked them.

use std::ops::Deref;

use smallvec::SmallVec;

use crate::board::{Color, Facing, Square};
use crate::turn::{Finish, Opening, Turn};

/// A place on the board, as a step names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Spot {
    /// A square.
    Square(Square),
    /// Wherever this side's goalie stands when the step is taken.
    Goalie(Color),
}

impl From<Square> for Spot {
    fn from(square: Square) -> Self {
        Self::Square(square)
    }
}

/// One unchecked step. [`Position::resolve`](crate::Position::resolve) makes steps into a [`Turn`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Step {
    /// A piece without a ball moves, onto an empty square or a loose ball.
    Move {
        /// The piece.
        from: Spot,
        /// Where it stops.
        to: Spot,
    },
    /// A carrier takes its ball to a neighbouring square.
    Dribble {
        /// The carrier.
        from: Spot,
        /// Where it stops.
        to: Spot,
        /// How it faces there.
        facing: Facing,
    },
    /// A carrier turns on the spot.
    Face {
        /// The carrier.
        at: Spot,
        /// Its new facing.
        facing: Facing,
    },
    /// A carrier kicks to a teammate.
    Pass {
        /// The carrier.
        from: Spot,
        /// The receiver.
        to: Spot,
        /// The receiver's facing, or `None` in the first pass of a one-two.
        facing: Option<Facing>,
    },
    /// A carrier kicks into space or into the goal.
    Kick {
        /// The carrier.
        from: Spot,
        /// Where the ball lands.
        to: Spot,
        /// Whether the step claims a goal. A shot need not.
        goal: bool,
    },
    /// A teammate steps onto a ball that was just passed into space.
    Collect {
        /// The teammate.
        from: Spot,
        /// The ball.
        to: Spot,
        /// How the teammate faces there.
        facing: Facing,
    },
    /// A piece changes places with an opposing carrier, and takes its ball.
    Tackle {
        /// The tackler.
        from: Spot,
        /// The carrier.
        to: Spot,
    },
    /// A goalie leaves its circle.
    Activate {
        /// Whose goalie it is, or `None` for that of the side to play.
        goalie: Option<Color>,
        /// Where it lands.
        to: Spot,
    },
    /// A goalie goes back to its circle.
    Return {
        /// The goalie.
        from: Spot,
    },
}

/// The one or two steps of a turn, in their canonical form.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Steps(SmallVec<[Step; 2]>);

impl Deref for Steps {
    type Target = [Step];

    fn deref(&self) -> &[Step] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a Steps {
    type Item = &'a Step;
    type IntoIter = std::slice::Iter<'a, Step>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl Turn {
    /// The turn's steps, in canonical form.
    pub fn steps(self) -> Steps {
        let last = self.last_step();
        Steps(match self.opening_step() {
            Some(first) => SmallVec::from_buf([first, last]),
            None => SmallVec::from_slice(&[last]),
        })
    }

    fn opening_step(self) -> Option<Step> {
        let (from, via) = (self.from().into(), self.via().into());
        Some(match self.opening() {
            Opening::None => return None,
            Opening::Kick if self.finish() == Finish::Collect => {
                Step::Kick { from, to: self.to().into(), goal: false }
            }
            Opening::Kick => Step::Pass { from, to: via, facing: None },
            Opening::Pickup => run_step(self.from(), self.via()),
            Opening::Tackle => Step::Tackle { from, to: via },
        })
    }

    fn last_step(self) -> Step {
        let (from, to) = (self.via().into(), self.to().into());
        match (self.finish(), self.ball_after().facing()) {
            (Finish::Run, _) if self.to() == Square::CIRCLE => {
                Step::Return { from: Spot::Goalie(end_owner(self.from())) }
            }
            (Finish::Run, _) => run_step(self.via(), self.to()),
            (Finish::Dribble, Some(facing)) => Step::Dribble { from, to, facing },
            (Finish::Collect, Some(facing)) => Step::Collect { from, to, facing },
            (Finish::Face, Some(facing)) => Step::Face { at: from, facing },
            (Finish::Pass, facing) => Step::Pass { from, to, facing },
            _ => Step::Kick { from, to, goal: self.is_goal() },
        }
    }
}

fn run_step(from: Square, to: Square) -> Step {
    if from == Square::CIRCLE {
        Step::Activate { goalie: Some(end_owner(to)), to: to.into() }
    } else {
        Step::Move { from: from.into(), to: to.into() }
    }
}

/// The side in whose end a square lies, which is how a turn knows whose goalie comes or goes.
fn end_owner(square: Square) -> Color {
    if square.is_in_end_of(Color::White) { Color::White } else { Color::Black }
}
