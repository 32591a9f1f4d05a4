//! The one form in which games are written.

use std::fmt::{self, Display, Formatter, Write};

use super::annotation::{Comment, Mark};
use super::record::{GameRecord, Line, Ply, RecordedTurn};

impl Display for GameRecord {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (name, value) in self.tags.iter() {
            write_tag(name, value, f)?;
        }
        f.write_char('\n')?;
        let mut page = Page { f, owed: Gap::None };
        page.main_line(&self.line, self.first_ply())?;
        f.write_char('\n')
    }
}

fn write_tag(name: &str, value: &str, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "[{name} \"")?;
    for character in value.chars() {
        if matches!(character, '"' | '\\') {
            f.write_char('\\')?;
        }
        f.write_char(character)?;
    }
    f.write_str("\"]\n")
}

/// What must come between the last word and the next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    None,
    Space,
    LineBreak,
}

struct Page<'a, 'b> {
    f: &'a mut Formatter<'b>,
    owed: Gap,
}

impl Page<'_, '_> {
    fn main_line(&mut self, line: &Line, first: Ply) -> fmt::Result {
        self.comments(&line.comments)?;
        for (ply, turn, is_numbered) in numbered(line, first) {
            if ply.is_whites() {
                self.end_line()?;
            }
            self.turn(turn, ply, is_numbered)?;
        }
        self.end_line()
    }

    fn variation(&mut self, line: &Line, first: Ply) -> fmt::Result {
        self.word("(")?;
        self.owed = Gap::None;
        self.comments(&line.comments)?;
        for (ply, turn, is_numbered) in numbered(line, first) {
            self.turn(turn, ply, is_numbered)?;
        }
        self.suffix(")")
    }

    fn turn(&mut self, turn: &RecordedTurn, ply: Ply, is_numbered: bool) -> fmt::Result {
        if is_numbered {
            let dots = if ply.is_whites() { "." } else { "..." };
            self.word(format_args!("{}{dots}", ply.move_number()))?;
        }
        self.word(&turn.turn)?;
        for (index, mark) in turn.marks.iter().enumerate() {
            let hugs_the_turn = index == 0 && !matches!(mark, Mark::Numbered(_));
            if hugs_the_turn { self.suffix(mark) } else { self.word(mark) }?;
        }
        self.comments(&turn.comments)?;
        turn.variations.iter().try_for_each(|line| self.variation(line, ply))
    }

    fn comments(&mut self, comments: &[Comment]) -> fmt::Result {
        for text in comments.iter().map(Comment::as_str) {
            // Braces cannot be escaped, but a comment to the end of the line may hold them.
            if text.contains(['{', '}']) {
                self.word(format_args!("; {text}"))?;
                self.owed = Gap::LineBreak;
            } else {
                self.word(format_args!("{{{text}}}"))?;
            }
        }
        Ok(())
    }

    fn word(&mut self, word: impl Display) -> fmt::Result {
        if self.owed == Gap::Space {
            self.f.write_char(' ')?;
        }
        self.suffix(word)
    }

    /// Writes with no space in front.
    fn suffix(&mut self, text: impl Display) -> fmt::Result {
        if self.owed == Gap::LineBreak {
            self.end_line()?;
        }
        self.owed = Gap::Space;
        write!(self.f, "{text}")
    }

    fn end_line(&mut self) -> fmt::Result {
        let is_open = std::mem::replace(&mut self.owed, Gap::None) != Gap::None;
        if is_open { self.f.write_char('\n') } else { Ok(()) }
    }
}

/// Each turn with whether its number is shown: Black's is only where White's is not close by.
fn numbered(line: &Line, first: Ply) -> impl Iterator<Item = (Ply, &RecordedTurn, bool)> {
    line.turns.iter().enumerate().map(move |(index, turn)| {
        let ply = first.after(index);
        let stands_alone = index == 0 || !line.turns[index - 1].variations.is_empty();
        (ply, turn, ply.is_whites() || stands_alone)
    })
}
