//! Parses a turn, in every accepted spelling.

use smallvec::SmallVec;
use taka_movegen::{Color, Facing, Spot, Square, Step};

use super::error::{Mistake, SyntaxError};
use super::typography::plain;

/// The goalie's home off the board.
const CIRCLE: u8 = b'o';

pub(super) fn steps(text: &str) -> Result<SmallVec<[Step; 2]>, SyntaxError> {
    Cursor(plain(text).as_bytes()).steps().map_err(|mistake| SyntaxError::new(text, mistake))
}

/// Whether `text` begins as a turn does, whatever follows.
pub(crate) fn starts_with_step(text: &str) -> bool {
    Cursor(plain(text).as_bytes()).step().is_ok()
}

/// The text that is still to be read. It gives every letter in lower case.
struct Cursor<'text>(&'text [u8]);

impl Cursor<'_> {
    fn steps(&mut self) -> Result<SmallVec<[Step; 2]>, Mistake> {
        let mut steps = SmallVec::new();
        loop {
            self.skip_spaces();
            if !steps.is_empty() && self.peek().is_none() {
                return Err(Mistake::NoSecondStep);
            }
            steps.push(self.step()?);
            self.skip_spaces();
            match self.take() {
                None => return Ok(steps),
                Some(b',') => {}
                Some(b'#') => return Err(Mistake::NotAShot),
                Some(b':') => return Err(Mistake::StrayFacing),
                Some(_) => return Err(Mistake::Leftover),
            }
        }
    }

    fn step(&mut self) -> Result<Step, Mistake> {
        if self.eat(CIRCLE) {
            return self.step_from_circle();
        }
        let from = self.spot(Mistake::NoPiece)?;
        Ok(match self.take() {
            Some(b'-') if self.eat(CIRCLE) => Step::Return { from },
            Some(b'-') => self.move_or_dribble(from)?,
            Some(b'~') => Step::Dribble { from, to: self.target()?, facing: self.facing()? },
            Some(b'>') => Step::Pass { from, to: self.target()?, facing: self.any_facing()? },
            Some(b'*') => Step::Kick { from, to: self.target()?, goal: self.eat(b'#') },
            Some(b'<') if self.eat(b'-') => self.collect(from)?,
            Some(b'x') => Step::Tackle { from, to: self.target()? },
            Some(b':') => Step::Face { at: from, facing: self.facing_letter()? },
            Some(b'@') => self.activation(from)?,
            Some(b'^') => Step::Return { from },
            _ => return Err(Mistake::NoOperator),
        })
    }

    fn step_from_circle(&mut self) -> Result<Step, Mistake> {
        match self.take() {
            Some(b'@') => Ok(Step::Activate { goalie: None, to: self.target()? }),
            Some(letter) if letter.is_ascii_alphabetic() || !letter.is_ascii() => {
                Err(Mistake::NoPiece)
            }
            _ => Err(Mistake::CircleActs),
        }
    }

    fn move_or_dribble(&mut self, from: Spot) -> Result<Step, Mistake> {
        let to = self.target()?;
        Ok(match self.any_facing()? {
            Some(facing) => Step::Dribble { from, to, facing },
            None => Step::Move { from, to },
        })
    }

    fn collect(&mut self, from: Spot) -> Result<Step, Mistake> {
        Ok(Step::Collect { from, to: self.target()?, facing: self.facing()? })
    }

    fn activation(&mut self, piece: Spot) -> Result<Step, Mistake> {
        let Spot::Goalie(color) = piece else { return Err(Mistake::NotAGoalie) };
        Ok(Step::Activate { goalie: Some(color), to: self.target()? })
    }

    fn target(&mut self) -> Result<Spot, Mistake> {
        self.spot(Mistake::NoTarget)
    }

    fn spot(&mut self, otherwise: Mistake) -> Result<Spot, Mistake> {
        match (self.take(), self.take()) {
            (Some(b'g'), Some(b'w')) => Ok(Spot::Goalie(Color::White)),
            (Some(b'g'), Some(b'b')) => Ok(Spot::Goalie(Color::Black)),
            (Some(column @ b'a'..=b'j'), Some(digit @ b'0'..=b'9')) => {
                let square = self.row(digit).and_then(|row| Square::new(column - b'a', row - 1));
                square.map(Spot::Square).ok_or(Mistake::NoSuchRow)
            }
            _ => Err(otherwise),
        }
    }

    /// The number, from 1, that starts with `first_digit`.
    fn row(&mut self, first_digit: u8) -> Option<u8> {
        let mut row = Some(first_digit - b'0').filter(|&digit| digit > 0)?;
        while let Some(digit @ b'0'..=b'9') = self.peek() {
            self.take();
            row = row.checked_mul(10)?.checked_add(digit - b'0')?;
        }
        Some(row)
    }

    fn facing(&mut self) -> Result<Facing, Mistake> {
        self.any_facing()?.ok_or(Mistake::NoFacing)
    }

    fn any_facing(&mut self) -> Result<Option<Facing>, Mistake> {
        self.eat(b':').then(|| self.facing_letter()).transpose()
    }

    fn facing_letter(&mut self) -> Result<Facing, Mistake> {
        self.take().map(char::from).and_then(Facing::from_letter).ok_or(Mistake::NoFacing)
    }

    fn skip_spaces(&mut self) {
        while self.peek().is_some_and(|byte| byte == b' ') {
            self.take();
        }
    }

    fn eat(&mut self, wanted: u8) -> bool {
        let found = self.peek() == Some(wanted);
        if found {
            self.take();
        }
        found
    }

    fn peek(&self) -> Option<u8> {
        self.0.first().map(u8::to_ascii_lowercase)
    }

    fn take(&mut self) -> Option<u8> {
        self.0.split_off_first().map(u8::to_ascii_lowercase)
    }
}
