//! Replays a written record, and writes it again canonically.

use std::fmt;
use std::iter::{self, Peekable};

use crate::board::Cell;
use crate::game::{Ending, Game};
use crate::layout::Layout;
use crate::notation::{self, Entry, Item};
use crate::piece::{Color, Kind, Piece, Player};
use crate::position::Position;
use crate::referee;
use crate::turn::Turn;

/// How many characters of the record a remark quotes at most.
const MAX_QUOTE_CHARS: usize = 40;

/// A fault or a warning, and the part of the record that it is about.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {quote}: {message}")]
pub(crate) struct Remark {
    line: usize,
    quote: String,
    message: String,
}

impl Remark {
    fn new(entry: Entry, message: impl fmt::Display) -> Self {
        // Escaped, so that a record cannot send control codes to a terminal.
        let quote = entry.text.chars().take(MAX_QUOTE_CHARS).flat_map(char::escape_debug).collect();
        Self { line: entry.line, quote, message: message.to_string() }
    }
}

/// A record in which every turn is legal.
#[derive(Debug)]
pub(crate) struct Record {
    setup: Option<Layout>,
    pub(crate) game: Game,
    pub(crate) warnings: Vec<Remark>,
}

impl Record {
    /// Replays `text` as far as its first fault.
    pub(crate) fn read(text: &str) -> Result<Self, Remark> {
        let mut entries = notation::entries(text).peekable();
        let mut warnings = Vec::new();
        let setup = read_setup(&mut entries, &mut warnings)?;
        let starter = match entries.peek().map(|entry| entry.item) {
            Some(Ok(Item::Move(step))) => step.piece.owner().unwrap_or(Player::Red),
            _ => Player::Red,
        };
        let mut game = Game::new(Position::new(setup.unwrap_or_else(Layout::start), starter));
        let mut past_draw = None;
        while let Some(entry) = entries.next() {
            if game.ending() == Some(Ending::Repetition) {
                past_draw.get_or_insert(entry);
            }
            game.play(read_turn(&game, entry, entries.next_if(Entry::is_bracketed))?);
        }
        warnings.extend(past_draw.map(|entry| {
            Remark::new(entry, format!("play goes on in a game {}", Ending::Repetition))
        }));
        Ok(Self { setup, game, warnings })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(setup) = self.setup {
            writeln!(f, "{setup}")?;
        }
        self.game.turns().iter().try_for_each(|turn| writeln!(f, "{turn}"))
    }
}

fn read_setup<'a>(
    entries: &mut Peekable<impl Iterator<Item = Entry<'a>>>,
    warnings: &mut Vec<Remark>,
) -> Result<Option<Layout>, Remark> {
    let (written, placements): (Vec<_>, Vec<_>) = iter::from_fn(|| {
        let Ok(Item::Placement(piece, cell)) = entries.peek()?.item else { return None };
        Some((entries.next()?, (piece, cell)))
    })
    .unzip();
    let Some(&first) = written.first() else { return Ok(None) };
    if is_misprinted_start(&placements) {
        let message = "the set-up names WT twice and no WP, and is read as the usual start";
        warnings.push(Remark::new(first, message));
        return Ok(Some(Layout::start()));
    }
    let mut layout = Layout::default();
    for (entry, (piece, cell)) in iter::zip(written, placements) {
        layout = layout.place(piece, cell).map_err(|cause| Remark::new(entry, cause))?;
    }
    // A set-up that a misprint cuts short may seem to lack pieces that it has.
    let is_whole = entries.peek().is_none_or(|entry| entry.item.is_ok());
    if is_whole && layout.count(Player::Red) + layout.count(Player::Green) == 0 {
        return Err(Remark::new(first, "the set-up has no Red or Green piece"));
    }
    Ok(Some(layout))
}

/// Whether this is the start as the notation's own description gives it, with `WT` for `WP`.
fn is_misprinted_start(placements: &[(Piece, Cell)]) -> bool {
    let white = |kind| Piece { color: Color::White, kind };
    let misprint = |piece| if piece == white(Kind::Paupil) { white(Kind::Thaum) } else { piece };
    let mut known: Vec<_> = Layout::start().pieces().map(|(p, cell)| (misprint(p), cell)).collect();
    let mut written = placements.to_vec();
    known.sort_unstable();
    written.sort_unstable();
    written == known
}

/// Checks the move in `entry`, and the push in `bracket` if one follows it.
fn read_turn(game: &Game, entry: Entry, bracket: Option<Entry>) -> Result<Turn, Remark> {
    let step = match item(entry)? {
        Item::Move(step) => step,
        Item::Placement(..) => return Err(Remark::new(entry, "the set-up comes before any turn")),
        Item::Push(_) => {
            return Err(Remark::new(entry, "a push needs a move of its own before it"));
        }
    };
    if let Some(ending) = game.ending().filter(|ending| ending.winner().is_some()) {
        return Err(Remark::new(entry, format!("the game is over: {ending}")));
    }
    let position = game.position();
    referee::check_move(position, step).map_err(|rule| Remark::new(entry, rule))?;
    if let Some(bracket) = bracket
        && let Item::Push(push) = item(bracket)?
    {
        referee::check_push(position, step, push).map_err(|rule| Remark::new(bracket, rule))?;
        return Ok(Turn { step, push: Some(push) });
    }
    referee::check_no_push(position, step).map_err(|rule| Remark::new(entry, rule))?;
    Ok(Turn { step, push: None })
}

fn item(entry: Entry) -> Result<Item, Remark> {
    entry.item.map_err(|misprint| Remark::new(entry, misprint))
}
