//! Tells where one game ends and the next begins, which no one token is bound to mark.

use std::collections::VecDeque;
use std::io;

use super::Entry;
use super::builder::Builder;
use super::lexer::Lexer;
use super::token::{Kind, Token};

pub(super) struct Splitter<'a> {
    lexer: Lexer<'a>,
    /// Tokens that have been looked at, and given to no game yet.
    ahead: VecDeque<Token>,
    games: u64,
    rules: super::tag_values::RulesPolicy,
    /// A game that was refused for its length before its end came.
    abandoned: Option<Progress>,
}

impl<'a> Splitter<'a> {
    pub(super) fn new(lexer: Lexer<'a>, rules: super::tag_values::RulesPolicy) -> Self {
        Self { lexer, rules, ahead: VecDeque::new(), games: 0, abandoned: None }
    }

    pub(super) fn next_entry(&mut self) -> io::Result<Option<Entry>> {
        let entry = self.next_game();
        // What a failed read has cut short must not pass for a game.
        if self.ahead.is_empty() && !entry.as_ref().is_some_and(Entry::is_closed) {
            self.lexer.source.take_failure()?;
        }
        Ok(entry)
    }

    fn next_game(&mut self) -> Option<Entry> {
        if let Some(mut progress) = self.abandoned.take() {
            while self.next_in_body(&mut progress).is_some() {}
        }
        while self.peek(0)?.is_blank_line() {
            self.ahead.pop_front();
        }
        self.games += 1;
        let mut builder = Builder::new(self.games, self.ahead.front()?);
        let mut progress = self.read_head(&mut builder);
        while !builder.is_too_long() {
            let Some(token) = self.next_in_body(&mut progress) else { break };
            builder.add(token);
        }
        self.abandoned = builder.is_too_long().then_some(progress);
        builder.finish(self.lexer.source.keeps_offsets())
    }

    /// Reads up to the last tag, and the blank line after it, which does not close the game.
    fn read_head(&mut self, builder: &mut Builder) -> Progress {
        let length = self.head_length();
        let has_tags = self.ahead.range(..length).any(Token::is_tag);
        self.ahead.drain(..length).for_each(|token| builder.add_to_head(token));
        if self.peek(0).is_some_and(Token::is_blank_line) {
            self.ahead.drain(..1).for_each(|token| builder.add_to_head(token));
        }
        builder.end_head(self.rules);
        Progress { has_tags, ..Progress::default() }
    }

    /// How many tokens stand above the turns. A game may have no turns, so a run of tags is two
    /// games' if a name comes twice.
    fn head_length(&mut self) -> usize {
        let mut head = Head::default();
        let start = self.ahead.front().map_or(0, |first| first.bytes.start);
        for index in 0.. {
            let Some(token) = self.peek(index) else { break };
            if let Some(length) = head.length_if_ended_by(token, index) {
                return length;
            }
            if token.is_too_far_from(start) {
                return index + 1;
            }
        }
        head.length
    }

    /// The game's next token, unless the game has ended.
    fn next_in_body(&mut self, progress: &mut Progress) -> Option<Token> {
        if let Some(left) = &mut progress.tokens_left {
            *left = left.checked_sub(1)?;
            return self.ahead.pop_front();
        }
        let token = self.ahead.pop_front().or_else(|| self.lexer.next_token())?;
        if token.is_blank_line() && !progress.is_in_gap {
            progress.is_in_gap = true;
            let gap = self.filler_length(token.bytes.start);
            if self.ahead.get(gap).is_some_and(|next| progress.is_ended_across_gap_by(next)) {
                // Only the comments that touch the next game are that game's.
                let last_blank = self.ahead.range(..gap).rposition(Token::is_blank_line);
                progress.tokens_left = Some(last_blank.map_or(0, |index| index + 1));
            }
        } else if progress.is_ended_by(&token) {
            self.ahead.push_front(token);
            return None;
        }
        progress.note(&token);
        Some(token)
    }

    fn filler_length(&mut self, start: u64) -> usize {
        let mut index = 0;
        while self.peek(index).is_some_and(|next| next.is_filler() && !next.is_too_far_from(start))
        {
            index += 1;
        }
        index
    }

    fn peek(&mut self, index: usize) -> Option<&Token> {
        while self.ahead.len() <= index {
            self.ahead.push_back(self.lexer.next_token()?);
        }
        self.ahead.get(index)
    }
}

/// What has been seen of the tokens above a game's turns. Lengths count tokens.
#[derive(Default)]
struct Head {
    /// Up to the last tag.
    length: usize,
    /// Up to the last tag that a blank line follows.
    length_at_gap: usize,
    blank_lines: usize,
    tags: usize,
    first_name: String,
    known_names: u32,
}

impl Head {
    fn length_if_ended_by(&mut self, token: &Token, index: usize) -> Option<usize> {
        match &token.kind {
            Kind::Tag(tag) => {
                let starts_over = tag.name().eq_ignore_ascii_case(&self.first_name);
                if self.length_at_gap > 0 && (starts_over || self.known_names & tag.bit() != 0) {
                    return Some(self.length_at_gap);
                } else if starts_over && self.tags > 1 {
                    return Some(self.length);
                } else if self.tags == 0 {
                    tag.name().clone_into(&mut self.first_name);
                }
                self.known_names |= tag.bit();
            }
            Kind::BadTag if self.tags > 0 && self.blank_lines > 1 => return Some(self.length),
            Kind::BadTag => {}
            Kind::BlankLine => {
                self.length_at_gap = self.length;
                self.blank_lines += 1;
                return None;
            }
            Kind::Comment { .. } | Kind::Prose(_) => return None,
            // A title may stand above a game without tags too.
            Kind::Number { value: 1, .. } if self.tags == 0 => return Some(index),
            _ => return Some(self.length),
        }
        (self.length, self.tags, self.blank_lines) = (index + 1, self.tags + 1, 0);
        None
    }
}

/// What has been seen of a game's turns.
#[derive(Clone, Copy, Default)]
struct Progress {
    has_tags: bool,
    stage: Stage,
    depth: usize,
    /// 0 before any number.
    move_number: u64,
    /// Whether nothing but filler has come since a blank line.
    is_in_gap: bool,
    /// Known once the game's end is in sight.
    tokens_left: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    /// The game, or the variation that has just opened, has no turn yet.
    #[default]
    BeforeTurns,
    Playing,
    Scored,
    ResultGiven,
}

impl Progress {
    fn note(&mut self, token: &Token) {
        self.is_in_gap &= token.is_filler();
        match &token.kind {
            Kind::Turn(turn) if self.depth == 0 && turn.claims_goal() => self.stage = Stage::Scored,
            Kind::Turn(_) | Kind::Bad(_) | Kind::Prose(_) => self.stage = Stage::Playing,
            Kind::Number { value, .. } if self.depth == 0 => self.move_number = *value,
            Kind::OpenVariation => (self.depth, self.stage) = (self.depth + 1, Stage::BeforeTurns),
            Kind::CloseVariation => {
                (self.depth, self.stage) = (self.depth.saturating_sub(1), Stage::Playing);
            }
            Kind::Result(_) if self.depth == 0 => self.stage = Stage::ResultGiven,
            _ => {}
        }
    }

    fn is_ended_by(&self, token: &Token) -> bool {
        match self.stage {
            _ if token.is_tag() => true,
            Stage::BeforeTurns => false,
            Stage::ResultGiven => !token.is_filler(),
            Stage::Scored => is_first_number(token),
            // Without tags, a line that counts from 1 again is all that tells games apart.
            Stage::Playing => {
                let counts_again = is_first_number(token) && self.move_number > 1;
                counts_again && !self.has_tags && self.depth == 0 && token.place.column == 1
            }
        }
    }

    /// A blank line alone ends nothing, since text may be spaced in any way.
    fn is_ended_across_gap_by(&self, token: &Token) -> bool {
        let is_bare_list = !self.has_tags && self.move_number == 0 && self.depth == 0;
        let starts_afresh = match token.kind {
            Kind::Bad(_) => true,
            Kind::Number { .. } => is_first_number(token) || self.stage == Stage::Scored,
            Kind::Turn(_) => is_bare_list || self.stage == Stage::Scored,
            _ => false,
        };
        self.is_ended_by(token) || starts_afresh && self.stage != Stage::BeforeTurns
    }
}

fn is_first_number(token: &Token) -> bool {
    matches!(token.kind, Kind::Number { value: 1, is_blacks: false })
}
