//! Reads a file's bytes as text: it unpacks gzip, decodes any encoding, and splits lines.
//!
//! ```
//! use std::io::Read;
//!
//! use taka_protocol::text::decoded;
//!
//! let mut text = String::new();
//! decoded(&b"Jos\xe9"[..], "windows-1252".parse()?)?.read_to_string(&mut text)?;
//! assert_eq!(text, "José");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod decoder;
mod encoding;
mod gzip;
mod lines;

use std::fmt;
use std::io::{self, BufRead, Cursor, Read};

use self::decoder::Decoder;
pub use self::decoder::Undecodable;
pub use self::encoding::{Encoding, UnknownEncoding};
use self::gzip::{Gunzip, Tail};
pub use self::lines::Lines;

const BUFFER_BYTES: usize = 64 << 10;

/// Enough to hold gzip's magic number or a byte-order mark.
const HEAD_BYTES: u64 = 3;

pub(crate) type Input<'a> = Box<dyn Read + Send + 'a>;

/// The text of an input, as UTF-8. It comes from [`decoded`].
pub struct Decoded<'a> {
    text: Decoder<'a>,
    start: Option<u64>,
    tail: Tail,
}

/// Reads `input` as text in `encoding`, unless a byte-order mark names another. Gzip is unpacked.
///
/// Bytes that mean nothing in the encoding fail one read, with an [`Undecodable`], and are skipped.
///
/// # Errors
///
/// If the first bytes cannot be read.
pub fn decoded<'a>(input: impl Read + Send + 'a, encoding: Encoding) -> io::Result<Decoded<'a>> {
    let (head, mut bytes) = peek(Box::new(input))?;
    let tail = Tail::default();
    let mut start = encoding.verbatim_start(&head);
    if head.starts_with(&gzip::MAGIC) {
        (bytes, start) = (Box::new(Gunzip::new(bytes, tail.clone())), None);
    }
    Ok(Decoded { text: Decoder::new(bytes, encoding), start, tail })
}

impl Decoded<'_> {
    /// Whether bytes other than padding stood after the end of gzipped data, and were left out as
    /// `gzip` leaves them out. It is known once the text has been read to its end.
    pub fn has_ignored_tail(&self) -> bool {
        self.tail.is_found()
    }

    /// Where in the input the text starts, if it stands there byte for byte.
    pub(crate) fn verbatim_start(&self) -> Option<u64> {
        self.start
    }
}

impl Read for Decoded<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

impl BufRead for Decoded<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.text.fill()
    }

    fn consume(&mut self, length: usize) {
        self.text.consume(length);
    }
}

impl fmt::Debug for Decoded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoded").finish_non_exhaustive()
    }
}

/// The first bytes, and the whole input again.
fn peek(mut input: Input<'_>) -> io::Result<(Vec<u8>, Input<'_>)> {
    let mut head = Vec::new();
    input.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok((head.clone(), Box::new(Cursor::new(head).chain(input))))
}
