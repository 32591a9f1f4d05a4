//! From text to steps, in every accepted spelling.

use std::str::Chars;

use smallvec::SmallVec;
use taka_movegen::{Color, Facing, Spot, Square, Step};

use super::error::{Mistake, SyntaxError};

/// The goalie's home off the board.
const CIRCLE: char = 'o';

pub(super) fn steps(text: &str) -> Result<SmallVec<[Step; 2]>, SyntaxError> {
    Cursor(text.chars()).steps().map_err(|mistake| SyntaxError::new(text, mistake))
}

/// Whether `character` is a hyphen, or what a word processor makes of one.
pub(crate) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// Undoes capitals and typography, so that the grammar meets one spelling of each symbol.
#[inline]
fn plain(character: char) -> char {
    match character {
        _ if character.is_ascii() => character.to_ascii_lowercase(),
        _ if is_dash(character) => '-',
        '×' => 'x',
        other => other,
    }
}

struct Cursor<'text>(Chars<'text>);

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
                Some(',') => {}
                Some('#') => return Err(Mistake::NotAShot),
                Some(':') => return Err(Mistake::StrayFacing),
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
            Some('-') if self.eat(CIRCLE) => Step::Return { from },
            Some('-') => self.move_or_dribble(from)?,
            Some('~') => Step::Dribble { from, to: self.target()?, facing: self.facing()? },
            Some('>') => Step::Pass { from, to: self.target()?, facing: self.any_facing()? },
            Some('*') => Step::Kick { from, to: self.target()?, goal: self.eat('#') },
            Some('<') if self.eat('-') => self.collect(from)?,
            Some('←') => self.collect(from)?,
            Some('x') => Step::Tackle { from, to: self.target()? },
            Some(':') => Step::Face { at: from, facing: self.facing_letter()? },
            Some('@') => self.activation(from)?,
            Some('^') => Step::Return { from },
            _ => return Err(Mistake::NoOperator),
        })
    }

    fn step_from_circle(&mut self) -> Result<Step, Mistake> {
        match self.take() {
            Some('@') => Ok(Step::Activate { goalie: None, to: self.target()? }),
            Some(letter) if letter.is_alphabetic() => Err(Mistake::NoPiece),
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
            (Some('g'), Some('w')) => Ok(Spot::Goalie(Color::White)),
            (Some('g'), Some('b')) => Ok(Spot::Goalie(Color::Black)),
            (Some(column @ 'a'..='j'), Some(digit @ '0'..='9')) => {
                let square =
                    self.row(digit).and_then(|row| Square::new(column as u8 - b'a', row - 1));
                square.map(Spot::Square).ok_or(Mistake::NoSuchRow)
            }
            _ => Err(otherwise),
        }
    }

    /// The number, from 1, that starts with `first_digit`.
    fn row(&mut self, first_digit: char) -> Option<u8> {
        let mut row = Some(first_digit as u8 - b'0').filter(|&digit| digit > 0)?;
        while let Some(digit @ '0'..='9') = self.peek() {
            self.take();
            row = row.checked_mul(10)?.checked_add(digit as u8 - b'0')?;
        }
        Some(row)
    }

    fn facing(&mut self) -> Result<Facing, Mistake> {
        self.any_facing()?.ok_or(Mistake::NoFacing)
    }

    fn any_facing(&mut self) -> Result<Option<Facing>, Mistake> {
        self.eat(':').then(|| self.facing_letter()).transpose()
    }

    fn facing_letter(&mut self) -> Result<Facing, Mistake> {
        self.take().and_then(Facing::from_letter).ok_or(Mistake::NoFacing)
    }

    #[inline]
    fn skip_spaces(&mut self) {
        while self.peek().is_some_and(char::is_whitespace) {
            self.take();
        }
    }

    #[inline]
    fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        if found {
            self.take();
        }
        found
    }

    #[inline]
    fn peek(&self) -> Option<char> {
        self.0.clone().next().map(plain)
    }

    #[inline]
    fn take(&mut self) -> Option<char> {
        self.0.next().map(plain)
    }
}
