//! The legality checker: checks a turn step by step, and names the first rule that it breaks.
//!
//! This is the generator's counterpart: it looks at one turn only, and never lists the others.

mod carriers;
mod illegal;
mod offside;
mod pieces;
mod refusal;
mod runners;
mod sequence;
mod step;

pub use illegal::IllegalTurn;
pub use offside::Offside;
pub use refusal::Refusal;
pub use step::{Spot, Step, Steps};

use crate::generate::is_legal_run;
use crate::position::Position;
use crate::turn::Turn;

impl Position {
    /// The legal turn that these steps spell, canonically or not.
    ///
    /// A goalie may be named in place of its square, a shot need not claim its goal, and a piece
    /// that wins a ball and takes no second step keeps the facing that the rules give it.
    ///
    /// # Errors
    ///
    /// The first rule that the steps break.
    pub fn resolve(&self, steps: &[Step]) -> Result<Turn, IllegalTurn> {
        // Half of all turns are plain moves, which have a quicker test.
        if let [Step::Move { from: Spot::Square(from), to: Spot::Square(to) }] = *steps
            && is_legal_run(self, Turn::run(from, to))
        {
            return Ok(Turn::run(from, to));
        }
        let (&first, rest) = steps.split_first().ok_or(IllegalTurn::NoSteps)?;
        let partial = self.begin(first)?;
        match *rest {
            [] => self.stop_after(partial),
            [second] => self.go_on(partial, second),
            _ => Err(IllegalTurn::TooManySteps),
        }
    }

    /// Whether `turn` is among this position's [`turns`](Self::turns).
    pub fn is_legal(&self, turn: Turn) -> bool {
        if turn.is_run() && turn.target().is_some() {
            is_legal_run(self, turn)
        } else {
            self.check(turn).is_ok()
        }
    }

    /// The position after a turn.
    ///
    /// # Errors
    ///
    /// The rule that the turn breaks here, if it was made for another position.
    pub fn play(&self, turn: Turn) -> Result<Self, IllegalTurn> {
        if !is_legal_run(self, turn) {
            self.check(turn)?;
        }
        Ok(self.play_unchecked(turn))
    }

    /// The board after the first step of a turn, or after both, for a program that draws it.
    ///
    /// A facing that the step leaves open is the one that the rules set. The side to play and the
    /// counters stay as they are, unless the steps score and so finish the game.
    ///
    /// # Errors
    ///
    /// The first rule that the steps break.
    pub fn preview(&self, steps: &[Step]) -> Result<Self, IllegalTurn> {
        let turn = match *steps {
            [first] => self.begin(first)?.so_far,
            _ => self.resolve(steps)?,
        };
        Ok(if turn.is_goal() { self.play_unchecked(turn) } else { self.part_way(turn) })
    }

    fn check(&self, turn: Turn) -> Result<(), IllegalTurn> {
        require(self.resolve(&turn.steps())? == turn, IllegalTurn::OtherPosition)
    }
}

/// Passes if a rule `holds`, and otherwise gives the `reason`.
fn require(holds: bool, reason: IllegalTurn) -> Result<(), IllegalTurn> {
    if holds { Ok(()) } else { Err(reason) }
}
