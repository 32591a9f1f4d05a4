//! A small-string type, which keeps most tags and comments off the heap.

use std::fmt;
use std::ops::Deref;

use arrayvec::ArrayString;

const MAX_INLINE_BYTES: usize = 24;

/// The length alone decides the variant, so equal texts are equal values.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum ShortText {
    Inline(ArrayString<MAX_INLINE_BYTES>),
    Boxed(Box<str>),
}

impl From<&str> for ShortText {
    #[inline]
    fn from(text: &str) -> Self {
        ArrayString::from(text).map_or_else(|_| Self::Boxed(text.into()), Self::Inline)
    }
}

impl Deref for ShortText {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        match self {
            Self::Inline(text) => text,
            Self::Boxed(text) => text,
        }
    }
}

impl fmt::Debug for ShortText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
