//! Drawings of positions, as SVG that stands alone.
//!
//! A drawing has no style sheet, script, identifier or link, so any number can stand in one page.
//!
//! ```
//! use taka::diagram::Diagram;
//! use taka_movegen::Position;
//! use taka_protocol::tmn::read_turn;
//!
//! let start = Position::start();
//! let turn = read_turn(&start, "f3*f6,e7<-f6:n")?;
//! let svg = Diagram::new(start).with_turn(turn).with_caption("Ann & Bob").to_string();
//! assert!(svg.starts_with("<svg") && svg.contains("Ann &amp; Bob"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arrows;
mod escape;
mod geometry;
mod pieces;
mod pitch;

use std::fmt::{self, Display, Formatter};

use taka_movegen::{Game, Position, Turn};

use self::arrows::Arrow;
pub(crate) use self::escape::Escaped;
use self::geometry::{HEIGHT, View, WIDTH};

/// The border round the pitch, which holds the coordinates.
const MARGIN: i32 = 56;

/// The height of a line of the caption, and how many characters it holds.
const CAPTION_LINE: i32 = 56;
const CAPTION_CHARACTERS: usize = 44;
const MAX_CAPTION_LINES: usize = 6;

/// Units of the drawing for each pixel of its natural size.
const UNITS_PER_PIXEL: i32 = 3;

/// A position, with White's goal at the bottom. It displays as an SVG document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    position: Position,
    arrows: Vec<Arrow>,
    view: View,
    caption: Vec<String>,
}

impl Diagram {
    /// The position alone.
    pub fn new(position: Position) -> Self {
        Self { position, arrows: Vec::new(), view: View::default(), caption: Vec::new() }
    }

    /// A game's current position, with the arrows of the turn that led to it.
    pub fn of_game(game: &Game) -> Self {
        let last = game.turns().last().zip(game.positions().iter().nth_back(1));
        let arrows = last.map(|(&turn, before)| Arrow::all_of(before, turn));
        Self { arrows: arrows.unwrap_or_default(), ..Self::new(*game.position()) }
    }

    /// Adds the arrows of a turn that is to be played: solid for a piece, and dashed for a ball.
    #[must_use]
    pub fn with_turn(mut self, turn: Turn) -> Self {
        self.arrows.extend(Arrow::all_of(&self.position, turn));
        self
    }

    /// Puts Black's goal at the bottom, or White's.
    #[must_use]
    pub fn flipped(self, is_flipped: bool) -> Self {
        Self { view: View { is_flipped }, ..self }
    }

    /// Writes any text under the pitch. It is wrapped, and cut after six lines.
    #[must_use]
    pub fn with_caption(self, text: &str) -> Self {
        let mut caption: Vec<_> = text.lines().flat_map(wrap).take(MAX_CAPTION_LINES + 1).collect();
        if caption.len() > MAX_CAPTION_LINES {
            caption.truncate(MAX_CAPTION_LINES);
            caption[MAX_CAPTION_LINES - 1].push('…');
        }
        Self { caption, ..self }
    }

    fn write_caption(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (number, line) in (1..).zip(&self.caption) {
            let (x, y) = (WIDTH / 2, HEIGHT + MARGIN + number * CAPTION_LINE - CAPTION_LINE / 3);
            let line = Escaped(line);
            writeln!(f, r##"<text x="{x}" y="{y}" font-size="38" fill="#f2f7f2">{line}</text>"##)?;
        }
        Ok(())
    }
}

impl Display for Diagram {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let caption_height = match self.caption.len() as i32 {
            0 => 0,
            lines => lines * CAPTION_LINE + CAPTION_LINE / 4,
        };
        let (width, height) = (WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN + caption_height);
        let (shown_width, shown_height) = (width / UNITS_PER_PIXEL, height / UNITS_PER_PIXEL);
        writeln!(
            f,
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{MARGIN} -{MARGIN} {width} {height}" width="{shown_width}" height="{shown_height}" role="img" font-family="sans-serif" text-anchor="middle">
<title>{}</title>
<rect x="-{MARGIN}" y="-{MARGIN}" width="{width}" height="{height}" rx="28" fill="#17402a"/>"##,
            self.position,
        )?;
        pitch::draw(f, self.view)?;
        pieces::draw(f, self.view, &self.position)?;
        self.arrows.iter().try_for_each(|arrow| arrow.draw(f, self.view))?;
        self.write_caption(f)?;
        writeln!(f, "</svg>")
    }
}

/// Breaks at spaces, and inside a word only if it is longer than a line.
fn wrap(paragraph: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split_whitespace() {
        for part in word.chars().collect::<Vec<_>>().chunks(CAPTION_CHARACTERS) {
            match lines.last_mut() {
                Some(line) if line.chars().count() + part.len() < CAPTION_CHARACTERS => {
                    line.extend([' '].iter().chain(part));
                }
                _ => lines.push(part.iter().collect()),
            }
        }
    }
    lines
}
