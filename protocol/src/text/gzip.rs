//! Unpacks gzip as its own program does: member after member, up to whatever is not one.
//!
//! `flate2`'s reader of many members takes padding after the last one for a damaged header.

use std::io::{self, BufRead, BufReader, Chain, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use flate2::bufread::GzDecoder;

use super::{BUFFER_BYTES, Input};

pub(super) const MAGIC: [u8; 2] = [0x1f, 0x8b];

/// Tells of bytes after the last member. It is shared, as the decoder of text keeps its input.
#[derive(Clone, Default)]
pub(super) struct Tail(Arc<AtomicBool>);

impl Tail {
    pub(super) fn is_found(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A member's magic number, if that has been taken from the input already, and the input.
type Member<'a> = GzDecoder<Chain<&'static [u8], BufReader<Input<'a>>>>;

pub(super) struct Gunzip<'a> {
    /// `None` after the last one.
    member: Option<Member<'a>>,
    tail: Tail,
}

impl<'a> Gunzip<'a> {
    pub(super) fn new(input: Input<'a>, tail: Tail) -> Self {
        let input = BufReader::with_capacity(BUFFER_BYTES, input);
        Self { member: Some(GzDecoder::new([].chain(input))), tail }
    }

    fn member_after(&self, ended: Member<'a>) -> io::Result<Option<Member<'a>>> {
        let (_, mut input) = ended.into_inner().into_inner();
        skip_padding(&mut input)?;
        let mut head = Vec::new();
        input.by_ref().take(MAGIC.len() as u64).read_to_end(&mut head)?;
        if head == MAGIC {
            return Ok(Some(GzDecoder::new(MAGIC.chain(input))));
        }
        self.tail.0.store(!head.is_empty(), Ordering::Relaxed);
        Ok(None)
    }
}

impl Read for Gunzip<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.member {
            let length = member.read(buffer)?;
            if length > 0 || buffer.is_empty() {
                return Ok(length);
            }
            if let Some(ended) = self.member.take() {
                self.member = self.member_after(ended)?;
            }
        }
        Ok(0)
    }
}

/// Tapes pad a file with zeros, and editors and mail programs with a line break.
fn skip_padding(input: &mut impl BufRead) -> io::Result<()> {
    loop {
        let is_padding = |byte: &&u8| **byte == 0 || byte.is_ascii_whitespace();
        match input.fill_buf()?.iter().take_while(is_padding).count() {
            0 => return Ok(()),
            length => input.consume(length),
        }
    }
}
