//! Formats the rows of one game: each has a position and the turn that was played in it.

use std::io::Write;

use taka_movegen::{Color, Position, Rules, Score, Turn};
use taka_protocol::archive::{GameResult, Note};
use taka_protocol::tmn::WrittenTurn;

use super::{Format, ROW_BYTES};
use crate::archives::{Outline, csv};

const COLUMNS: &str = "game,ply,position,side,turn,cp,mate,result,source,termination,rules";

pub(super) fn header(format: Format) -> String {
    match format {
        Format::Csv => format!("{COLUMNS}\n"),
        Format::CsvWithBom => format!("\u{feff}{COLUMNS}\n"),
        Format::JsonLines => String::new(),
    }
}

/// The rows of one game, as text.
pub(crate) struct Rows {
    /// All of each row but its tail, one after another.
    heads: Vec<u8>,
    /// For each row, the hash of its position and where its head ends.
    index: Vec<(u64, usize)>,
    /// The end that all rows share. It holds a tag, which may be too long to keep for each.
    tail: Vec<u8>,
}

impl Rows {
    pub(super) fn new(read: Outline<'_>, notes: &[(usize, Note)], format: Format) -> Self {
        if format == Format::JsonLines {
            Self::spelt::<true>(read, notes)
        } else {
            Self::spelt::<false>(read, notes)
        }
    }

    fn spelt<const JSON: bool>(read: Outline<'_>, mut notes: &[(usize, Note)]) -> Self {
        let (turns, result) = (read.game.turns(), read.tags.result());
        let mut heads = Cells::<JSON>(Vec::with_capacity(turns.len() * ROW_BYTES));
        let plies = read.game.positions().iter().zip(turns).enumerate();
        let index = plies.map(|(ply, (position, &turn))| {
            let own;
            (own, notes) = notes.split_at(notes.iter().take_while(|note| note.0 == ply).count());
            heads.head(read.number, ply, position, turn, own, result);
            (position.hash(), heads.0.len())
        });
        let index = index.collect();
        let mut tail = Cells::<JSON>(Vec::new());
        tail.tail(read.termination(), read.game.rules());
        Self { heads: heads.0, index, tail: tail.0 }
    }

    /// Each row's head, after the hash of its position.
    pub(super) fn heads(&self) -> impl Iterator<Item = (u64, &[u8])> {
        let mut start = 0;
        self.index
            .iter()
            .map(move |&(hash, end)| (hash, &self.heads[std::mem::replace(&mut start, end)..end]))
    }

    pub(super) fn tail(&self) -> &[u8] {
        &self.tail
    }
}

/// Spells cells as JSON or as CSV. The choice is a constant so that no cell has to ask.
struct Cells<const JSON: bool>(Vec<u8>);

impl<const JSON: bool> Cells<JSON> {
    fn head(
        &mut self,
        game: u64,
        ply: usize,
        position: &Position,
        turn: Turn,
        notes: &[(usize, Note)],
        result: GameResult,
    ) {
        let mover = position.side_to_play();
        let turn = WrittenTurn::from(turn);
        let (cp, mate, source) = noted(notes);
        self.push(if JSON { "{\"game\":" } else { "" }).number(Some(game));
        self.column("ply").number(Some(ply));
        self.column("position").notation(position.balls().count() > 1, |out| {
            write!(out, "{position}").expect("a vector takes any bytes");
        });
        self.column("side").word(Some(if mover == Color::White { "w" } else { "b" }));
        self.column("turn").notation(turn.steps().len() > 1, |out| turn.write_to(out));
        self.column("cp").number(cp);
        self.column("mate").number(mate);
        self.column("result").bare(points(result, mover));
        self.column("source").word(source);
    }

    fn tail(&mut self, termination: Option<&str>, rules: Rules) {
        self.column("termination");
        match termination {
            Some(text) if JSON => _ = self.push(&serde_json::Value::from(text).to_string()),
            Some(text) => csv::push_cell(&mut self.0, text),
            None => self.bare(None),
        }
        self.column("rules").word(Some(&rules.to_string()));
        self.push(if JSON { "}\n" } else { "\n" });
    }

    #[inline]
    fn column(&mut self, name: &str) -> &mut Self {
        if JSON { self.push(",\"").push(name).push("\":") } else { self.push(",") }
    }

    #[inline]
    fn number(&mut self, number: Option<impl itoa::Integer>) {
        let mut digits = itoa::Buffer::new();
        self.bare(number.map(|number| digits.format(number)));
    }

    #[inline]
    fn bare(&mut self, text: Option<&str>) {
        self.push(text.unwrap_or(if JSON { "null" } else { "" }));
    }

    /// One of our own words, which need no escapes.
    #[inline]
    fn word(&mut self, word: Option<&str>) {
        match word {
            Some(word) if JSON => _ = self.push("\"").push(word).push("\""),
            _ => self.bare(word),
        }
    }

    /// A position or a turn, in which a comma is the only character that needs care.
    #[inline]
    fn notation(&mut self, has_comma: bool, write: impl FnOnce(&mut Vec<u8>)) {
        let quote = (JSON || has_comma).then_some(b'"');
        self.0.extend(quote);
        write(&mut self.0);
        self.0.extend(quote);
    }

    #[inline]
    fn push(&mut self, text: &str) -> &mut Self {
        self.0.extend_from_slice(text.as_bytes());
        self
    }
}

fn points(result: GameResult, mover: Color) -> Option<&'static str> {
    match result {
        GameResult::Win(winner) => Some(if winner == mover { "1" } else { "0" }),
        GameResult::Draw => Some("0.5"),
        GameResult::Unfinished => None,
    }
}

/// The columns `cp`, `mate` and `source`. A book turn stays one when a review has scored it since.
fn noted(notes: &[(usize, Note)]) -> (Option<i32>, Option<i32>, Option<&'static str>) {
    let (mut eval, mut unsearched) = (None, None);
    for &(_, note) in notes {
        match note {
            Note::Eval(found) => eval = eval.or(Some(found)),
            Note::Book => unsearched = unsearched.or(Some("book")),
            Note::Random => unsearched = unsearched.or(Some("random")),
            _ => {}
        }
    }
    match eval {
        Some(Score::Cp(score)) => (Some(score), None, unsearched.or(Some("search"))),
        Some(Score::GoalIn(turns)) => (None, Some(turns), unsearched.or(Some("search"))),
        None => (None, None, unsearched),
    }
}
