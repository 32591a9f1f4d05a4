//! A `go` at work, on a thread of its own.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, thread};

use anyhow::{Context, ensure};
use crossbeam_channel::{Receiver, Sender, bounded, unbounded};
use taka_movegen::{Game, Perft, PerftMethod, Position};
use taka_protocol::uci::Reply;
use taka_search::{Control, Limits, Searcher};

use super::request::Order;
use super::turn_list::turns_starting_with;
use super::wire::Style;

/// As much as a main thread has, whatever the platform gives to the others.
const STACK_BYTES: usize = 8 << 20;

/// A job's last reply, and the searcher if it had borrowed it.
type Ending = (Reply, Option<Box<Searcher>>);

pub(super) struct Job {
    controls: Controls,
    progress: Receiver<Vec<Reply>>,
    thread: thread::JoinHandle<Ending>,
}

enum Controls {
    Search {
        control: Control,
        is_pondering: bool,
        /// The thread sleeps on its `bestmove` for as long as this end of a channel is kept.
        hold: Option<Sender<Infallible>>,
    },
    Perft(Arc<AtomicBool>),
}

impl Job {
    pub(super) fn search(
        mut searcher: Box<Searcher>,
        game: Game,
        limits: Limits,
        style: Style,
        order: &Order,
    ) -> anyhow::Result<Self> {
        let is_pondering = is_pondering(order);
        let control = if is_pondering { Control::pondering() } else { Control::new() };
        let (hold, release) = bounded(0);
        let controls =
            Controls::Search { control: control.clone(), is_pondering, hold: Some(hold) };
        Self::spawn(controls, order, move |report_progress| {
            let report = searcher
                .search(&game, &limits, &control, |report| report_progress(style.infos(report)));
            let Err(_released) = release.recv();
            (style.best_move(report.as_ref()), Some(searcher))
        })
    }

    pub(super) fn perft(position: Position, depth: u32, order: &Order) -> anyhow::Result<Self> {
        ensure!(
            depth <= Perft::MAX_DEPTH,
            "perft {depth}: the depth is at most {}",
            Perft::MAX_DEPTH
        );
        let stop = Arc::new(AtomicBool::new(false));
        Self::spawn(Controls::Perft(Arc::clone(&stop)), order, move |report_progress| {
            let total = divide(&position, depth, &stop, report_progress);
            (total.map_or_else(|| Reply::Note("perft stopped".to_owned()), Reply::PerftTotal), None)
        })
    }

    fn spawn(
        mut controls: Controls,
        order: &Order,
        work: impl FnOnce(&dyn Fn(Vec<Reply>)) -> Ending + Send + 'static,
    ) -> anyhow::Result<Self> {
        controls.follow(order);
        let (sender, progress) = unbounded();
        // Sending fails only once the session is over, and the process with it.
        let work = move || work(&|replies| drop(sender.send(replies)));
        let thread = thread::Builder::new().name("go".to_owned()).stack_size(STACK_BYTES);
        let thread = thread.spawn(work).context("cannot start a thread")?;
        Ok(Self { controls, progress, thread })
    }

    /// Replies on the way to the last one. The channel closes when the job has ended.
    pub(super) fn progress(&self) -> &Receiver<Vec<Reply>> {
        &self.progress
    }

    /// Passes on a `stop` or a `ponderhit` that `order` has had.
    pub(super) fn follow(&mut self, order: &Order) {
        self.controls.follow(order);
    }

    pub(super) fn join(self) -> Ending {
        self.thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    }
}

impl Controls {
    fn follow(&mut self, order: &Order) {
        match self {
            Self::Perft(stop) => stop.store(order.is_stopped, Ordering::Relaxed),
            Self::Search { control, is_pondering: was_pondering, hold } => {
                if order.is_stopped {
                    control.stop();
                } else if *was_pondering && !is_pondering(order) {
                    *was_pondering = false;
                    control.ponder_hit();
                }
                if !order.is_endless() {
                    *hold = None;
                }
            }
        }
    }
}

fn is_pondering(order: &Order) -> bool {
    order.live_search().is_some_and(|go| go.ponder)
}

/// Counts under each first turn, and gives the total unless it is stopped.
fn divide(
    position: &Position,
    depth: u32,
    stop: &AtomicBool,
    report_progress: &dyn Fn(Vec<Reply>),
) -> Option<u128> {
    let Some(depth_below) = depth.checked_sub(1) else { return Some(1) };
    let perft = Perft::new(PerftMethod::Count);
    let share = |turn| {
        let count = perft.run(&position.play_unchecked(turn), depth_below, stop)?;
        report_progress(vec![Reply::PerftShare(turn.into(), count)]);
        Some(count)
    };
    turns_starting_with(position, "").into_iter().map(share).sum()
}
