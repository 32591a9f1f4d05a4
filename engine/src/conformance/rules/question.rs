//! One question to an engine about a position, its answer, and whether the rules agree.

use std::fmt::{self, Display, Formatter};

use taka_movegen::{Position, Rules, Turn, perft};
use taka_protocol::tmn::Tmn;
use taka_protocol::uci::{Command, Quoted, Reply, Setup};

use crate::conformance::subject::Subject;
use crate::matches::outside::{Connection, Failure, Wait, first_word};

/// A command that shows what an engine makes of a position. It prints as that command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::conformance) enum Ask {
    Moves,
    Perft(u32),
    Fen,
}

impl Display for Ask {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Moves => Command::Moves(None),
            Self::Perft(depth) => Command::Perft(depth),
            Self::Fen => Command::Fen,
        }
        .fmt(f)
    }
}

/// A position, some legal turns from it, and what is asked then.
#[derive(Clone, Debug)]
pub(super) struct Question {
    pub(super) start: Position,
    pub(super) turns: Vec<Turn>,
    pub(super) ask: Ask,
}

impl Question {
    pub(super) fn about(start: Position, ask: Ask) -> Self {
        Self { start, turns: Vec::new(), ask }
    }

    /// The position after its turns.
    pub(super) fn reached(&self) -> Position {
        self.turns.iter().fold(self.start, |position, &turn| position.play_unchecked(turn))
    }

    /// The same under any `rules`, if they allow its turns.
    pub(super) fn reached_under(&self, rules: Rules) -> Option<Position> {
        let start = self.start.with_rules(rules);
        self.turns.iter().try_fold(start, |position, &turn| position.play(turn).ok())
    }

    pub(super) fn setup(&self) -> Setup {
        Setup { start: self.start, turns: self.turns.iter().map(|&turn| turn.into()).collect() }
    }

    pub(super) fn put_to(&self, subject: &mut Subject<'_>) -> Result<Answer, Failure> {
        let wait = Wait::at_most(subject.timeout());
        subject.talk(|connection| Answer::to(connection, self.setup(), self.ask, wait))
    }

    /// Whether `answer` is right under `rules`. Rules that forbid its turns have no say.
    pub(super) fn accepts(&self, answer: &Answer, rules: Rules) -> bool {
        self.reached_under(rules).is_none_or(|position| answer.fits(&position, self.ask))
    }
}

/// What an engine has said. It has no part if the engine refused the question.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::conformance) struct Answer {
    /// As they were spelt, sorted.
    pub(super) turns: Option<Vec<String>>,
    pub(super) count: Option<u128>,
    pub(super) position: Option<Result<Position, String>>,
}

impl Answer {
    /// Asks about the position that `setup` makes. The `readyok` between the two parts all that is
    /// left of earlier answers from this one.
    pub(in crate::conformance) fn to(
        connection: &mut Connection,
        setup: impl Display,
        ask: Ask,
        wait: Wait,
    ) -> Result<Self, Failure> {
        connection.send(setup);
        connection.send(Command::IsReady);
        connection.send(ask);
        connection
            .await_line("readyok", wait, |line| (first_word(line) == "readyok").then_some(()))?;
        let mut shares = Vec::new();
        let mut answer =
            connection.await_line("answer", wait, |line| Self::read(line, ask, &mut shares))?;
        answer.turns.iter_mut().for_each(|turns| turns.sort_unstable());
        Ok(answer)
    }

    /// The answer, if `line` ends it. The turns that a perft names go into `shares`.
    fn read(line: &str, ask: Ask, shares: &mut Vec<String>) -> Option<Self> {
        let rest = || line.split_whitespace().skip(1);
        match (ask, first_word(line)) {
            (Ask::Moves, "moves") => {
                return Some(Self {
                    turns: Some(rest().map(str::to_owned).collect()),
                    ..Self::default()
                });
            }
            (Ask::Fen, "fen") => {
                let text = rest().collect::<Vec<_>>().join(" ");
                let position = text.parse().map_err(|_| Quoted(&text).to_string());
                return Some(Self { position: Some(position), ..Self::default() });
            }
            (_, "bestmove") => return Some(Self::default()),
            (Ask::Perft(2..), word) if word.ends_with(':') => return None,
            _ => {}
        }
        match line.parse().ok()? {
            Reply::PerftShare(..) => {
                shares.extend(first_word(line).strip_suffix(':').map(str::to_owned));
            }
            Reply::PerftTotal(count) => {
                let is_listed = ask == Ask::Perft(1) && (count == 0 || !shares.is_empty());
                let turns = is_listed.then(|| std::mem::take(shares));
                return Some(Self { turns, count: Some(count), position: None });
            }
            Reply::Error(_) => return Some(Self::default()),
            _ => {}
        }
        None
    }

    /// The counts are compared first, since most wrong rule sets fail by them, and quickly.
    fn fits(&self, position: &Position, ask: Ask) -> bool {
        let is_listed = |listed: &Vec<String>| {
            listed.len() == position.count_turns() as usize && *listed == legal_turns(position)
        };
        match ask {
            Ask::Moves => self.turns.as_ref().is_some_and(is_listed),
            Ask::Perft(depth) => {
                self.count == Some(perft(position, depth))
                    && self.turns.as_ref().is_none_or(is_listed)
            }
            Ask::Fen => self.position == Some(Ok(position.with_rules(Rules::STANDARD))),
        }
    }
}

/// In their canonical spelling, sorted.
fn legal_turns(position: &Position) -> Vec<String> {
    let mut turns: Vec<_> = position.turns().iter().map(|&turn| Tmn(turn).to_string()).collect();
    turns.sort_unstable();
    turns
}
