//! Lines of bounded length, however they end.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use memchr::memchr2;

/// A longer line comes in pieces of this length.
pub(crate) const LONGEST_LINE_BYTES: usize = 16 << 10;

/// The lines of a stream, without their LF, CR or CRLF. A line is given as soon as its CR is read.
pub(crate) struct Lines<R> {
    input: BufReader<R>,
    /// Whether the last line ended in CR, so that an LF next is part of that ending.
    follows_return: bool,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        Self { input: BufReader::new(input), follows_return: false }
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<Vec<u8>>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = Vec::new();
        while line.len() < LONGEST_LINE_BYTES {
            let bytes = match self.input.fill_buf() {
                Ok([]) => return (!line.is_empty()).then_some(Ok(line)),
                Ok(bytes) => &bytes[..bytes.len().min(LONGEST_LINE_BYTES - line.len())],
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Some(Err(error)),
            };
            if std::mem::take(&mut self.follows_return) && bytes[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = memchr2(b'\n', b'\r', bytes);
            let length = end.unwrap_or(bytes.len());
            line.extend_from_slice(&bytes[..length]);
            self.follows_return = bytes.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                break;
            }
        }
        Some(Ok(line))
    }
}
