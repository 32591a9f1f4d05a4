//! A record while its turns and variations are being added.

use std::mem;

use crate::archive::fault::{Cause, Origin};
use crate::archive::record::{Ply, TurnOrigin, push_sparingly};
use crate::archive::{
    Comment, Fault, GameRecord, GameResult, Line, MAX_DEPTH, Mark, Place, RecordedTurn, tag,
};
use crate::tmn::WrittenTurn;

/// Room for most games, so that their turns are not moved as they come.
pub(super) const USUAL_TURNS: usize = 64;

/// The record's own `line` is the one that is being added to, be it a variation.
pub(super) struct Tree {
    pub(super) record: GameRecord,
    /// Of the line at hand.
    first_ply: Ply,
    /// The lines that open variations have interrupted, the game's own first.
    interrupted: Vec<Interrupted>,
}

struct Interrupted {
    line: Line,
    first_ply: Ply,
    /// Of the bracket that interrupts it.
    place: Place,
}

impl Default for Tree {
    fn default() -> Self {
        Self { record: GameRecord::default(), first_ply: Ply::FIRST, interrupted: Vec::new() }
    }
}

impl Tree {
    pub(super) fn begin_turns(&mut self) {
        self.first_ply = self.record.first_ply();
        self.record.line.turns.reserve(USUAL_TURNS);
    }

    pub(super) fn end_turns(&mut self) -> Result<(), Fault> {
        if let Some(open) = self.interrupted.last() {
            let fault = Fault::new(Some(open.place), Cause::UnclosedVariation);
            return Err(fault.at_move(self.first_ply.move_number()));
        }
        self.record.cited.take_if(|_| self.record.line.turns.is_empty());
        Ok(())
    }

    #[inline]
    pub(super) fn next_ply(&self) -> Ply {
        self.first_ply.after(self.record.line.turns.len())
    }

    #[inline(always)]
    pub(super) fn add_turn(&mut self, turn: WrittenTurn, place: Place, has_lost_sign: bool) {
        let player = Some(self.next_ply().player());
        let origin = Origin(TurnOrigin { place: Some(place), player, has_lost_sign });
        self.record.line.turns.push(RecordedTurn { origin, ..turn.into() });
    }

    pub(super) fn add_comment(&mut self, comment: Comment) {
        self.record.line.push_comment(comment);
    }

    pub(super) fn add_mark(&mut self, mark: Mark) -> Result<(), Cause> {
        self.last_turn("a mark")?.marks.push(mark);
        Ok(())
    }

    /// Takes note of a number such as `5...`, which matters only ahead of a game without a set-up.
    pub(super) fn cite_black(&mut self, move_number: u32) {
        let is_ahead = self.record.line.turns.is_empty() && self.interrupted.is_empty();
        if is_ahead && self.record.tags.get(tag::FEN).is_none() {
            self.first_ply = Ply::blacks(move_number);
            self.record.cited = Some(self.first_ply);
        }
    }

    pub(super) fn open_variation(&mut self, place: Place) -> Result<(), Cause> {
        self.last_turn("a variation")?;
        if self.interrupted.len() == MAX_DEPTH {
            return Err(Cause::TooDeep);
        }
        let replaced = self.next_ply().previous();
        let first_ply = mem::replace(&mut self.first_ply, replaced);
        self.interrupted.push(Interrupted {
            line: mem::take(&mut self.record.line),
            first_ply,
            place,
        });
        Ok(())
    }

    pub(super) fn close_variation(&mut self) -> Result<(), Cause> {
        let outer = self.interrupted.pop().ok_or(Cause::ClosesNothing(')'))?;
        let mut closed = mem::replace(&mut self.record.line, outer.line);
        closed.turns.shrink_to_fit();
        self.first_ply = outer.first_ply;
        push_sparingly(&mut self.last_turn("a variation")?.variations, closed);
        Ok(())
    }

    pub(super) fn add_result(&mut self, token: GameResult) -> Result<(), Cause> {
        match self.record.result() {
            // How a variation would have ended is something said about it.
            _ if !self.interrupted.is_empty() => self.add_comment(Comment::new(token.as_str())),
            GameResult::Unfinished => self.record.tags.set(tag::RESULT, token),
            tag if tag == token || token == GameResult::Unfinished => {}
            tag => return Err(Cause::TwoResults { tag, token }),
        }
        Ok(())
    }

    fn last_turn(&mut self, needed_by: &'static str) -> Result<&mut RecordedTurn, Cause> {
        self.record.line.turns.last_mut().ok_or(Cause::NeedsTurn(needed_by))
    }
}
