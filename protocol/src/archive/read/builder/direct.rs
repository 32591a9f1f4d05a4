//! The fast path: plays a game as its turns are read, without tokens and without a record.
//!
//! That is for games as programs write them. At the first thing that might deserve a message it
//! gives up, and the game is read again in full.

use memchr::{memchr, memchr2};
use taka_movegen::Game;

use super::Builder;
use super::tree::USUAL_TURNS;
use crate::archive::eval;
use crate::archive::read::entry::Source;
use crate::archive::read::tag_values::check_ply_count;
use crate::archive::replay::draw_in;
use crate::archive::{Comment, MAX_PARTS, Note, Played};
use crate::tmn::leading_turn;

pub(crate) fn play(source: &Source) -> Option<Played> {
    let Source { text, head_length, is_too_long, .. } = source;
    // A part takes a byte at least, so a text this short cannot have too many.
    if *is_too_long
        || source.undecodable.is_some()
        || text.len() > MAX_PARTS
        || *head_length == 0
        || memchr(0, text.as_bytes()).is_some()
    {
        return None;
    }
    let mut builder = Builder::new(source);
    builder.read_head().ok()?;
    builder.warn_of_source();
    let (mut record, mut warnings) = (builder.tree.record, builder.warnings);
    let mut game = Game::new(record.start().ok()?);
    let mut notes = Vec::new();
    let rest = play_turns(&mut game, &text[builder.lexer.end()..], |game, comment| {
        if !source.settings.drops_comments {
            add_note(&mut notes, game, comment);
        }
    })?;
    check_ply_count(&record.tags, game.turns().len()).ok()?;
    let is_all_read =
        rest.is_empty() || rest.trim_ascii_end() == record.result().as_str().as_bytes();
    record.settle_result(&game, &mut warnings).ok()?;
    (is_all_read && warnings.is_empty()).then_some(Played { tags: record.tags, game, notes })
}

/// Adds any note in a comment on the last turn of `game`.
fn add_note(notes: &mut Vec<(usize, Note)>, game: &Game, comment: &str) {
    let Some(ply) = game.turns().len().checked_sub(1) else { return };
    let player = !game.position().side_to_play();
    let note = eval::own(comment).map(Note::Eval);
    if let Some(note) = note.or_else(|| Comment::new(comment).note_for(Some(player))) {
        if notes.is_empty() {
            notes.reserve(USUAL_TURNS);
        }
        notes.push((ply, note));
    }
}

/// Plays the turns among numbers and comments, and gives the text from the first other thing on.
fn play_turns<'a>(
    game: &mut Game,
    body: &'a str,
    mut on_comment: impl FnMut(&Game, &str),
) -> Option<&'a [u8]> {
    let mut text = body.as_bytes();
    loop {
        text = match text {
            [b'a'..=b'j' | b'G', ..] => {
                let (turn, [b' ' | b'\n' | b'\r', rest @ ..]) = leading_turn(text)? else {
                    return None;
                };
                if draw_in(game).is_some() {
                    return None;
                }
                game.play_steps(turn.steps()).ok()?;
                rest
            }
            [b'0'..=b'9', b'0'..=b'9', b'.', b' ', rest @ ..]
            | [b'0'..=b'9', b'.', b' ', rest @ ..]
            | [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'.', b' ', rest @ ..]
            | [b' ' | b'\n' | b'\r', rest @ ..] => rest,
            [b'{', inside @ ..] => {
                let length = memchr2(b'{', b'}', inside)?;
                on_comment(game, &body[body.len() - inside.len()..][..length]);
                inside[length..].strip_prefix(b"}")?
            }
            _ => return Some(text),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::play_turns;

    #[test]
    fn a_written_game_is_played_to_its_end() {
        let mut game = taka_movegen::Game::default();
        let text = "\r\n1. e3-e5 {book} Gb@g14\r\n10. f3*f6,e7<-f6:n Gb^\r\n\r\n";
        assert_eq!(play_turns(&mut game, text, |_, _| {}), Some(&[][..]));
        assert_eq!(game.turns().len(), 4);
    }
}
