//! Sets a position up piece by piece.

use std::collections::BTreeMap;

use super::{Position, Setup};
use crate::board::{Ball, Bitboard, ByColor, Color, Facing, Piece, Role, Square};
use crate::rules::Rules;
use crate::text::{PositionError, validate};

/// A position in the making. It may break the rules of the board until [`build`](Self::build)
/// checks it. The default is an empty board with White to play move 1 under the standard rules.
///
/// ```
/// use taka_movegen::{Color, Facing, Piece, PositionBuilder, PositionError, Role};
///
/// let striker = "e11".parse()?;
/// let mut builder = PositionBuilder::default();
/// builder.ball(striker, Some(Facing::South));
/// assert_eq!(builder.build(), Err(PositionError::LooseBallFaces(striker)));
///
/// builder.piece(striker, Piece { color: Color::White, role: Role::Field });
/// assert!(builder.build()?.has_goal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PositionBuilder {
    pieces: ByColor<Bitboard>,
    /// Those of the pieces that are goalies.
    goalies: Bitboard,
    balls: BTreeMap<Square, Option<Facing>>,
    side_to_play: Color,
    quiet_turns: u32,
    move_number: u32,
    rules: Rules,
}

impl PositionBuilder {
    /// Stands a piece on a square, in place of any that is there. A goalie that is on no square
    /// is in its circle.
    pub fn piece(&mut self, square: Square, piece: Piece) -> &mut Self {
        self.remove_piece(square);
        self.pieces[piece.color].insert(square);
        if piece.role == Role::Goalie {
            self.goalies.insert(square);
        }
        self
    }

    /// Puts a ball on a square, with its carrier's facing or with `None` if it is loose.
    pub fn ball(&mut self, square: Square, facing: Option<Facing>) -> &mut Self {
        self.balls.insert(square, facing);
        self
    }

    /// Takes any piece and any ball off a square.
    pub fn clear(&mut self, square: Square) -> &mut Self {
        self.remove_piece(square);
        self.balls.remove(&square);
        self
    }

    fn remove_piece(&mut self, square: Square) {
        for set in [&mut self.pieces.white, &mut self.pieces.black, &mut self.goalies] {
            *set -= Bitboard::from(square);
        }
    }

    /// Sets whose turn it is.
    pub fn side_to_play(&mut self, color: Color) -> &mut Self {
        self.side_to_play = color;
        self
    }

    /// Sets the count towards the 50-turn draw.
    pub fn quiet_turns(&mut self, turns: u32) -> &mut Self {
        self.quiet_turns = turns;
        self
    }

    /// Sets the number of the move, which starts at 1.
    pub fn move_number(&mut self, number: u32) -> &mut Self {
        self.move_number = number;
        self
    }

    /// Sets the rule set.
    pub fn rules(&mut self, rules: Rules) -> &mut Self {
        self.rules = rules;
        self
    }

    /// The position, checked just as a position string is.
    ///
    /// # Errors
    ///
    /// The first rule of the board that it breaks.
    pub fn build(&self) -> Result<Position, PositionError> {
        let mut balls = self.balls.iter().map(|(&square, &facing)| Ball::new(square, facing));
        let mut setup = Setup {
            pieces: self.pieces,
            goalies: ByColor::default(),
            first_ball: balls.next().ok_or(PositionError::NoBall)?,
            second_ball: balls.next(),
            side_to_play: self.side_to_play,
            quiet_turns: self.quiet_turns,
            move_number: self.move_number,
            rules: self.rules,
        };
        if balls.next().is_some() {
            return Err(PositionError::TooManyBalls);
        }
        if self.move_number == 0 {
            return Err(PositionError::MoveNumber(self.move_number.to_string()));
        }
        for color in Color::ALL {
            let mut goalies = (self.pieces[color] & self.goalies).into_iter();
            setup.goalies[color] = goalies.next();
            if goalies.next().is_some() {
                return Err(PositionError::TooManyGoalies(color));
            }
        }
        validate(&setup).map(|()| Position::from_setup(&setup))
    }
}

impl Default for PositionBuilder {
    fn default() -> Self {
        Self {
            pieces: ByColor::default(),
            goalies: Bitboard::EMPTY,
            balls: BTreeMap::new(),
            side_to_play: Color::White,
            quiet_turns: 0,
            move_number: 1,
            rules: Rules::STANDARD,
        }
    }
}

impl From<&Position> for PositionBuilder {
    fn from(position: &Position) -> Self {
        Self {
            pieces: ByColor::from_fn(|color| position.occupied_by(color)),
            goalies: Color::ALL.into_iter().filter_map(|color| position.goalie(color)).collect(),
            balls: position.balls().map(|ball| (ball.square(), ball.facing())).collect(),
            side_to_play: position.side_to_play(),
            quiet_turns: position.quiet_turns,
            move_number: position.move_number,
            rules: position.rules(),
        }
    }
}
