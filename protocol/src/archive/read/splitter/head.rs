//! Finds the end of a game's tags, or of its title.
//!
//! A game may have no turns, so a run of tags is two games' if a name comes again with another
//! value, or after the two blank lines of such a game.

use crate::archive::read::lexer::{Lexer, Token};
use crate::archive::tags::{KNOWN, rank_of};

pub(super) struct Head {
    pub(super) has_tags: bool,
    /// Whether a tag that comes again has ended it.
    pub(super) is_cut: bool,
    pub(super) has_met_end: bool,
}

impl Head {
    /// Moves `lexer` past the head that it stands before.
    pub(super) fn read(lexer: &mut Lexer<'_>) -> Self {
        let mut run = Run::new(lexer.clone());
        let mut ahead = lexer.clone();
        let mut is_cut = false;
        *lexer = loop {
            let before = ahead.clone();
            match ahead.next_token() {
                Some(Token::Tag { name, value }) => {
                    if let Some(end) = run.ended_by(name, value) {
                        is_cut = true;
                        break end;
                    }
                    run.add_tag(&ahead);
                }
                Some(Token::BadTag(_)) if run.tags == 0 || run.blank_lines < 2 => {
                    run.add_tag(&ahead);
                }
                // A stray word beside a tag spoils the game, and does not make two of it.
                Some(Token::Bad(_)) if run.tags > 0 && ahead.is_in_line_of(&run.last_tag) => {}
                Some(Token::BlankLine) => run.add_blank_line(),
                Some(token) if token.is_filler() || matches!(token, Token::Prose(_)) => {}
                // A title may stand above a game without tags too.
                Some(Token::Number { value: 1, .. }) if run.tags == 0 => break before,
                _ => break run.last_tag,
            }
        };
        Self { has_tags: run.tags > 0, is_cut, has_met_end: ahead.has_met_end() }
    }
}

/// What has been seen of a run of tags. Each lexer stands where the first game might end.
struct Run<'a> {
    last_tag: Lexer<'a>,
    /// After the last tag that a blank line follows, or before the first name's last return.
    seam: Option<Lexer<'a>>,
    has_gap: bool,
    /// Whether the last gap is of two blank lines.
    is_gap_wide: bool,
    /// Since the last tag.
    blank_lines: usize,
    tags: usize,
    first: Option<(&'a str, &'a str)>,
    known_values: [Option<&'a str>; KNOWN.len()],
}

impl<'a> Run<'a> {
    fn new(start: Lexer<'a>) -> Self {
        Self {
            last_tag: start,
            seam: None,
            has_gap: false,
            is_gap_wide: false,
            blank_lines: 0,
            tags: 0,
            first: None,
            known_values: [None; KNOWN.len()],
        }
    }

    /// Where the first game ends, if this tag shows that there are two.
    fn ended_by(&mut self, name: &'a str, value: &'a str) -> Option<Lexer<'a>> {
        let first = self.first.filter(|(first, _)| first.eq_ignore_ascii_case(name));
        self.first.get_or_insert((name, value));
        let known = rank_of(name).and_then(|rank| self.known_values[rank].replace(value));
        let earlier = known.or(first.map(|(_, value)| value))?;
        if first.is_some() && !self.has_gap && self.tags > 1 {
            self.seam = Some(self.last_tag.clone());
        }
        self.seam.take_if(|_| earlier != value || self.is_gap_wide)
    }

    fn add_tag(&mut self, after: &Lexer<'a>) {
        (self.last_tag, self.tags, self.blank_lines) = (after.clone(), self.tags + 1, 0);
    }

    fn add_blank_line(&mut self) {
        self.blank_lines += 1;
        if self.tags > 0 {
            self.seam = Some(self.last_tag.clone());
            (self.has_gap, self.is_gap_wide) = (true, self.blank_lines > 1);
        }
    }
}
