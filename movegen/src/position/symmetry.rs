//! The two reflections of the board under which the rules stay the same.

use super::{Position, Setup};
use crate::board::{Ball, ByColor, Color, Facing, Square};

impl Position {
    /// The position with columns a and j, b and i, and so on, exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        self.reflected(Square::mirrored, Facing::mirrored, |color| color)
    }

    /// The position with the rows reversed, and White and Black in each other's places.
    #[must_use]
    pub fn colors_swapped(&self) -> Self {
        self.reflected(
            |square| square.seen_by(Color::Black),
            |facing| facing.seen_by(Color::Black),
            Color::opponent,
        )
    }

    fn reflected(
        &self,
        square: impl Fn(Square) -> Square + Copy,
        facing: impl Fn(Facing) -> Facing + Copy,
        color: impl Fn(Color) -> Color,
    ) -> Self {
        let setup = self.setup();
        let ball = |ball: Ball| Ball::new(square(ball.square()), ball.facing().map(facing));
        Self::from_setup(&Setup {
            pieces: ByColor::from_fn(|side| self.pieces(color(side)).map(square).collect()),
            goalies: ByColor::from_fn(|side| self.goalie(color(side)).map(square)),
            first_ball: ball(setup.first_ball),
            second_ball: setup.second_ball.map(ball),
            side_to_play: color(setup.side_to_play),
            ..setup
        })
    }

    /// The parts from which [`Self::from_setup`] makes this position.
    fn setup(&self) -> Setup {
        Setup {
            pieces: ByColor::from_fn(|color| *self.side(color)),
            goalies: ByColor::from_fn(|color| self.goalie(color)),
            first_ball: self.ball_slots()[0],
            second_ball: self.balls().nth(1),
            side_to_play: self.side_to_play(),
            quiet_turns: self.quiet_turns,
            move_number: self.move_number,
            rules: self.rules(),
        }
    }
}
