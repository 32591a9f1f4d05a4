//! From one game's tokens to its record.

use std::ops::Range;

use super::token::{Kind, Token};
use super::{Entry, tag_values};
use crate::archive::fault::{Cause, Origin};
use crate::archive::record::Ply;
use crate::archive::{
    Comment, Fault, GameRecord, GameResult, Line, MAX_DEPTH, Place, RecordedTurn, tag,
};
use crate::tmn::{TurnError, WrittenTurn};

/// Room for most games, so that their turns are not moved as they come.
const USUAL_TURNS: usize = 64;

pub(super) struct Builder {
    number: u64,
    place: Place,
    bytes: Range<u64>,
    record: GameRecord,
    first_ply: Ply,
    /// The variations that are open, outermost first.
    variations: Vec<Variation>,
    /// The first one. After it the tokens are only followed to the game's end.
    fault: Option<Fault>,
    warnings: Vec<Fault>,
    /// Comments and blank lines alone are no game.
    has_substance: bool,
    is_closed: bool,
    is_too_long: bool,
}

struct Variation {
    line: Line,
    first_ply: Ply,
    place: Place,
}

impl Builder {
    pub(super) fn new(number: u64, first: &Token) -> Self {
        let mut record = GameRecord::default();
        record.line.turns.reserve(USUAL_TURNS);
        Self {
            number,
            place: first.place,
            bytes: first.bytes.clone(),
            record,
            first_ply: Ply::FIRST,
            variations: Vec::new(),
            fault: None,
            warnings: Vec::new(),
            has_substance: false,
            is_closed: false,
            is_too_long: false,
        }
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.is_too_long
    }

    pub(super) fn add_to_head(&mut self, token: Token) {
        self.cover(&token);
        let place = Some(token.place);
        let cause = match token.kind {
            Kind::Tag(tag) => {
                self.record.tags.add(*tag).err().map(|tag| Cause::DoubledTag(tag.name().to_owned()))
            }
            Kind::BadTag => Some(Cause::BadTag),
            Kind::Comment { comment, is_braced } => {
                return self.add_comment(comment, is_braced, token.place);
            }
            Kind::Prose(_) => return self.warn_once(place, Cause::Title),
            _ => None,
        };
        self.check(cause.map_or(Ok(()), |cause| Err(Fault::new(place, cause))));
    }

    pub(super) fn end_head(&mut self, rules: tag_values::RulesPolicy) {
        let tidied = tag_values::tidy(&mut self.record, rules, &mut self.warnings);
        self.check(tidied);
        self.first_ply = self.record.first_ply();
    }

    pub(super) fn add(&mut self, token: Token) {
        self.cover(&token);
        self.is_closed = token.is_blank_line() || self.is_closed && token.is_filler();
        if self.fault.is_none()
            && let Err(cause) = self.add_to_body(token.kind, token.place)
        {
            let fault = Fault::new(Some(token.place), cause);
            self.fault = Some(fault.at_move(self.next_ply().move_number()));
        }
    }

    pub(super) fn finish(mut self, keeps_offsets: bool) -> Option<Entry> {
        if let Some(open) = self.variations.last() {
            let fault = Fault::new(Some(open.place), Cause::UnclosedVariation);
            self.check(Err(fault.at_move(open.first_ply.move_number())));
        }
        self.check(tag_values::check_ply_count(&self.record));
        self.record.cites_black &= !self.record.line.turns.is_empty();
        (self.has_substance || self.fault.is_some()).then(|| Entry {
            number: self.number,
            place: self.place,
            bytes: keeps_offsets.then_some(self.bytes),
            is_closed: self.is_closed,
            record: self.record,
            fault: self.fault,
            warnings: self.warnings,
        })
    }

    fn cover(&mut self, token: &Token) {
        self.has_substance |= !token.is_filler();
        self.bytes.end = token.bytes.end;
        if token.is_too_far_from(self.bytes.start) && !self.is_too_long {
            self.is_too_long = true;
            self.check(Err(Fault::new(None, Cause::TooLong)));
        }
    }

    fn add_to_body(&mut self, kind: Kind, place: Place) -> Result<(), Cause> {
        match kind {
            Kind::Turn(turn) => self.add_turn(turn, place),
            Kind::Comment { comment, is_braced } => self.add_comment(comment, is_braced, place),
            Kind::Number { is_blacks: true, .. } => self.cite_black(),
            Kind::Number { .. } | Kind::BlankLine => {}
            Kind::Mark(mark) => self.last_turn("a mark")?.marks.push(mark),
            Kind::OpenVariation => self.open_variation(place)?,
            Kind::CloseVariation => self.close_variation()?,
            Kind::Result(result) => self.add_result(result)?,
            Kind::Prose(error) => return Err(TurnError::Syntax(*error).into()),
            Kind::Tag(_) | Kind::BadTag => return Err(Cause::BadTag),
            Kind::Bad(cause) => return Err(*cause),
        }
        Ok(())
    }

    fn add_turn(&mut self, turn: WrittenTurn, place: Place) {
        self.line().turns.push(RecordedTurn { origin: Origin(Some(place)), ..turn.into() });
    }

    fn add_comment(&mut self, comment: Comment, is_braced: bool, place: Place) {
        if is_braced && comment.as_str().bytes().any(|byte| byte == b'{') {
            self.warn_once(Some(place), Cause::BraceInComment);
        }
        self.line().push_comment(comment);
    }

    fn cite_black(&mut self) {
        if self.record.line.turns.is_empty() && self.record.tags.get(tag::FEN).is_none() {
            self.record.cites_black = true;
            self.first_ply = self.record.first_ply();
        }
    }

    fn open_variation(&mut self, place: Place) -> Result<(), Cause> {
        self.last_turn("a variation")?;
        if self.variations.len() == MAX_DEPTH {
            return Err(Cause::TooDeep);
        }
        let first_ply = self.next_ply().previous();
        self.variations.push(Variation { line: Line::default(), first_ply, place });
        Ok(())
    }

    fn close_variation(&mut self) -> Result<(), Cause> {
        let closed = self.variations.pop().ok_or(Cause::ClosesNothing(')'))?;
        self.last_turn("a variation")?.variations.push(closed.line);
        Ok(())
    }

    fn add_result(&mut self, token: GameResult) -> Result<(), Cause> {
        match self.record.result() {
            // How a variation would have ended is something said about it.
            _ if !self.variations.is_empty() => {
                self.line().push_comment(Comment::new(token.as_str()));
            }
            GameResult::Unfinished => self.record.tags.set(tag::RESULT, token),
            tag if tag == token || token == GameResult::Unfinished => {}
            tag => return Err(Cause::TwoResults { tag, token }),
        }
        Ok(())
    }

    fn line(&mut self) -> &mut Line {
        self.variations.last_mut().map_or(&mut self.record.line, |open| &mut open.line)
    }

    fn last_turn(&mut self, needed_by: &'static str) -> Result<&mut RecordedTurn, Cause> {
        self.line().turns.last_mut().ok_or(Cause::NeedsTurn(needed_by))
    }

    fn next_ply(&self) -> Ply {
        match self.variations.last() {
            Some(open) => open.first_ply.after(open.line.turns.len()),
            None => self.first_ply.after(self.record.line.turns.len()),
        }
    }

    fn check(&mut self, checked: Result<(), Fault>) {
        self.fault = self.fault.take().or(checked.err());
    }

    fn warn_once(&mut self, place: Option<Place>, cause: Cause) {
        if !self.warnings.iter().any(|earlier| earlier.is_like(&cause)) {
            self.warnings.push(Fault::new(place, cause));
        }
    }
}
