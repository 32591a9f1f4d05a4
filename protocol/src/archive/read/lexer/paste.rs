//! Skips the markup that chat, forums, web pages and sheets add to a pasted game.

use crate::archive::fault::Cause;
use crate::archive::read::lines::{after_gap, is_gap};
use crate::archive::text::prefix;

/// The names in the brackets with which a forum sets a game apart, as in `[code]` and `[/code]`.
const FORUM_MARKS: [&str; 5] = ["code", "pre", "quote", "pgn", "tmn"];

/// Whether a line opens or closes a block of code in Markdown, and holds nothing else.
pub(super) fn is_fence(line: &str) -> bool {
    let Some(rest) = line.strip_prefix("```").or(line.strip_prefix("~~~")) else { return false };
    let language = rest.trim_start_matches(['`', '~']).trim_matches(is_gap);
    language.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// The length of the backticks or the forum's mark at the start of `text`: 0 if there is neither.
pub(super) fn markup_length(text: &str) -> usize {
    let Some(inside) = text.strip_prefix("[/").or(text.strip_prefix('[')) else {
        return prefix(text, |character| character == '`').len();
    };
    let name = prefix(inside, |character| character.is_ascii_alphabetic());
    let is_mark = inside[name.len()..].starts_with(']')
        && FORUM_MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(name));
    if is_mark { text.len() - inside.len() + name.len() + 1 } else { 0 }
}

pub(super) fn after_markup(text: &str) -> &str {
    after_gap(&text[markup_length(text)..])
}

/// Why text that is not TMN has become what it is, where that shows.
pub(super) fn diagnosis(text: &str) -> Option<Cause> {
    let after_number = text.trim_start_matches(|character: char| character.is_ascii_digit());
    if ["&lt", "&gt", "&quot", "&amp", "&nbsp", "&#"].iter().any(|entity| text.contains(entity)) {
        Some(Cause::HtmlEntities)
    } else if after_number.starts_with(',') || text.starts_with('"') {
        Some(Cause::CsvRow)
    } else {
        None
    }
}
