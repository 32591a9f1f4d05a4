//! Splits a line into words and joins them again, for all messages.

use std::fmt::{self, Display, Formatter};
use std::iter::Peekable;
use std::str::FromStr;
use std::time::Duration;

use super::error::{Fault, ParseError};
use crate::tmn::WrittenTurn;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// The words of a line that are still to be read.
pub(super) struct Words<'a> {
    line: &'a str,
    rest: Peekable<std::vec::IntoIter<&'a str>>,
    /// The word read last, which errors name.
    last: &'a str,
}

/// Reads a whole line with `parse`, which is given the verb and the words after it. The verb is
/// the first word that `is_verb` accepts at its place in the line, or else the very first.
pub(super) fn parse_line<T>(
    line: &str,
    is_verb: impl Fn(usize, &str) -> bool,
    parse: impl FnOnce(&str, &mut Words<'_>) -> Result<T, Fault>,
) -> Result<T, ParseError> {
    let mut words = Words::of(line);
    let place = words.rest.clone().zip(0..).position(|(word, place)| is_verb(place, word));
    let verb = words.nth(place.unwrap_or(0)).unwrap_or_default();
    parse(verb, &mut words)
        .and_then(|message| words.end().map(|()| message))
        .map_err(|fault| ParseError { verb: verb.to_owned(), fault })
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.next_if(|_| true)
    }
}

impl<'a> Words<'a> {
    fn of(line: &'a str) -> Self {
        let words: Vec<_> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
        Self { line, rest: words.into_iter().peekable(), last: "" }
    }

    pub(super) fn next_if(&mut self, accept: impl FnOnce(&str) -> bool) -> Option<&'a str> {
        self.last = self.rest.next_if(|word| accept(word))?;
        Some(self.last)
    }

    /// The next word as `read` understands it. One that it does not understand stays unread.
    pub(super) fn next_as<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = read(self.rest.peek()?)?;
        self.next();
        Some(value)
    }

    /// Steps over `keyword`, if it comes next.
    pub(super) fn take_keyword(&mut self, keyword: &str) -> bool {
        self.next_if(|word| word == keyword).is_some()
    }

    /// The words up to the first of `keywords` or the end of the line, one space apart.
    pub(super) fn text_until(&mut self, keywords: &[&str]) -> String {
        let words = std::iter::from_fn(|| self.next_if(|word| !keywords.contains(&word)));
        words.collect::<Vec<_>>().join(" ")
    }

    pub(super) fn text(&mut self) -> String {
        self.text_until(&[])
    }

    /// The rest of the line with the gaps between its words kept, since a path may have wide ones.
    pub(super) fn spaced_text(&mut self) -> String {
        let Some(first) = self.next() else { return String::new() };
        self.for_each(drop);
        let start = first.as_ptr().addr() - self.line.as_ptr().addr();
        self.line[start..].trim_end_matches(is_gap).replace(is_gap, " ")
    }

    /// The next word as `read` understands it. An error says that `wanted` was expected.
    pub(super) fn read<T>(
        &mut self,
        wanted: &'static str,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, Fault> {
        let after = self.last;
        let found = self.next().ok_or_else(|| self.missing(wanted))?;
        read(found).ok_or_else(|| Fault::Unexpected {
            found: found.to_owned(),
            after: after.to_owned(),
            wanted,
        })
    }

    pub(super) fn keyword(&mut self, keyword: &str, wanted: &'static str) -> Result<(), Fault> {
        self.read(wanted, |word| (word == keyword).then_some(()))
    }

    /// The next word as a square or the like, whose own error gives the cause.
    pub(super) fn parsed<T: FromStr<Err: Display>>(
        &mut self,
        wanted: &'static str,
    ) -> Result<T, Fault> {
        parse_word(self.read(wanted, Some)?)
    }

    pub(super) fn turn(&mut self) -> Result<WrittenTurn, Fault> {
        Ok(self.read("a turn", Some)?.parse()?)
    }

    pub(super) fn number<T: FromStr>(&mut self) -> Result<T, Fault> {
        let after = self.last;
        let found = self.read("a whole number", |word| is_integer(word).then_some(word))?;
        found.parse().or(Err(Fault::OutOfRange { found: found.into(), after: after.into() }))
    }

    pub(super) fn milliseconds(&mut self) -> Result<Duration, Fault> {
        self.number().map(Duration::from_millis)
    }

    /// Milliseconds on a clock, which a runner may let fall below zero.
    pub(super) fn clock_time(&mut self) -> Result<Duration, Fault> {
        let overdrawn = self.next_if(|word| word.starts_with('-') && is_integer(word));
        if overdrawn.is_some() { Ok(Duration::ZERO) } else { self.milliseconds() }
    }

    pub(super) fn missing(&self, wanted: &'static str) -> Fault {
        Fault::Missing { after: self.last.to_owned(), wanted }
    }

    pub(super) fn has_more(&mut self) -> bool {
        self.rest.peek().is_some()
    }

    fn end(&mut self) -> Result<(), Fault> {
        if self.has_more() { self.read("the end of the line", |_| None) } else { Ok(()) }
    }
}

pub(super) fn parse_word<T: FromStr<Err: Display>>(word: &str) -> Result<T, Fault> {
    word.parse()
        .map_err(|cause: T::Err| Fault::Malformed { found: word.into(), cause: cause.to_string() })
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == BYTE_ORDER_MARK
}

fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Writes ` key value`, if there is a value.
pub(super) fn write_field(
    f: &mut Formatter<'_>,
    key: &str,
    value: Option<impl Display>,
) -> fmt::Result {
    value.map_or(Ok(()), |value| write!(f, " {key} {value}"))
}

/// Writes a space before each item.
pub(super) fn write_each(f: &mut Formatter<'_>, items: &[impl Display]) -> fmt::Result {
    items.iter().try_for_each(|item| write!(f, " {item}"))
}

/// Writes ` key` and the items, if there are any.
pub(super) fn write_list(f: &mut Formatter<'_>, key: &str, items: &[impl Display]) -> fmt::Result {
    if items.is_empty() {
        return Ok(());
    }
    write!(f, " {key}")?;
    write_each(f, items)
}
