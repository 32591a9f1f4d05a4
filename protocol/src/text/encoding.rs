//! The names of character encodings.

use std::fmt;
use std::str::FromStr;

use encoding_rs::UTF_8;

use crate::tmn::excerpt;

/// A character encoding: UTF-8 by default.
///
/// It parses from the labels that browsers know, such as `windows-1252`, `latin2`, `shift_jis` or
/// `utf-16le`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

/// A label that names no [`Encoding`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "unknown encoding \"{0}\": name one as browsers do, \
     such as windows-1252, windows-1251, shift_jis, gbk or utf-16le"
)]
pub struct UnknownEncoding(String);

impl Encoding {
    /// Where UTF-8 starts in an input that begins with `head`, if that is what the input holds.
    pub(super) fn verbatim_start(self, head: &[u8]) -> Option<u64> {
        let (encoding, mark_length) = encoding_rs::Encoding::for_bom(head).unwrap_or((self.0, 0));
        (encoding == UTF_8).then_some(mark_length as u64)
    }
}

impl Default for Encoding {
    fn default() -> Self {
        Self(UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(label: &str) -> Result<Self, UnknownEncoding> {
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Self).ok_or_else(|| UnknownEncoding(excerpt(label)))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}
