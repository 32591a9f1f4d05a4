//! Searches side lines, and writes them as TMN.

use std::cell::RefCell;

use anyhow::anyhow;
use taka::games::{Referee, Source};
use taka_movegen::Game;
use taka_protocol::archive::{GameRecord, Note};
use taka_search::{Limits, Searcher, Settings};

use super::starts::Starts;
use crate::data::archives::SIDE_LINE;
use crate::player::SearchPlayer;

const SEARCHED_TURNS: usize = 6;

pub(super) fn batch(mut starts: Starts, lines: u64, nodes: u64) -> anyhow::Result<Vec<u8>> {
    let mut settings = Settings::default();
    (settings.model, settings.hash_mb) = (starts.model.clone(), 1);
    let (searcher, limits) = (RefCell::new(Searcher::new(settings)?), Limits::nodes(nodes));
    let [mut white, mut black] = [&searcher; 2].map(|one| SearchPlayer::new(one, &limits));
    let (referee, mut text) = (Referee::new().max_plies(SEARCHED_TURNS), Vec::new());
    for _ in 0..lines {
        let Some(start) = starts.draw() else { continue };
        let played = referee.play(Game::new(start), &mut white, &mut black);
        let played = played.map_err(|error| anyhow!(error))?;
        let mut record = GameRecord::from(played.game());
        record.tags.set("Event", SIDE_LINE);
        let turns = record.line.turns.iter_mut().zip(played.game().positions());
        for ((turn, &position), &source) in turns.zip(played.sources()) {
            if let Source::Search(score) = source {
                turn.add_note(Note::Eval(score));
                starts.offer(position, score);
            }
        }
        record.write_to(&mut text);
    }
    Ok(text)
}
