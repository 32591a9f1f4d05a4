//! Writes games as they were read, and so that they are read back as the same games.

use std::io::{self, Write};

use taka_protocol::archive::{GameRecord, Reader};

/// Joins the [texts](taka_protocol::archive::Entry::text) of good games into an archive.
///
/// They stay as they are, but for what keeps them apart. A game gets its closing blank line if that
/// is missing. Where two would still run together, a first that is nothing but tags gets its result
/// as a word, or else the second, such as one under a title, is written in canonical form.
///
/// ```
/// let mut archive = Vec::new();
/// let mut extract = taka::archives::Extract::new(&mut archive);
/// extract.add("1.E3-E5 {mine}".into())?;
/// extract.add("1. f3*c6 *\n\n".into())?;
/// assert_eq!(archive, b"1.E3-E5 {mine}\n\n1. f3*c6 *\n\n");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Extract<W> {
    out: W,
    previous: String,
}

impl<W: Write> Extract<W> {
    /// An archive that has no game yet. `out` had better be buffered.
    pub fn new(out: W) -> Self {
        Self { out, previous: String::new() }
    }

    /// Adds the text of one game.
    ///
    /// # Errors
    ///
    /// A failure to write.
    pub fn add(&mut self, mut text: String) -> io::Result<()> {
        close(&mut text);
        if !self.can_follow(&text) {
            self.end_previous()?;
            if !self.can_follow(&text)
                && let Ok(record) = text.parse::<GameRecord>()
            {
                text = record.to_string();
            }
        }
        self.previous = text;
        self.out.write_all(self.previous.as_bytes())
    }

    /// Writes the result of a game that has only tags, which else would head the next one.
    fn end_previous(&mut self) -> io::Result<()> {
        let record = self.previous.parse::<GameRecord>().ok();
        let Some(record) =
            record.filter(|it| it.line.turns.is_empty() && !has_turns(&self.previous))
        else {
            return Ok(());
        };
        let end = format!("{}\n\n", record.result());
        self.previous.push_str(&end);
        self.out.write_all(end.as_bytes())
    }

    fn can_follow(&self, text: &str) -> bool {
        let starts_plainly = text.starts_with('[') || text.starts_with("1. ");
        if self.previous.is_empty() || starts_plainly && has_turns(&self.previous) {
            return true;
        }
        let both = format!("{}{text}", self.previous);
        let mut later = Reader::new(both.as_bytes()).flatten().skip(1);
        let is_whole = later.next().is_some_and(|it| it.text() == text && it.into_record().is_ok());
        is_whole && later.next().is_none()
    }
}

/// A quick look, which errs only towards `false`: the text ends in a turn or a result.
fn has_turns(text: &str) -> bool {
    let text = text.trim_end();
    // A comment after a turn is on that turn's line.
    let last_line = text.rsplit(['\n', '\r']).next().unwrap_or(text);
    !text.ends_with([']', '}']) || last_line.starts_with(|first: char| first.is_ascii_digit())
}

/// Ends the text in a blank line, with the line ends that it has.
fn close(text: &mut String) {
    if text.ends_with("\n\n") {
        return;
    }
    let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    let tail = &text[text.trim_end().len()..];
    let ends = tail.matches('\n').count().max(tail.matches('\r').count());
    text.push_str(&line_end.repeat(2_usize.saturating_sub(ends)));
}
