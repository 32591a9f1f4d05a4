//! Turns bytes into UTF-8, and reports those that mean nothing in their encoding.

use std::io::{self, BufRead, BufReader, ErrorKind};

use encoding_rs::DecoderResult;

use super::{BUFFER_BYTES, Encoding, Input};

/// Bytes that are not text in their encoding. It is the payload of an [`io::Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not {encoding} text")]
pub struct Undecodable {
    line: u64,
    pub(crate) encoding: Encoding,
}

impl Undecodable {
    /// The one that `error` holds, if it does.
    pub fn within(error: &io::Error) -> Option<Self> {
        error.get_ref()?.downcast_ref().copied()
    }
}

pub(super) struct Decoder<'a> {
    input: BufReader<Input<'a>>,
    state: encoding_rs::Decoder,
    text: String,
    /// How much of `text` has been given out.
    taken: usize,
    /// Why `text` ends where it does.
    next: Next,
    /// The line in which it ends.
    line: u64,
}

#[derive(Clone, Copy)]
enum Next {
    Text,
    Undecodable,
    End,
}

impl<'a> Decoder<'a> {
    /// A byte-order mark overrides `encoding`, and is left out.
    pub(super) fn new(input: Input<'a>, encoding: Encoding) -> Self {
        Self {
            input: BufReader::with_capacity(BUFFER_BYTES, input),
            state: encoding.0.new_decoder(),
            text: String::with_capacity(BUFFER_BYTES),
            taken: 0,
            next: Next::Text,
            line: 1,
        }
    }

    /// As [`BufRead::fill_buf`].
    pub(super) fn fill(&mut self) -> io::Result<&[u8]> {
        while self.taken == self.text.len() {
            match self.next {
                Next::Text => self.decode()?,
                Next::Undecodable => {
                    self.next = Next::Text;
                    let encoding = Encoding(self.state.encoding());
                    let cause = Undecodable { line: self.line, encoding };
                    return Err(io::Error::new(ErrorKind::InvalidData, cause));
                }
                Next::End => break,
            }
        }
        Ok(&self.text.as_bytes()[self.taken..])
    }

    pub(super) fn consume(&mut self, length: usize) {
        self.taken = self.text.len().min(self.taken + length);
    }

    fn decode(&mut self) -> io::Result<()> {
        let bytes = self.input.fill_buf()?;
        let is_last = bytes.is_empty();
        self.text.clear();
        self.taken = 0;
        let (result, length) =
            self.state.decode_to_string_without_replacement(bytes, &mut self.text, is_last);
        self.input.consume(length);
        self.line += memchr::memchr_iter(b'\n', self.text.as_bytes()).count() as u64;
        self.next = match result {
            DecoderResult::Malformed(..) => Next::Undecodable,
            DecoderResult::InputEmpty if is_last => Next::End,
            DecoderResult::InputEmpty | DecoderResult::OutputFull => Next::Text,
        };
        Ok(())
    }
}
