//! Scanning text, of which nearly all in an archive is ASCII.

/// Whether `character` does nothing but part two words.
#[inline]
pub(super) fn is_spacing(character: char) -> bool {
    if character.is_ascii() {
        !character.is_ascii_graphic()
    } else {
        character.is_whitespace() || character.is_control() || character == '\u{feff}'
    }
}

/// The start of `text`, for as long as its characters belong.
#[inline]
pub(super) fn prefix(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    let ascii = text.bytes().take_while(|&byte| byte.is_ascii() && belongs(byte.into())).count();
    if text.as_bytes().get(ascii).is_none_or(u8::is_ascii) {
        return &text[..ascii];
    }
    &text[..text.find(|character| !belongs(character)).unwrap_or(text.len())]
}

/// Whether `text` is all visible ASCII and spaces.
#[inline]
pub(super) fn is_plain(text: &str) -> bool {
    // Without an early exit, this is compiled to compare many bytes at once.
    text.bytes().fold(true, |so_far, byte| so_far & matches!(byte, b' '..=b'~'))
}
