//! The game that the client has set up, and the answers that need nothing else.

use std::io;

use anyhow::{anyhow, ensure};
use taka_movegen::{Color, Ending, Game, IllegalTurn, Position, Square};
use taka_protocol::tmn::WrittenTurn;
use taka_protocol::uci::{Query, Quoted, Reply, Response, Setup};

use super::output::{send, send_error};
use super::request::{Question, Refusal};
use super::turn_list::turns_starting_with;

#[derive(Default)]
pub(super) struct Board {
    /// The last game that was accepted.
    game: Game,
    /// The client has since sent another, which was refused. It does not mean this one.
    is_stale: bool,
}

impl Board {
    pub(super) fn set(&mut self, setup: Result<Setup, Refusal>) -> io::Result<()> {
        match setup.and_then(|setup| replay(&setup)) {
            Ok(game) => {
                *self = Self { game, is_stale: false };
                Ok(())
            }
            Err(refusal) => {
                self.is_stale = true;
                send_error(refusal)
            }
        }
    }

    pub(super) fn game(&self) -> anyhow::Result<&Game> {
        ensure!(!self.is_stale, "the last `position` was refused: send another, or a new game");
        Ok(&self.game)
    }

    pub(super) fn position(&self) -> anyhow::Result<&Position> {
        self.game().map(Game::position)
    }

    pub(super) fn answer(&self, question: Question) -> io::Result<()> {
        // Runners wait for these two whatever goes wrong.
        let fallback = match question {
            Question::Query(_) => Some(Reply::Response(Response::None)),
            Question::Moves(_) => Some(Reply::Moves(Vec::new())),
            _ => None,
        };
        match self.reply_to(question) {
            Ok(reply) => send(reply),
            Err(error) => send_error(error).and_then(|()| fallback.map_or(Ok(()), send)),
        }
    }

    fn reply_to(&self, question: Question) -> anyhow::Result<Reply> {
        Ok(match question {
            Question::Moves(prefix) => {
                let turns = turns_starting_with(self.position()?, &prefix.unwrap_or_default());
                Reply::Moves(turns.into_iter().map(WrittenTurn::from).collect())
            }
            Question::Fen => Reply::Fen(*self.position()?),
            Question::Query(Ok(query)) => Reply::Response(self.respond_to(query)?),
            Question::Preview(steps) => {
                let board = self.position()?.preview(steps.steps());
                Reply::Preview(
                    board.map_err(|rule| anyhow!(broken_rule(&steps, rule)))?.to_string(),
                )
            }
            Question::Query(Err(refusal)) | Question::Refused(refusal) => {
                return Err(anyhow!(refusal));
            }
        })
    }

    fn respond_to(&self, query: Query) -> anyhow::Result<Response> {
        let ending = self.game().ok().and_then(Game::ending);
        Ok(match query {
            Query::WhiteToPlay => {
                Response::Truth(self.game.position().side_to_play() == Color::White)
            }
            Query::GameOver => Response::Truth(self.is_stale || ending.is_some()),
            Query::Result => ending.map_or(Response::None, result_of),
            Query::Reason => ending.map_or(Response::None, reason_for),
            Query::Offside(kicker) => offside(self.position()?, kicker),
            other => return Err(anyhow!("`{other}` is not supported")),
        })
    }
}

fn replay(setup: &Setup) -> Result<Game, Refusal> {
    let mut game = Game::new(setup.start);
    for (turn, ply) in setup.turns.iter().zip(1..) {
        game.play_steps(turn.steps())
            .map_err(|rule| format!("ply {ply}: {}", broken_rule(turn, rule)))?;
    }
    Ok(game)
}

/// Names the turn, which may be of any length, and the rule.
fn broken_rule(turn: &WrittenTurn, rule: IllegalTurn) -> String {
    format!("{}: {rule}", Quoted(&turn.to_string()))
}

fn result_of(ending: Ending) -> Response {
    if let Ending::Goal(scorer) = ending { Response::Win(scorer) } else { Response::Draw }
}

fn reason_for(ending: Ending) -> Response {
    match ending {
        Ending::Goal(_) => Response::Goal,
        Ending::Repetition => Response::Repetition,
        Ending::Fifty => Response::Fifty,
        Ending::NoTurn => Response::NoTurn,
    }
}

fn offside(position: &Position, kicker: Square) -> Response {
    let offside = position.offside(kicker);
    Response::Offside {
        last_onside_row: offside.last_onside_row() + 1,
        teammates: offside.teammates().collect(),
    }
}
