//! Follows a game's turns, to tell which token belongs to the next game.

use crate::archive::read::lexer::Token;

/// What has been seen of a game's turns.
pub(super) struct Progress {
    has_tags: bool,
    stage: Stage,
    depth: usize,
    /// 0 before any number.
    move_number: u32,
    is_in_gap: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The game, or the variation that has just opened, has no turn yet.
    BeforeTurns,
    Playing,
    Scored,
    ResultGiven,
}

impl Progress {
    pub(super) fn new(has_tags: bool) -> Self {
        Self { has_tags, stage: Stage::BeforeTurns, depth: 0, move_number: 0, is_in_gap: false }
    }

    /// Whether nothing but filler has come since a blank line.
    pub(super) fn is_in_gap(&self) -> bool {
        self.is_in_gap
    }

    pub(super) fn note(&mut self, token: &Token<'_>) {
        self.is_in_gap = token.is_blank_line() || self.is_in_gap && token.is_filler();
        match token {
            Token::Turn(turn) if self.depth == 0 && turn.claims_goal() => {
                self.stage = Stage::Scored;
            }
            Token::Turn(_) | Token::Bad(_) | Token::Prose(_) => self.stage = Stage::Playing,
            Token::Number { value, .. } if self.depth == 0 => self.move_number = *value,
            Token::OpenVariation => (self.depth, self.stage) = (self.depth + 1, Stage::BeforeTurns),
            Token::CloseVariation => {
                (self.depth, self.stage) = (self.depth.saturating_sub(1), Stage::Playing);
            }
            Token::Result(_) if self.depth == 0 => self.stage = Stage::ResultGiven,
            _ => {}
        }
    }

    pub(super) fn is_ended_by(&self, token: &Token<'_>, is_at_margin: bool) -> bool {
        match self.stage {
            _ if token.is_tag() => true,
            Stage::BeforeTurns => false,
            Stage::ResultGiven => !token.is_filler(),
            Stage::Scored => token.is_first_number(),
            // Without tags, a line that counts from 1 again is all that tells games apart.
            Stage::Playing => {
                let counts_again = token.is_first_number() && self.move_number > 1;
                counts_again && !self.has_tags && self.depth == 0 && is_at_margin
            }
        }
    }

    /// A blank line alone ends nothing, since text may be spaced in any way.
    pub(super) fn is_ended_across_gap_by(&self, token: &Token<'_>, is_at_margin: bool) -> bool {
        let is_bare_list = !self.has_tags && self.move_number == 0 && self.depth == 0;
        let starts_afresh = match token {
            Token::Bad(_) => true,
            Token::Number { .. } => token.is_first_number() || self.stage == Stage::Scored,
            Token::Turn(_) => is_bare_list || self.stage == Stage::Scored,
            _ => false,
        };
        self.is_ended_by(token, is_at_margin) || starts_afresh && self.stage != Stage::BeforeTurns
    }
}
