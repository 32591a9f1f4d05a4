//! Converts the protocol's `go` into search limits, and search reports into `info` and `bestmove`.

use std::time::Duration;

use taka_movegen::{Color, Position, Turn};
use taka_protocol::tmn::WrittenTurn;
use taka_protocol::uci::{Bound, Go, Info, Reply};
use taka_search::{Clock, Limits, Line, Model, Report};

use super::request::Refusal;

pub(super) fn limits(go: &Go, position: &Position) -> Result<Limits, Refusal> {
    let mut limits = Limits::default();
    limits.depth = go.depth;
    limits.nodes = go.nodes;
    limits.movetime = go.movetime;
    limits.goal_in = go.mate;
    limits.clock = go.has_clock().then(|| clock(go, position.side_to_play()));
    for written in &go.search_turns {
        let turn = written.resolve(position).map_err(|error| format!("searchmoves: {error}"))?;
        if !limits.root_turns.contains(&turn) {
            limits.root_turns.push(turn);
        }
    }
    Ok(limits)
}

/// A mover whose time is not given is taken to have none left, so that it cannot overstep.
fn clock(go: &Go, mover: Color) -> Clock {
    let increment = go.time[mover].and(go.increment[mover]);
    Clock::new(
        go.time[mover].unwrap_or_default(),
        increment.unwrap_or_default(),
        go.turns_to_go.filter(|&turns| turns > 0),
    )
}

pub(super) fn best_turn(turn: Option<Turn>, ponder: Option<Turn>) -> Reply {
    Reply::BestMove { turn: turn.map(WrittenTurn::from), ponder: ponder.map(WrittenTurn::from) }
}

/// The parts of a search's replies that a client must ask for.
#[derive(Debug)]
pub(super) struct Style {
    /// The model whose chances of a win, a draw and a loss are shown, if they are.
    pub(super) wdl_by: Option<Model>,
    pub(super) show_ponder: bool,
}

impl Style {
    pub(super) fn infos(&self, report: &Report) -> Vec<Reply> {
        let ranked = report.lines.iter().zip(1..);
        ranked.map(|(line, rank)| Reply::Info(self.info(report, line, rank))).collect()
    }

    pub(super) fn best_move(&self, report: Option<&Report>) -> Reply {
        let line = report.map_or(&[][..], |report| report.best().turns());
        best_turn(line.first().copied(), line.get(1).copied().filter(|_| self.show_ponder))
    }

    fn info(&self, report: &Report, line: &Line, rank: u32) -> Info {
        let elapsed = report.elapsed.max(Duration::from_micros(1));
        let mut info = Info::default();
        info.depth = Some(report.depth);
        info.seldepth = Some(report.seldepth);
        info.multipv = Some(rank);
        let shown = line.lower_bound().unwrap_or(line.score);
        info.score = Some(shown);
        info.bound = line.lower_bound().map(|_| Bound::Lower);
        info.wdl = self.wdl_by.as_ref().map(|model| model.wdl(shown));
        info.nodes = Some(report.nodes);
        info.nps = Some((report.nodes as f64 / elapsed.as_secs_f64()) as u64);
        info.hashfull = Some(report.hashfull);
        info.time = Some(report.elapsed);
        info.pv = line.turns().iter().map(|&turn| turn.into()).collect();
        info
    }
}
