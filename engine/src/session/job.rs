//! Runs the search or the perft of a `go`. A job that was stopped can be run again, and goes on.

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;

use taka_movegen::{Game, Perft, PerftMethod, Position, Turn};
use taka_protocol::uci::Reply;
use taka_search::{Control, Limits, Report};

use super::convert::Style;
use super::turn_list::turns_starting_with;
use crate::Engine;

/// A perft of this depth takes some hundredths of a second, so it need not listen for a stop.
const UNBROKEN_PERFT_DEPTH: u32 = 3;

#[derive(Debug)]
pub(super) enum Job {
    Search(Box<Search>),
    Perft(Box<Divide>),
}

impl Job {
    /// Works until it is done or stopped, and gives the reply that would end the `go` there.
    pub(super) fn run(
        &mut self,
        engine: &mut Engine,
        control: &Control,
        tell: &mut dyn FnMut(Vec<Reply>),
    ) -> Reply {
        match self {
            Self::Search(search) => search.run(engine, control, tell),
            Self::Perft(divide) => divide
                .run(control, tell)
                .map_or_else(|| Reply::Note("perft stopped".to_owned()), Reply::PerftTotal),
        }
    }
}

#[derive(Debug)]
pub(super) struct Search {
    game: Game,
    limits: Limits,
    style: Style,
    /// The last report that the client has had.
    latest: Option<Report>,
}

impl Search {
    pub(super) fn new(game: Game, limits: Limits, style: Style) -> Self {
        Self { game, limits, style, latest: None }
    }

    fn run(
        &mut self,
        engine: &mut Engine,
        control: &Control,
        tell: &mut dyn FnMut(Vec<Reply>),
    ) -> Reply {
        // A search that is run again catches up from the table, and keeps quiet until it has.
        let depth_reached = self.latest.as_ref().map_or(0, |report| report.depth);
        engine.search(&self.game, &self.limits, control, |report| {
            if report.depth >= depth_reached {
                tell(self.style.infos(report));
                self.latest = Some(report.clone());
            }
        });
        self.style.best_move(self.latest.as_ref())
    }
}

/// A perft that tells each first turn's share.
#[derive(Debug)]
pub(super) struct Divide {
    position: Position,
    depth: u32,
    uncounted: VecDeque<Turn>,
    total: u128,
}

impl Divide {
    pub(super) fn new(position: Position, depth: u32) -> Self {
        let (uncounted, total) = match depth {
            0 => (VecDeque::new(), 1),
            _ => (turns_starting_with(&position, "").into(), 0),
        };
        Self { position, depth, uncounted, total }
    }

    fn run(&mut self, control: &Control, tell: &mut dyn FnMut(Vec<Reply>)) -> Option<u128> {
        while let Some(&turn) = self.uncounted.front() {
            let share = count(&self.position.play_unchecked(turn), self.depth - 1, control)?;
            tell(vec![Reply::PerftShare(turn.into(), share)]);
            self.uncounted.pop_front();
            self.total += share;
        }
        Some(self.total)
    }
}

fn count(position: &Position, depth: u32, control: &Control) -> Option<u128> {
    if control.is_stopped() {
        return None;
    }
    if depth <= UNBROKEN_PERFT_DEPTH {
        return Perft::new(PerftMethod::Count).run(position, depth, &AtomicBool::new(false));
    }
    let turns = position.turns().to_vec();
    turns.into_iter().map(|turn| count(&position.play_unchecked(turn), depth - 1, control)).sum()
}
