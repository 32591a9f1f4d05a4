//! Resuming: reads an archive back, to find how far its self-play run or its match has come.

use std::io::{self, Read, Seek, SeekFrom};

use taka_movegen::Game;
use taka_protocol::archive::{Entry, Fault, GameRecord, Reader, Tags, tag};
use taka_protocol::uci::Quoted;
use taka_search::Control;

use super::compatibility::{RUN_TAGS, agree_in, lasting_items};
use super::last_game::LastGame;

/// The longest game that an archive may hold.
const MAX_GAME_BYTES: u64 = 16 << 20;

/// Far more than the tags of a game that a run writes.
const MAX_TAGS_BYTES: u64 = 1 << 20;

/// Why an archive is not the beginning of the run or the match that is to go on from it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ResumeError {
    /// It could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// One of its games is faulty.
    #[error(transparent)]
    Game(#[from] Fault),
    /// Its games are missing, out of order or cut short, or it holds something else.
    #[error("{0}")]
    Contents(String),
    /// Its games were played with other settings.
    #[error(
        "it was played with other settings ({setting})\n  its {tag}: {found}\n  this run's: {wanted}"
    )]
    #[non_exhaustive]
    OtherSettings {
        /// The setting that differs, as the tags call it, such as `max-plies`.
        setting: String,
        /// The tag that holds it.
        tag: &'static str,
        /// That tag in the archive.
        found: String,
        /// That tag in the games that would be played now.
        wanted: String,
    },
    /// A match has games to play, and one of its engines is not known to be the one that played
    /// the stored games. One figure would then stand for two engines.
    #[error("its games may be of another engine than {}: {cause}", Quoted(name))]
    #[non_exhaustive]
    OtherEngine {
        /// The engine's name in the match.
        name: String,
        /// What has changed.
        cause: String,
    },
    /// The control was stopped before all of it was read.
    #[error("stopped while reading it")]
    Stopped,
}

/// Where a resumed archive goes on: cut it to `length` bytes, write `padding`, and add the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ResumePoint {
    /// The bytes that its whole games fill. Only a torn game or blank space follows them.
    pub length: u64,
    /// The line ends that its last whole game lacks, if any.
    pub padding: &'static str,
}

/// A run or a match, which knows what its archive must hold next.
pub(crate) trait Resumable {
    /// What its games are called in a message.
    const GAMES: &str;

    /// The `Round` and the run's tags that the next game must have, given those that it has.
    fn next_tags(&self, stored: &Tags) -> Tags;

    /// Whether it has a game to play after those that have been counted.
    fn has_games_to_play(&self) -> bool;

    /// Counts the next game as played.
    fn add(&mut self, record: &GameRecord, game: &Game);
}

/// Adds an archive's whole games to `run`. It fails unless all in the archive is of this run.
pub(crate) fn read_back<R: Resumable>(
    run: &mut R,
    mut archive: impl Read + Seek + Send,
    control: &Control,
) -> Result<ResumePoint, ResumeError> {
    archive.rewind()?;
    let mut length = 0;
    let mut entries = Reader::new(&mut archive);
    while let Some(entry) = entries.next().transpose()? {
        if control.is_stopped() {
            return Err(ResumeError::Stopped);
        }
        if entry.is_closed() {
            length = add_whole_game(run, entry)?;
        } else if entries.next().is_some() {
            let line = entry.place().line;
            return Err(ResumeError::Contents(format!("the game at line {line} is cut short")));
        }
    }
    drop(entries);
    let mut tail = Vec::new();
    archive.seek(SeekFrom::Start(length))?;
    archive.take(MAX_GAME_BYTES).read_to_end(&mut tail)?;
    // A power cut can leave zeros where a write had not reached the disk.
    while tail.pop_if(|byte| *byte == 0).is_some() {}
    check_last_game(run, &tail)?;
    // A game that may be torn is dropped only to be played again.
    match LastGame::read(&tail)?.filter(|last| !(last.may_be_torn && run.has_games_to_play())) {
        Some(last) => {
            check_place(run, &last.record.tags, "its end")?;
            run.add(&last.record, &last.game);
            let length = length + tail.trim_ascii_end().len() as u64;
            Ok(ResumePoint { length, padding: "\n\n" })
        }
        None => Ok(ResumePoint { length, padding: "" }),
    }
}

/// The tags of an archive's first game, as far as their lines are whole.
pub(crate) fn first_tags(archive: impl Read) -> io::Result<Option<Tags>> {
    let mut head = Vec::new();
    archive.take(MAX_TAGS_BYTES).read_to_end(&mut head)?;
    let head = String::from_utf8_lossy(&head);
    let first = Reader::new(whole_lines(&head).as_bytes()).next().transpose()?;
    Ok(first.map(|entry| entry.tags().clone()))
}

/// Gives the offset at which the game ends.
fn add_whole_game<R: Resumable>(run: &mut R, entry: Entry) -> Result<u64, ResumeError> {
    let no_offsets = || ResumeError::Contents("it is compressed, or not UTF-8".to_owned());
    let bytes = entry.bytes().ok_or_else(no_offsets)?;
    check_place(run, entry.tags(), &format!("line {}", entry.place().line))?;
    let (record, game) = entry.replay()?;
    run.add(&record, &game);
    Ok(bytes.end)
}

/// Checks that the game with these `tags`, which stands at `place`, is the run's next.
fn check_place<R: Resumable>(run: &R, tags: &Tags, place: &str) -> Result<(), ResumeError> {
    let expected = run.next_tags(tags);
    let [round, due] = [tags, &expected].map(|tags| tags.get(tag::ROUND).unwrap_or("?"));
    // The players change from game to game in a match, so in a misplaced game they tell nothing.
    let is_player = |name: &str| name == tag::WHITE || name == tag::BLACK;
    check_tags::<R>(tags, &expected, |name| round == due || !is_player(name))?;
    if round != due {
        let cause = format!("{place} has game {round} where game {due} belongs");
        return Err(ResumeError::Contents(cause));
    }
    Ok(())
}

/// What follows the closed games may be dropped, so it must be the start of a game of this run,
/// and not something of the user's.
fn check_last_game<R: Resumable>(run: &R, tail: &[u8]) -> Result<(), ResumeError> {
    let tail = String::from_utf8_lossy(tail);
    let tail = tail.trim_start();
    let lines = whole_lines(tail);
    let stored = first_tags(lines.as_bytes())?;
    let expected = run.next_tags(stored.as_ref().unwrap_or(&Tags::default()));
    let first_line = format!("[{} \"{}\"]", tag::EVENT, expected.get(tag::EVENT).unwrap_or("?"));
    if !tail.starts_with(&first_line) && !first_line.starts_with(tail) {
        return Err(ResumeError::Contents(format!("it holds something other than {}", R::GAMES)));
    }
    let has_all_tags = lines.lines().any(|line| !line.starts_with('['));
    let is_written = |name: &str| has_all_tags || lines.contains(&format!("[{name} "));
    match stored {
        Some(tags) => check_tags::<R>(&tags, &expected, is_written),
        None => Ok(()),
    }
}

fn whole_lines(text: &str) -> &str {
    text.rfind(['\n', '\r']).map_or("", |end| &text[..=end])
}

fn check_tags<R: Resumable>(
    tags: &Tags,
    expected: &Tags,
    is_checked: impl Fn(&str) -> bool,
) -> Result<(), ResumeError> {
    if is_checked(tag::SETTINGS) && tags.get(tag::SETTINGS).is_none() {
        let cause = format!("it holds a game that no run wrote: {} carry a Settings tag", R::GAMES);
        return Err(ResumeError::Contents(cause));
    }
    for tag in RUN_TAGS.into_iter().chain([tag::SHARD]).filter(|tag| is_checked(tag)) {
        if !agree_in(tag, [tags, expected]) {
            let [found, wanted] = [tags, expected].map(|tags| tags.get(tag).unwrap_or("none"));
            let setting = differing_setting(tag, found, wanted);
            let (found, wanted) = (found.to_owned(), wanted.to_owned());
            return Err(ResumeError::OtherSettings { setting, tag, found, wanted });
        }
    }
    Ok(())
}

/// The `Settings` tag is a list whose items each start with the name of a setting. Any other
/// tag is a setting by itself.
fn differing_setting(tag: &str, found: &str, wanted: &str) -> String {
    if tag != tag::SETTINGS {
        return tag.to_lowercase();
    }
    let [found, wanted] = [found, wanted].map(|list| lasting_items(list).collect::<Vec<_>>());
    let new = wanted.iter().find(|item| !found.contains(item));
    let gone = found.iter().find(|item| !wanted.contains(item));
    let moved = wanted.iter().zip(&found).find(|(one, other)| one != other).map(|(item, _)| item);
    // Nothing is left to differ but a built-in book's checksum.
    let item = new.or(gone).or(moved).copied().unwrap_or("book");
    item.split(' ').next().unwrap_or(item).to_owned()
}
