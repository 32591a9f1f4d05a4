//! The splitter's fast path: finds the end of a canonical game without lexing it.
//!
//! Such a game is tags, a blank line, turns and a blank line, before a game that opens with the
//! same tag. It is skimmed only if nothing in it could begin another game, so the answer is always
//! the one that [`split`](super::split) would give.

use memchr::{memchr, memchr_iter, memmem, memrchr2};

use super::{Ending, Extent};
use crate::archive::GameResult;

/// How far to look for a game's end. A longer game is read token by token.
const REACH: usize = 32 << 10;

/// The game at the very start of `text`, unless it takes more than a glance.
pub(crate) fn skim(text: &str) -> Option<Extent> {
    let text = &text[..text.floor_char_boundary(REACH)];
    let first_line = &text[..memchr(b'\n', text.as_bytes())?];
    let line_break = if first_line.ends_with('\r') { "\r\n" } else { "\n" };
    let first_name = first_line.split_inclusive(' ').next()?;
    let head_end = head_end(text, first_name, line_break)?;

    let (gap, body) = text[head_end..].split_at_checked(2 * line_break.len())?;
    let body = &body[..memmem::find(body.as_bytes(), gap.as_bytes())?];
    let end = head_end + 2 * gap.len() + body.len();
    let is_one_game = text[end..].starts_with(first_name) && is_one_line_of_play(body);
    is_one_game.then_some(Extent {
        start: 0,
        head_end,
        end,
        ending: Ending::Closed,
        is_certain: true,
    })
}

/// The end of the last tag, if each line up to a blank one is one tag, and the first name is alone.
fn head_end(text: &str, first_name: &str, line_break: &str) -> Option<usize> {
    let (bytes, first_name) = (text.as_bytes(), first_name.as_bytes());
    let name = first_name.strip_prefix(b"[")?.strip_suffix(b" ")?;
    let (mut start, mut lines) = (0, 0);
    for bracket in memchr_iter(b']', bytes) {
        let line = &bytes[start..bracket];
        let named_again = line.get(1..=name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name));
        let is_tag = matches!(line, [b'[', b'A'..=b'Z', .., b'"']) && named_again == (lines == 0);
        let next = bytes[bracket + 1..].strip_prefix(line_break.as_bytes()).filter(|_| is_tag)?;
        (start, lines) = (bytes.len() - next.len(), lines + 1);
        if next.starts_with(line_break.as_bytes()) {
            // A count this narrow is compiled to add many bytes at once.
            let controls: u16 = bytes[..start].iter().map(|&byte| u16::from(byte < b' ')).sum();
            return (usize::from(controls) == lines * line_break.len()).then_some(bracket + 1);
        }
    }
    None
}

/// Whether no token in `body` can end a game before its last, and no comment runs on past it.
fn is_one_line_of_play(body: &str) -> bool {
    let turns = match body.rsplit_once([' ', '\n']) {
        Some((turns, last)) if last.len() <= 7 && GameResult::from_text(last).is_some() => {
            turns.trim_end()
        }
        _ => body,
    };
    let bytes = turns.as_bytes();
    let is_closed = memrchr2(b'{', b'}', bytes).is_none_or(|last| bytes[last] == b'}');
    let is_over_at_goal = memchr(b'#', bytes).is_none_or(|goal| is_one_comment(&turns[goal + 1..]));
    matches!(bytes, [b'1'..=b'9', _, .., b'#'..=b')' | b'0'..=b':' | b'?'..=b'}'])
        && is_closed
        && is_over_at_goal
        && !has_telling_sign(bytes)
}

fn is_one_comment(text: &str) -> bool {
    text.is_empty() || text.starts_with(" {") && text.find('}') == Some(text.len() - 1)
}

/// Whether `bytes` hold anything that may be a tag, a result, a blank line or a comment to the end
/// of the line. Without an early exit, this is compiled to look at many bytes at once.
#[expect(clippy::needless_bitwise_bool, reason = "a branch would keep it from being vectorised")]
fn has_telling_sign(bytes: &[u8]) -> bool {
    let is_telling = |before: u8, byte: u8, after: u8| {
        let is_rare = (byte > b'}') & (byte != b'~')
            | (byte < b' ') & (byte != b'\n') & (byte != b'\r')
            | (byte == b'"')
            | (byte == b';')
            | (byte == b'/');
        is_rare
            | (byte == b'\n') & !after.is_ascii_digit()
            | (byte == b'\r') & (after != b'\n')
            | (byte == b'*') & !after.is_ascii_lowercase()
            | (byte == b'-') & before.is_ascii_digit() & after.is_ascii_digit()
    };
    let triples = bytes.iter().zip(&bytes[1..]).zip(&bytes[2..]);
    triples
        .fold(false, |so_far, ((&before, &byte), &after)| so_far | is_telling(before, byte, after))
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::{ProptestConfig, any, prop_assert_eq, proptest};
    use proptest::sample::Index;
    use proptest::test_runner::RngSeed;

    use super::skim;
    use crate::archive::read::lexer::Context;
    use crate::archive::read::splitter::split;

    const SAMPLE: &str = include_str!("../../../../tests/data/sample.tmn");
    const CONTEXT: Context = Context { is_line_start: true, is_above_first_game: false };

    /// What means something to the splitter.
    const DAMAGE: &str = r#"([\]\[{}();%#*>" \r\n]|\[Event "x"\]|1-0|1/2|1\. |e3-e5){0,3}"#;

    #[test]
    fn a_written_game_is_skimmed_with_either_line_end_and_a_closing_result() {
        let closed = SAMPLE.replace("mate 1]}", "mate 1]} 1-0");
        for text in [SAMPLE, &SAMPLE.replace('\n', "\r\n"), &closed] {
            assert_eq!(skim(text), Some(split(text, CONTEXT)));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), cases: 4096, ..ProptestConfig::default()
        })]

        #[test]
        fn skimming_never_differs_from_reading(damage in vec((any::<Index>(), 0..4_usize, DAMAGE), 1..3)) {
            let mut text = SAMPLE.replace('é', "e");
            for (at, length, insert) in damage {
                let start = at.index(text.find("[Event \"Caf").unwrap_or(1));
                text.replace_range(start..start + length, &insert);
            }
            if let Some(skimmed) = skim(&text) {
                let read = split(&text, CONTEXT);
                prop_assert_eq!((skimmed.end, skimmed.ending), (read.end, read.ending), "{}", text);
            }
        }
    }
}
