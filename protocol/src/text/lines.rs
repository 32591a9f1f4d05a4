//! Reads lines of bounded length from a pipe or a file, whichever line ends they have.

use std::io::{self, BufRead, ErrorKind};

use memchr::memchr2;

/// The lines of a stream, without their LF, CR or CRLF. A line is given as soon as its CR is read.
#[derive(Debug)]
pub struct Lines<R> {
    input: R,
    max_bytes: usize,
    /// Whether the last line ended in CR, so that an LF next is part of that ending.
    follows_return: bool,
}

impl<R: BufRead> Lines<R> {
    /// A line of `max_bytes` or more comes in pieces of that length, and then a shorter one.
    pub fn new(input: R, max_bytes: usize) -> Self {
        Self { input, max_bytes: max_bytes.max(1), follows_return: false }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Vec<u8>>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = Vec::new();
        while line.len() < self.max_bytes {
            let bytes = match self.input.fill_buf() {
                Ok([]) => return (!line.is_empty()).then_some(Ok(line)),
                Ok(bytes) => &bytes[..bytes.len().min(self.max_bytes - line.len())],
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
