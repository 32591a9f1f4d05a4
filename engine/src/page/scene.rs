//! One position as JSON for the page: the board, its legal turns, threats and the result.

use serde::Serialize;
use taka_movegen::{Ending, Game, Position};
use taka_protocol::archive::{GameResult, Termination};
use taka_protocol::tmn::read_turn;

use super::clicks::{ClickTree, first_clicks};
use super::error::PageError;
use super::layout::{Layout, Side};
use super::step::{Step, Turn};
use super::tree::ply_of;

#[derive(Serialize)]
pub(super) struct Scene {
    #[serde(flatten)]
    board: Board,
    ply: u64,
    last: Option<Turn>,
    /// Empty once the game has ended.
    turns: Vec<Turn>,
    /// How to enter those.
    clicks: Vec<ClickTree>,
    /// A goal that the opponent would score if it were to play, if it has one.
    threats: Vec<Turn>,
    ending: Option<End>,
}

#[derive(Serialize)]
pub(super) struct Board {
    text: String,
    side: Side,
    #[serde(flatten)]
    layout: Layout,
    /// One for each carrier of the side to play.
    offsides: Vec<Offside>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Offside {
    kicker: String,
    last_onside_row: u8,
    teammates: Vec<String>,
}

/// As the `Result` and `Termination` tags have it.
#[derive(Serialize)]
struct End {
    result: &'static str,
    reason: &'static str,
}

pub(super) fn look(game: &Game) -> Scene {
    let position = game.position();
    let ending = game.ending();
    let before = game.positions().iter().nth_back(1);
    let mut scene = Scene {
        board: Board::new(position),
        ply: ply_of(position),
        last: game.turns().last().zip(before).map(|(&turn, before)| Turn::new(turn, before)),
        turns: Vec::new(),
        clicks: Vec::new(),
        threats: Vec::new(),
        ending: ending.map(End::from),
    };
    if ending.is_none() {
        scene.turns = position.turns().iter().map(|&turn| Turn::new(turn, position)).collect();
        scene.clicks = first_clicks(position);
        scene.threats.extend(position.threat().map(|threat| Turn::new(threat.goal(), position)));
    }
    scene
}

/// The board after the first step of a turn.
pub(super) fn preview(position: &Position, step: Step) -> Result<Board, PageError> {
    Ok(Board::new(&position.preview(&[step.opening()?])?))
}

pub(super) fn resolve(position: &Position, text: &str) -> Result<Turn, PageError> {
    Ok(Turn::new(read_turn(position, text.trim())?, position))
}

impl Board {
    fn new(position: &Position) -> Self {
        Self {
            text: position.to_string(),
            side: position.side_to_play().into(),
            layout: Layout::with_circles(position),
            offsides: offsides(position),
        }
    }
}

fn offsides(position: &Position) -> Vec<Offside> {
    let own = position.pieces(position.side_to_play());
    let offside = |kicker| {
        let offside = position.offside(kicker);
        Offside {
            kicker: kicker.to_string(),
            last_onside_row: offside.last_onside_row() + 1,
            teammates: offside.teammates().map(|square| square.to_string()).collect(),
        }
    };
    own.filter(|&square| position.ball_at(square).is_some()).map(offside).collect()
}

impl From<Ending> for End {
    fn from(ending: Ending) -> Self {
        Self {
            result: GameResult::from(ending).as_str(),
            reason: Termination::from(ending).as_str(),
        }
    }
}
