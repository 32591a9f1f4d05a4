//! What statistics need to know of one game, which can be worked out on any thread.

use taka_movegen::{Color, Spot, Square, Step, Turn};
use taka_protocol::archive::Note;
use taka_protocol::tmn::Tmn;

use super::flow::{lead_changes, possession_changes};
use crate::archives::kinds::KindCounts;
use crate::archives::{Fingerprint, Outline};
use crate::ratings::evidence::Encounter;

/// An opening is told by each side's first turn.
const OPENING_TURNS: usize = 2;

pub(crate) struct Digest {
    pub(super) encounter: Encounter,
    pub(super) length: usize,
    /// `None` if no turn has a score.
    pub(super) lead_changes: Option<u32>,
    pub(super) possession_changes: u32,
    pub(super) ending: String,
    /// Empty if there are no turns.
    pub(super) opening: String,
    pub(super) kinds: KindCounts,
    /// The scorer, and the turn that scored.
    pub(super) goal: Option<(Color, Turn)>,
    pub(super) fingerprint: Fingerprint,
}

impl Digest {
    /// Each of the `notes` follows the index of its turn.
    pub(crate) fn of(read: Outline<'_>, notes: impl Iterator<Item = (usize, Note)>) -> Self {
        let Outline { tags, game, .. } = read;
        let mut kinds = KindCounts::default();
        game.turns().iter().for_each(|turn| kinds.add(turn.kind()));
        Self {
            encounter: Encounter::of_game(tags, game),
            length: game.turns().len(),
            lead_changes: lead_changes(game, notes),
            possession_changes: possession_changes(game),
            ending: read.termination().unwrap_or("unknown").to_owned(),
            opening: opening(game.turns()),
            kinds,
            goal: game.position().winner().zip(game.turns().last().copied()),
            fingerprint: Fingerprint::of(game),
        }
    }
}

/// Where the shot came from, with Black's on the square that mirrors it in Black's end.
pub(super) fn shot_from(scorer: Color, turn: Turn) -> Option<Square> {
    let Step::Kick { from: Spot::Square(from), .. } = *turn.steps().last()? else { return None };
    match scorer {
        Color::White => Some(from),
        Color::Black => Square::new(from.column(), Square::ROWS - 1 - from.row()),
    }
}

fn opening(turns: &[Turn]) -> String {
    turns
        .iter()
        .take(OPENING_TURNS)
        .map(|&turn| Tmn(turn).to_string())
        .collect::<Vec<_>>()
        .join(" ")
}
