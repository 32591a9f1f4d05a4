//! All that the page draws of one position.

use serde::{Deserialize, Serialize};
use taka_movegen::{Color, Ending, Facing, Game, Position, Role};
use taka_protocol::archive::{GameResult, Termination};
use taka_protocol::tmn::read_turn;

use super::error::PageError;
use super::step::{Step, Turn, circle};

#[derive(Serialize)]
pub(super) struct Scene {
    #[serde(flatten)]
    board: Board,
    last: Option<Turn>,
    /// Empty once the game has ended.
    turns: Vec<Turn>,
    /// A goal that the opponent would score if it were to play, if it has one.
    threats: Vec<Turn>,
    ending: Option<End>,
}

#[derive(Serialize)]
pub(super) struct Board {
    text: String,
    side: Side,
    pieces: Vec<Piece>,
    balls: Vec<Ball>,
    /// One for each carrier of the side to play.
    offsides: Vec<Offside>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Side {
    White,
    Black,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Piece {
    pub(super) spot: String,
    pub(super) color: Side,
    pub(super) goalie: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Ball {
    pub(super) spot: String,
    pub(super) facing: Option<char>,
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
        last: game.turns().last().zip(before).map(|(&turn, before)| Turn::new(turn, before)),
        turns: Vec::new(),
        threats: Vec::new(),
        ending: ending.map(End::from),
    };
    if ending.is_none() {
        scene.turns = position.turns().iter().map(|&turn| Turn::new(turn, position)).collect();
        scene.threats.extend(position.threat().map(|threat| Turn::new(threat.goal(), position)));
    }
    scene
}

/// The board after the first step of a turn.
pub(super) fn preview(position: &Position, step: &Step) -> Result<Board, PageError> {
    Ok(Board::new(&position.preview(&[step.opening()?])?))
}

pub(super) fn resolve(position: &Position, text: &str) -> Result<Turn, PageError> {
    Ok(Turn::new(read_turn(position, text.trim())?, position))
}

impl Board {
    fn new(position: &Position) -> Self {
        let ball = |ball: taka_movegen::Ball| Ball {
            spot: ball.square().to_string(),
            facing: ball.facing().map(Facing::letter),
        };
        Self {
            text: position.to_string(),
            side: position.side_to_play().into(),
            pieces: Color::ALL.into_iter().flat_map(|color| pieces(position, color)).collect(),
            balls: position.balls().map(ball).collect(),
            offsides: offsides(position),
        }
    }
}

fn pieces(position: &Position, color: Color) -> impl Iterator<Item = Piece> {
    let piece = move |spot, goalie| Piece { spot, color: color.into(), goalie };
    let at_home = position.goalie(color).is_none().then(|| piece(circle(color).to_owned(), true));
    let on_board = position.pieces(color).map(move |square| {
        let role = position.piece_at(square).map(|piece| piece.role);
        piece(square.to_string(), role == Some(Role::Goalie))
    });
    on_board.chain(at_home)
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

impl From<Color> for Side {
    fn from(color: Color) -> Self {
        match color {
            Color::White => Self::White,
            Color::Black => Self::Black,
        }
    }
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        match side {
            Side::White => Self::White,
            Side::Black => Self::Black,
        }
    }
}

impl From<Ending> for End {
    fn from(ending: Ending) -> Self {
        Self {
            result: GameResult::from(ending).as_str(),
            reason: Termination::from(ending).as_str(),
        }
    }
}
