//! The protocol for an engine that is only a function from a game to a turn.

use std::io::{self, BufRead, Write};

use taka_movegen::{Game, Rules, Turn};
use taka_protocol::uci::{Dialect, OptionKind, OptionSpec, Quoted, Reply};

use super::board::Board;
use super::convert::best_turn;
use super::input::Line;
use super::output::{send, send_all, send_error};
use super::request::{Message, Request, SideCommand, Signal, Task};
use crate::options::RULES;

/// Speaks the protocol for `agent`, until `quit` or the end of the input.
///
/// The agent is asked at each `go` about a game that has not ended, and takes the time that it
/// takes: the limits are not passed on. The only option is `Rules`.
///
/// ```
/// use std::io;
///
/// let (script, mut replies) = ("position startpos moves e3-e5\ngo\n", Vec::new());
/// let first_turn = |game: &taka::Game| io::Result::Ok(game.position().turns()[0]);
/// taka::session::serve_agent("First", script.as_bytes(), &mut replies, first_turn)?;
/// assert!(replies.starts_with(b"bestmove "));
/// # Ok::<(), io::Error>(())
/// ```
///
/// # Errors
/// The agent's, or that the output cannot be written.
pub fn serve_agent<E: From<io::Error>>(
    name: &str,
    input: impl BufRead,
    mut output: impl Write,
    mut agent: impl FnMut(&Game) -> Result<Turn, E>,
) -> Result<(), E> {
    let (board, rules, held_back) = Default::default();
    let mut server = Server { name, out: &mut output, board, rules, held_back };
    for line in Line::all(input) {
        match Message::from(line) {
            Message::Signal(Signal::Quit) => break,
            Message::Signal(_) => server.release()?,
            Message::Request(request) => server.carry_out(request, &mut agent)?,
        }
    }
    Ok(server.release()?)
}

struct Server<'a> {
    name: &'a str,
    out: &'a mut dyn Write,
    board: Board,
    rules: Rules,
    /// The `bestmove` of a `go infinite` or a `go ponder`.
    held_back: Option<Reply>,
}

impl Server<'_> {
    fn carry_out<E: From<io::Error>>(
        &mut self,
        request: Request,
        agent: impl FnOnce(&Game) -> Result<Turn, E>,
    ) -> Result<(), E> {
        if !matches!(request, Request::IsReady | Request::Question(_) | Request::SideCommand(_)) {
            self.release()?;
        }
        self.board.play_under(self.rules);
        match request {
            Request::IsReady => send(self.out, Reply::ReadyOk)?,
            Request::NewGame => self.board = Board::default(),
            Request::Position(setup) => self.board.set(setup, self.out)?,
            Request::SetOption { name, value } => self.set_option(&name, &value)?,
            Request::Question(question) => self.board.answer(question, self.out)?,
            Request::Go(go_request) => self.go(&go_request.task, agent)?,
            Request::SideCommand(SideCommand::Hello(dialect)) => self.introduce(dialect)?,
            Request::SideCommand(SideCommand::Debug(_)) => {}
            Request::SideCommand(SideCommand::Refused(refusal)) => send_error(self.out, refusal)?,
            Request::SideCommand(_) => send_error(self.out, "an agent has no such command")?,
        }
        Ok(())
    }

    fn introduce(&mut self, dialect: Dialect) -> io::Result<()> {
        let kind = OptionKind::Text { default: Rules::default().to_string() };
        let rules = Reply::Option(OptionSpec { name: RULES.to_owned(), kind });
        send_all(self.out, [Reply::Name(self.name.to_owned()), rules, Reply::HelloOk(dialect)])
    }

    fn set_option(&mut self, name: &str, value: &str) -> io::Result<()> {
        if !name.eq_ignore_ascii_case(RULES) {
            return send_error(self.out, format_args!("there is no option {}", Quoted(name)));
        }
        match value.parse() {
            Ok(rules) => self.rules = rules,
            Err(error) => send_error(self.out, format_args!("{RULES}: {error}"))?,
        }
        Ok(())
    }

    fn go<E: From<io::Error>>(
        &mut self,
        task: &Task,
        agent: impl FnOnce(&Game) -> Result<Turn, E>,
    ) -> Result<(), E> {
        let asked = match task {
            Task::Search(go) => self.board.game().map(|game| (game, go.infinite || go.ponder)),
            Task::Perft(_) => Err("an agent has no perft".to_owned()),
            Task::Refused(refusal) => Err(refusal.clone()),
        };
        let (game, waits) = match asked {
            Ok(asked) => asked,
            Err(refusal) => {
                return Ok(send_all(self.out, [Reply::Error(refusal), best_turn(None, None)])?);
            }
        };
        let turn = game.ending().is_none().then(|| agent(game)).transpose()?;
        self.held_back = Some(best_turn(turn, None));
        if !waits {
            self.release()?;
        }
        Ok(())
    }

    fn release(&mut self) -> io::Result<()> {
        send_all(self.out, self.held_back.take())
    }
}
