//! The parser: builds a record from the tokens of one game.

mod direct;
mod tree;

pub(super) use self::direct::play;
use self::tree::Tree;
use super::entry::Source;
use super::lexer::{Lexer, Token, asides, holds_turn, tag_value};
use super::lines::unwrapped;
use super::locator::Locator;
use super::lost_signs::LOST;
use super::splitter::Ending;
use super::tag_values;
use crate::archive::fault::Cause;
use crate::archive::tags::Repeat;
use crate::archive::{Comment, Fault, GameRecord, GameResult, MAX_PARTS, Place, Tags};
use crate::tmn::excerpt;

pub(super) struct Built {
    /// As far as it could be read.
    pub(super) record: GameRecord,
    /// The first one.
    pub(super) fault: Option<Fault>,
    pub(super) warnings: Vec<Fault>,
}

pub(super) fn build(source: &Source) -> Built {
    let mut builder = Builder::new(source);
    let fault = builder.read_head().and_then(|()| builder.read_body()).err();
    if let Some(cause_of_all) = fault_of_text(source) {
        return Built {
            record: builder.tree.record,
            fault: Some(cause_of_all),
            warnings: Vec::new(),
        };
    }
    builder.warn_of_source();
    Built { record: builder.tree.record, fault, warnings: builder.warnings }
}

/// What is wrong with a game's text as a whole, which makes any other message a distraction.
fn fault_of_text(source: &Source) -> Option<Fault> {
    if source.is_too_long {
        return Some(Fault::new(None, Cause::TooLong));
    }
    let (offset, encoding) = source.undecodable?;
    let place = Locator::new(&source.text, source.place).place(offset);
    Some(Fault::new(Some(place), Cause::Undecodable(encoding)))
}

/// Reads the turns only if they may hold the result, which a closing word can give.
pub(super) fn build_tags(source: &Source) -> Tags {
    let mut builder = Builder::new(source);
    if builder.read_head().is_ok() && builder.tree.record.result() == GameResult::Unfinished {
        // A bad game has its tags too.
        _ = builder.read_body();
    }
    builder.tree.record.tags
}

struct Builder<'a> {
    source: &'a Source,
    lexer: Lexer<'a>,
    locator: Locator<'a>,
    tree: Tree,
    warnings: Vec<Fault>,
    parts: usize,
    has_title: bool,
}

impl<'a> Builder<'a> {
    fn new(source: &'a Source) -> Self {
        Self {
            source,
            lexer: Lexer::of_whole(&source.text, source.context),
            locator: Locator::new(&source.text, source.place),
            tree: Tree::default(),
            warnings: Vec::new(),
            parts: 0,
            has_title: false,
        }
    }

    /// Goes on after a bad tag, so that a bad game has its other tags.
    fn read_head(&mut self) -> Result<(), Fault> {
        let mut first_fault = Ok(());
        while self.lexer.end() < self.source.head_length
            && self.parts <= MAX_PARTS
            && let Some(token) = self.lexer.next_token()
        {
            let added = self.add_to_head(token);
            first_fault = first_fault.and_then(|()| added.map_err(|cause| self.fault(cause)));
        }
        let rules = self.source.settings.rules;
        first_fault.and(tag_values::tidy(&mut self.tree.record, rules, &mut self.warnings))
    }

    fn read_body(&mut self) -> Result<(), Fault> {
        self.tree.begin_turns();
        while let Some(token) = self.lexer.next_token() {
            if let Err(cause) = self.add_to_body(token) {
                return Err(self.fault(cause).at_move(self.tree.next_ply().move_number()));
            }
        }
        self.tree.end_turns()?;
        let GameRecord { tags, line, .. } = &self.tree.record;
        tag_values::check_ply_count(tags, line.turns.len())
    }

    #[inline]
    fn add_to_head(&mut self, token: Token<'a>) -> Result<(), Cause> {
        match token {
            Token::Tag { name, value } => self.add_tag(name, value),
            Token::Prose(_) => self.skip_title(),
            Token::BadTag(cause) | Token::Bad(cause) => self.count_part().and(Err(*cause)),
            other => self.add_filler(&other),
        }
    }

    #[inline(always)]
    fn add_to_body(&mut self, token: Token<'a>) -> Result<(), Cause> {
        match token {
            Token::Turn(turn) => {
                let has_lost_sign =
                    !self.locator.is_ascii() && self.lexer.token_text().contains(LOST);
                let place = self.place();
                self.tree.add_turn(turn, place, has_lost_sign);
            }
            Token::Comment(text) => return self.add_braced_comment(text),
            Token::Number { is_blacks: false, .. } => return Ok(()),
            Token::Number { value, .. } => {
                self.tree.cite_black(value);
                return Ok(());
            }
            Token::Mark(mark) => self.tree.add_mark(mark)?,
            Token::OpenVariation => {
                let place = self.place();
                self.tree.open_variation(place)?;
            }
            Token::CloseVariation => return self.tree.close_variation(),
            Token::Result(result) => self.tree.add_result(result)?,
            Token::Prose(error) => return Err((*error).into()),
            Token::Tag { .. } => return Err(Cause::BadTag),
            Token::BadTag(cause) | Token::Bad(cause) => return Err(*cause),
            other => return self.add_filler(&other),
        }
        self.count_part()
    }

    fn add_filler(&mut self, token: &Token<'a>) -> Result<(), Cause> {
        match *token {
            Token::Comment(text) => self.add_braced_comment(text),
            Token::LineComment(text) => {
                if holds_turn(text) {
                    self.warn(Cause::TurnInLineComment);
                }
                self.add_comment(text)
            }
            Token::Escape if holds_turn(self.lexer.token_text()) => {
                self.warn(Cause::TurnInEscape);
                self.count_part()
            }
            _ => Ok(()),
        }
    }

    fn add_tag(&mut self, name: &str, written: &str) -> Result<(), Cause> {
        const PUNCTUATION: usize = "[ \"\"]".len();
        let text = self.lexer.token_text();
        if text.len() > name.len() + written.len() + PUNCTUATION {
            asides(text).into_iter().try_for_each(|aside| self.add_comment(aside))?;
        }
        let (value, place) = (tag_value(written, self.lexer.is_quoted()), self.place());
        self.count_part()?;
        match self.tree.record.tags.add(name, &value, place) {
            Some(Repeat::Differs) => return Err(Cause::DoubledTag(excerpt(name))),
            Some(Repeat::Agrees) => self.warn(Cause::RepeatedTag(excerpt(name))),
            None => {}
        }
        Ok(())
    }

    fn skip_title(&mut self) -> Result<(), Cause> {
        if holds_turn(self.lexer.token_text()) {
            self.warn(Cause::TurnInTitle);
        } else if !std::mem::replace(&mut self.has_title, true) {
            self.warn(Cause::Title);
        }
        self.count_part()
    }

    #[inline]
    fn add_braced_comment(&mut self, text: &str) -> Result<(), Cause> {
        if memchr::memchr(b'{', text.as_bytes()).is_some() {
            self.warn(Cause::BraceInComment);
        }
        self.add_comment(text)
    }

    #[inline]
    fn add_comment(&mut self, text: &str) -> Result<(), Cause> {
        if self.source.settings.drops_comments {
            return self.count_part();
        }
        self.tree.add_comment(if self.lexer.is_quoted() {
            Comment::new(&unwrapped(text, true))
        } else {
            Comment::new(text)
        });
        self.count_part()
    }

    #[inline]
    fn count_part(&mut self) -> Result<(), Cause> {
        self.parts += 1;
        if self.parts > MAX_PARTS { Err(Cause::TooManyParts) } else { Ok(()) }
    }

    /// Adds the warnings that are about the game's text as a whole.
    fn warn_of_source(&mut self) {
        let Source { text, place, .. } = self.source;
        if !self.locator.is_ascii()
            && let Some(offset) = text.find(LOST)
        {
            let place = Locator::new(text, *place).place(offset);
            self.warnings.insert(0, Fault::new(Some(place), Cause::LostCharacter));
        }
        if self.source.ending == Ending::RepeatedTag {
            self.warnings.push(Fault::new(None, Cause::SplitByTag));
        }
        if self.source.precedes_ignored_tail {
            self.warnings.push(Fault::new(Some(self.locator.place(text.len())), Cause::GzipTail));
        }
    }

    /// Of the last token.
    #[inline]
    fn place(&mut self) -> Place {
        self.locator.place(self.lexer.start())
    }

    fn fault(&mut self, cause: Cause) -> Fault {
        Fault::new(Some(self.place()), cause)
    }

    #[cold]
    fn warn(&mut self, cause: Cause) {
        let warning = self.fault(cause);
        self.warnings.push(warning);
    }
}
