//! What statistics need to know of one game, which can be worked out on any thread.

use taka_movegen::{Color, Rules, Spot, Square, Step, Turn};
use taka_protocol::archive::{GameResult, tag};
use taka_protocol::tmn::Tmn;

use crate::archives::kinds::KindCounts;
use crate::archives::{Fingerprint, Outline};

/// An opening is told by each side's first turn.
const OPENING_TURNS: usize = 2;

pub(crate) struct Digest {
    pub(super) result: GameResult,
    pub(super) length: usize,
    pub(super) ending: String,
    /// Empty if there are no turns.
    pub(super) opening: String,
    pub(super) kinds: KindCounts,
    /// The scorer, and the turn that scored.
    pub(super) goal: Option<(Color, Turn)>,
    pub(super) fingerprint: Fingerprint,
    pub(super) rules: Rules,
    /// White and Black.
    pub(super) players: [String; 2],
}

impl Digest {
    pub(crate) fn of(read: Outline<'_>) -> Self {
        let Outline { tags, game, .. } = read;
        let mut kinds = KindCounts::default();
        game.turns().iter().for_each(|turn| kinds.add(turn.kind()));
        let name = |side| tags.get(side).unwrap_or_default().trim().to_owned();
        Self {
            result: tags.result(),
            length: game.turns().len(),
            ending: read.termination().unwrap_or("unknown").to_owned(),
            opening: opening(game.turns()),
            kinds,
            goal: game.position().winner().zip(game.turns().last().copied()),
            fingerprint: Fingerprint::of(game),
            rules: game.rules(),
            players: [tag::WHITE, tag::BLACK].map(name),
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
