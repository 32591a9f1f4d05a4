//! Reads and writes TMN for the page, which knows games only as JSON (see `web/server.js`).

use anyhow::{Context, ensure};
use serde_json::{Map, Value, json};
use taka_movegen::{Game, Position};
use taka_protocol::archive::{Comment, Entry, Eval, GameRecord, Line, Reader, RecordedTurn, tag};
use taka_protocol::tmn::read_turn;

use crate::games::today;

// A small gzip file can hold more than a browser can, so reading stops at these.
const MOST_GAMES: usize = 10_000;
const MOST_JSON_BYTES: usize = 64 << 20;
const LONGEST_GAME: usize = 10_000;

/// The good games of an archive, what is wrong with the others, and whether all were read.
pub(super) fn archive_as_json(archive: &[u8]) -> String {
    let mut entries = Reader::new(archive);
    // Kept as text, which takes a tenth of the room of a tree of values.
    let mut games = Vec::new();
    let mut faults = Vec::new();
    let mut bytes = 0;
    for entry in entries.by_ref().take(MOST_GAMES) {
        match entry.context("cannot be read").and_then(game_json) {
            Ok(game) => bytes += games.push_mut(game.to_string()).len(),
            Err(fault) => faults.push(format!("{fault:#}")),
        }
        if bytes > MOST_JSON_BYTES {
            break;
        }
    }
    let (games, faults, complete) = (games.join(","), json!(faults), entries.next().is_none());
    format!(r#"{{"games":[{games}],"faults":{faults},"complete":{complete}}}"#)
}

fn game_json(entry: Entry) -> anyhow::Result<Value> {
    let number = entry.number();
    let (record, game) = entry.replay()?;
    ensure!(game.turns().len() <= LONGEST_GAME, "game {number}: over {LONGEST_GAME} turns long");
    let tags = record.tags.iter().map(|(name, value)| (name.to_lowercase(), value.into()));
    Ok(json!({
        "number": number,
        "tags": tags.collect::<Map<_, _>>(),
        "start": game.start().to_string(),
        "comment": prose(&record.line.comments),
        "turns": record.line.turns.iter().map(turn_json).collect::<Value>(),
    }))
}

fn turn_json(turn: &RecordedTurn) -> Value {
    let score = turn.eval().map(|eval| match eval {
        Eval::Cp(value) => json!({ "unit": "cp", "value": value }),
        Eval::Mate(value) => json!({ "unit": "mate", "value": value }),
    });
    json!({
        "text": turn.turn.to_string(),
        "marks": turn.marks.iter().map(ToString::to_string).collect::<String>(),
        "comment": prose(&turn.comments),
        "variations": turn.variations.iter().map(turns_of).collect::<Value>(),
        "score": score,
    })
}

/// The comments that are more than a program's note.
fn prose(comments: &[Comment]) -> String {
    let is_prose = |comment: &&Comment| comment.note().map(Comment::from).as_ref() != Some(comment);
    comments.iter().filter(is_prose).map(Comment::as_str).collect::<Vec<_>>().join(" ")
}

fn turns_of(line: &Line) -> String {
    line.turns.iter().map(|turn| turn.turn.to_string()).collect::<Vec<_>>().join(" ")
}

/// The record of a game that was played on the page.
pub(super) fn game_as_tmn(json: &[u8]) -> anyhow::Result<String> {
    let sent: Value = serde_json::from_slice(json).context("the game is not JSON")?;
    let start = match &sent["start"] {
        Value::Null => Position::start(),
        start => text(start, "the start")?.parse()?,
    };
    let mut game = Game::new(start);
    for turn in sent["turns"].as_array().context("the turns are not a list")? {
        game.play(read_turn(game.position(), text(turn, "a turn")?)?)?;
    }
    let mut record = GameRecord::from(&game);
    record.tags.set(tag::EVENT, "Casual game");
    record.tags.set(tag::DATE, today());
    record.tags.set(tag::WHITE, text(&sent["white"], "White's name")?);
    record.tags.set(tag::BLACK, text(&sent["black"], "Black's name")?);
    Ok(record.to_string())
}

fn text<'a>(value: &'a Value, what: &str) -> anyhow::Result<&'a str> {
    value.as_str().with_context(|| format!("{what} is not a string"))
}
