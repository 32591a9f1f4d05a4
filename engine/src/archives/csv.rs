//! Quotes CSV cells, and keeps spreadsheets from running them as formulas.

/// What makes a spreadsheet run a cell as a formula. Some take the full-width forms too.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Where a spreadsheet that does not split at commas may begin a new cell, even inside quotes.
const OTHER_SEPARATORS: [char; 4] = [';', '\t', '\n', '\r'];

/// Adds `text` as one cell, quoted if need be, with a `'` wherever a formula could begin.
pub(crate) fn push_cell(row: &mut Vec<u8>, text: &str) {
    let needs_quotes = text.contains([',', '"']) || text.contains(OTHER_SEPARATORS);
    row.extend(needs_quotes.then_some(b'"'));
    for part in text.split_inclusive(OTHER_SEPARATORS) {
        let is_skipped = |letter: char| letter.is_whitespace() || letter == '"';
        if part.trim_start_matches(is_skipped).starts_with(FORMULA_SIGNS) {
            row.push(b'\'');
        }
        for &byte in part.as_bytes() {
            row.extend((byte == b'"').then_some(byte));
            row.push(byte);
        }
    }
    row.extend(needs_quotes.then_some(b'"'));
}
