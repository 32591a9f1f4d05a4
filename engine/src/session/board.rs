//! The game that `position` has set up, and the answers to `moves`, `fen`, `query` and `preview`.

use std::io::{self, Write};

use taka_movegen::{Color, Ending, Game, IllegalTurn, Position, Rules, Square};
use taka_protocol::tmn::WrittenTurn;
use taka_protocol::uci::{Query, Quoted, Reply, Response, Setup};

use super::output::{send, send_all, send_error};
use super::request::{Question, Refusal};
use super::turn_list::turns_starting_with;

#[derive(Debug)]
pub(super) struct Board {
    rules: Rules,
    /// The last `position`, unless it could not be read. It is replayed when the rules change.
    setup: Option<Setup>,
    /// The last game that was accepted.
    game: Game,
    /// Why the client does not mean that game, if it does not.
    stale: Option<Refusal>,
}

impl Default for Board {
    fn default() -> Self {
        let game = Game::default();
        Self { rules: game.rules(), setup: Some(Setup::from(&game)), game, stale: None }
    }
}

impl Board {
    pub(super) fn set(
        &mut self,
        setup: Result<Setup, Refusal>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        self.setup = setup.as_ref().ok().cloned();
        match setup.and_then(|setup| replay(&setup, self.rules)) {
            Ok(game) => {
                (self.game, self.stale) = (game, None);
                Ok(())
            }
            Err(refusal) => {
                let advice = "the last `position` was refused: send another, or a new game";
                self.stale = Some(advice.to_owned());
                send_error(out, refusal)
            }
        }
    }

    /// Replays the game if the rules have changed. A client is about to send another as a rule, so
    /// it hears of a turn that has become illegal only if it goes on with this one.
    pub(super) fn play_under(&mut self, rules: Rules) {
        if std::mem::replace(&mut self.rules, rules) == rules {
            return;
        }
        match self.setup.as_ref().map(|setup| replay(setup, rules)) {
            Some(Ok(game)) => (self.game, self.stale) = (game, None),
            Some(Err(refusal)) => {
                self.stale = Some(format!("the new `Rules` refuse the last `position`: {refusal}"));
            }
            None => {}
        }
    }

    pub(super) fn game(&self) -> Result<&Game, Refusal> {
        self.stale.clone().map_or(Ok(&self.game), Err)
    }

    pub(super) fn position(&self) -> Result<&Position, Refusal> {
        self.game().map(Game::position)
    }

    pub(super) fn answer(&self, question: Question, out: &mut dyn Write) -> io::Result<()> {
        // Runners wait for these two whatever goes wrong.
        let fallback = match question {
            Question::Query(_) => Some(Reply::Response(Response::None)),
            Question::Moves(_) => Some(Reply::Moves(Vec::new())),
            _ => None,
        };
        match self.reply_to(question) {
            Ok(reply) => send(out, reply),
            Err(refusal) => send_all(out, [Reply::Error(refusal)].into_iter().chain(fallback)),
        }
    }

    fn reply_to(&self, question: Question) -> Result<Reply, Refusal> {
        Ok(match question {
            Question::Moves(prefix) => {
                let turns = turns_starting_with(self.position()?, &prefix.unwrap_or_default());
                Reply::Moves(turns.into_iter().map(WrittenTurn::from).collect())
            }
            Question::Fen => Reply::Fen(*self.position()?),
            Question::Query(query) => Reply::Response(self.respond_to(query?)?),
            Question::Preview(steps) => {
                let position = self.position()?;
                let board = position.preview(steps.steps());
                Reply::Preview(
                    board.map_err(|rule| broken_rule(position, &steps, rule))?.to_string(),
                )
            }
            Question::Refused(refusal) => return Err(refusal),
        })
    }

    fn respond_to(&self, query: Query) -> Result<Response, Refusal> {
        let ending = self.game().ok().and_then(Game::ending);
        Ok(match query {
            Query::WhiteToPlay => {
                Response::Truth(self.game.position().side_to_play() == Color::White)
            }
            Query::GameOver => Response::Truth(self.stale.is_some() || ending.is_some()),
            Query::Result => ending.map_or(Response::None, result_of),
            Query::Reason => ending.map_or(Response::None, reason_for),
            Query::Offside(kicker) => offside(self.position()?, kicker),
            other => return Err(format!("`{other}` is not supported")),
        })
    }
}

fn replay(setup: &Setup, rules: Rules) -> Result<Game, Refusal> {
    let mut game = Game::new(setup.start.with_rules(rules));
    for (turn, ply) in setup.turns.iter().zip(1..) {
        game.play_steps(turn.steps())
            .map_err(|rule| format!("ply {ply}: {}", broken_rule(game.position(), turn, rule)))?;
    }
    Ok(game)
}

/// Names the turn, which may be of any length, and the rule.
fn broken_rule(position: &Position, turn: &WrittenTurn, rule: IllegalTurn) -> Refusal {
    format!("{}: {}", Quoted(&turn.to_string()), position.explain(turn.steps(), rule))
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
