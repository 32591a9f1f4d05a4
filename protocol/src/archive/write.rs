//! Writes a record as canonical TMN.

use std::fmt::{self, Display, Formatter};

use memchr::memchr2;
use taka_movegen::Color;

use super::annotation::{Comment, Mark};
use super::record::{GameRecord, Line, Ply, RecordedTurn};

/// Room for most games.
const USUAL_BYTES: usize = 2 << 10;

impl GameRecord {
    /// Adds the text that it displays as to `out`, which is quicker than formatting it.
    pub fn write_to(&self, out: &mut Vec<u8>) {
        for (name, value) in self.tags.iter() {
            write_tag(name, value, out);
        }
        out.push(b'\n');
        Page { out, owed: Gap::None }.main_line(&self.line, self.first_ply());
        out.push(b'\n');
    }
}

impl Display for GameRecord {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut text = Vec::with_capacity(USUAL_BYTES);
        self.write_to(&mut text);
        f.write_str(str::from_utf8(&text).expect("a record is made of text"))
    }
}

fn write_tag(name: &str, value: &str, out: &mut Vec<u8>) {
    out.push(b'[');
    out.extend_from_slice(name.as_bytes());
    out.extend_from_slice(b" \"");
    let mut rest = value.as_bytes();
    while let Some(index) = memchr2(b'"', b'\\', rest) {
        out.extend_from_slice(&rest[..index]);
        out.extend_from_slice(&[b'\\', rest[index]]);
        rest = &rest[index + 1..];
    }
    out.extend_from_slice(rest);
    out.extend_from_slice(b"\"]\n");
}

/// What must come between the last word and the next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    None,
    Space,
    LineBreak,
}

struct Page<'a> {
    out: &'a mut Vec<u8>,
    owed: Gap,
}

impl Page<'_> {
    fn main_line(&mut self, line: &Line, first: Ply) {
        self.comments(&line.comments);
        for (ply, turn, is_numbered) in numbered(line, first) {
            if ply.player() == Color::White {
                self.end_line();
            }
            self.turn(turn, ply, is_numbered);
        }
        self.end_line();
    }

    fn variation(&mut self, line: &Line, first: Ply) {
        self.word().push(b'(');
        self.owed = Gap::None;
        self.comments(&line.comments);
        for (ply, turn, is_numbered) in numbered(line, first) {
            self.turn(turn, ply, is_numbered);
        }
        self.suffix().push(b')');
    }

    fn turn(&mut self, turn: &RecordedTurn, ply: Ply, is_numbered: bool) {
        if is_numbered {
            let out = self.word();
            out.extend_from_slice(itoa::Buffer::new().format(ply.move_number()).as_bytes());
            out.extend_from_slice(if ply.player() == Color::White { b"." } else { b"..." });
        }
        turn.turn.write_to(self.word());
        for (index, mark) in turn.marks.iter().enumerate() {
            let hugs_the_turn = index == 0 && !matches!(mark, Mark::Numbered(_));
            let out = if hugs_the_turn { self.suffix() } else { self.word() };
            out.extend_from_slice(mark.to_string().as_bytes());
        }
        self.comments(&turn.comments);
        for line in &turn.variations {
            self.variation(line, ply);
        }
    }

    fn comments(&mut self, comments: &[Comment]) {
        for text in comments.iter().map(|comment| comment.as_str().as_bytes()) {
            let out = self.word();
            // Braces cannot be escaped, but a comment to the end of the line may hold them.
            if memchr2(b'{', b'}', text).is_some() {
                out.extend_from_slice(b"; ");
                out.extend_from_slice(text);
                self.owed = Gap::LineBreak;
            } else {
                out.push(b'{');
                out.extend_from_slice(text);
                out.push(b'}');
            }
        }
    }

    /// Where the next word goes, after the gap that is owed.
    fn word(&mut self) -> &mut Vec<u8> {
        if self.owed == Gap::Space {
            self.out.push(b' ');
        }
        self.suffix()
    }

    /// Where text goes that has no space in front.
    fn suffix(&mut self) -> &mut Vec<u8> {
        if self.owed == Gap::LineBreak {
            self.end_line();
        }
        self.owed = Gap::Space;
        self.out
    }

    fn end_line(&mut self) {
        if std::mem::replace(&mut self.owed, Gap::None) != Gap::None {
            self.out.push(b'\n');
        }
    }
}

/// Each turn with whether its number is shown: Black's is only where White's is not close by.
fn numbered(line: &Line, first: Ply) -> impl Iterator<Item = (Ply, &RecordedTurn, bool)> {
    line.turns.iter().enumerate().map(move |(index, turn)| {
        let ply = first.after(index);
        let stands_alone = index == 0 || !line.turns[index - 1].variations.is_empty();
        (ply, turn, ply.player() == Color::White || stands_alone)
    })
}
