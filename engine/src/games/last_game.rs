//! Tells whether a run's last game, which no blank line closes, is whole or was torn by a crash.
//!
//! An editor may strip the end of a file, so the missing line alone does not tell. A run writes
//! `PlyCount` before the turns, and each turn with its comments on one line.

use taka_movegen::{Color, Game};
use taka_protocol::archive::{GameRecord, Reader, tag};
use taka_protocol::tmn::Tmn;

use super::{Fault, ResumeError};

/// A game that has all its turns.
pub(super) struct LastGame {
    pub(super) record: GameRecord,
    pub(super) game: Game,
    /// Whether its last turn, or a comment on that, may have gone on: half a turn is often legal.
    pub(super) may_be_torn: bool,
}

impl LastGame {
    /// The game in `text`, or `None` if it is torn.
    ///
    /// # Errors
    /// If it has a fault that no tear explains, so that somebody has changed it.
    pub(super) fn read(text: &[u8]) -> Result<Option<Self>, ResumeError> {
        if let Some(last) = Self::with_all_turns(text) {
            return Ok(Some(last));
        }
        let text = text.trim_ascii_start();
        let lines =
            text.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
        let is_count = |line: &&[u8]| line.starts_with(format!("[{} ", tag::PLY_COUNT).as_bytes());
        let uncounted = lines.clone().filter(|line| !is_count(line)).collect::<Vec<_>>().concat();
        let has_turns = lines.clone().any(|line| !line.starts_with(b"["));
        let is_followed = Self::with_all_turns(&lines.collect::<Vec<_>>().concat()).is_some();
        if is_followed || has_turns && replay(&uncounted).is_none() {
            let cause = "its last game is neither whole nor torn: it has been changed";
            return Err(ResumeError::Contents(cause.to_owned()));
        }
        Ok(None)
    }

    fn with_all_turns(text: &[u8]) -> Option<Self> {
        let (record, game) = replay(text)?;
        let text = str::from_utf8(text).ok()?;
        let last_line =
            text.trim_end().rsplit(['\n', '\r']).next().filter(|line| !line.starts_with('['))?;
        record.tags.get(tag::PLY_COUNT)?;
        let is_ended = text.trim_end_matches([' ', '\t']).ends_with(['\n', '\r']);
        let may_be_torn = !is_ended && could_go_on(last_line, &record, &game);
        Some(Self { record, game, may_be_torn })
    }
}

/// Whether `text` is a run's game to its very end, even if no blank line closes it.
pub(crate) fn is_whole_game(text: &str) -> bool {
    LastGame::with_all_turns(text.as_bytes()).is_some_and(|game| !game.may_be_torn)
}

fn replay(text: &[u8]) -> Option<(GameRecord, Game)> {
    Reader::new(text).next()?.ok()?.replay().ok()
}

/// Whether a run could have written more on the last line of this game.
fn could_go_on(line: &str, record: &GameRecord, game: &Game) -> bool {
    if Fault::in_tags(&record.tags).is_some() {
        let tells_cause = Color::ALL.iter().any(|loser| line.contains(&format!("{{{loser} ")));
        return !(tells_cause && line.ends_with('}'));
    }
    if record.tags.get(tag::SETTINGS).is_some_and(|settings| settings.ends_with("; evals")) {
        return !line.ends_with('}');
    }
    let last_word = line.rsplit(' ').next().unwrap_or_default();
    let is_longer = |turn: String| turn.len() > last_word.len() && turn.starts_with(last_word);
    let before = game.positions().iter().nth_back(1);
    before.is_none_or(|before| before.turns().iter().any(|&turn| is_longer(Tmn(turn).to_string())))
}
