//! A thread pool that plays games in parallel, and yields them in order.

use std::iter::FusedIterator;
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::{fmt, io};

use crossbeam_channel::{Receiver, Sender, bounded};
use taka_protocol::archive::{GameRecord, Tags, tag};
use taka_search::Control;

use super::{Outcome, PlayedGame, RunError};
use crate::engine::search_thread;

/// How many games each worker may be ahead of the oldest unfinished one. This bounds memory,
/// and is enough that one long game seldom holds up the others.
const LEAD_PER_WORKER: usize = 32;

/// One game of a self-play run or a match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordedGame {
    /// Its place in the whole run or match, from 1.
    pub number: u64,
    /// What an archive holds of it. The `Date` tag is left to the caller.
    pub record: GameRecord,
    /// Its positions, its scores and its outcome.
    pub played: PlayedGame,
}

impl RecordedGame {
    /// `None` for a game that a player quit, since that is how a run is stopped.
    pub(crate) fn new(number: u64, played: PlayedGame, evals: bool) -> Option<Self> {
        if played.outcome == Outcome::Quit {
            return None;
        }
        let mut record = if evals { played.record_with_evals() } else { played.record() };
        record.tags.set(tag::ROUND, number);
        Some(Self { number, record, played })
    }

    /// This game with the `tags` of its run, of which only the result says nothing about it.
    pub(crate) fn tagged(mut self, tags: &Tags) -> Self {
        for (name, value) in tags.iter().filter(|&(name, _)| name != tag::RESULT) {
            self.record.tags.set(name, value);
        }
        self
    }
}

/// What playing a game gives: `None` if it was stopped.
pub(crate) type Played = Result<Option<RecordedGame>, RunError>;

/// Plays the game of a number, with players of its own.
pub(crate) type Worker = Box<dyn FnMut(u64) -> Played + Send>;

type Numbers = Box<dyn Iterator<Item = u64> + Send>;

/// The games of a run, in the order of their numbers.
///
/// It ends early after an error, or when its [`Control`] is stopped. If it has threads and is left
/// before its end, it stops that control itself, so that no game in progress is waited for.
pub struct Games {
    /// `None` once it has ended.
    supply: Option<Supply>,
    control: Control,
}

enum Supply {
    CallersThread(Numbers, Worker),
    /// Each game that has been begun has a channel of its own, and those come in order.
    Threads(Receiver<Receiver<Played>>, Vec<JoinHandle<()>>),
}

impl Games {
    /// Plays each game when it is asked for.
    pub(crate) fn on_callers_thread(numbers: Numbers, worker: Worker, control: &Control) -> Self {
        Self { supply: Some(Supply::CallersThread(numbers, worker)), control: control.clone() }
    }

    /// Plays ahead, each worker on a thread.
    pub(crate) fn on_threads(
        numbers: Numbers,
        workers: Vec<Worker>,
        control: &Control,
    ) -> Result<Self, RunError> {
        let (queue, pending) = bounded(LEAD_PER_WORKER * workers.len());
        let numbers = Arc::new(Mutex::new(numbers));
        let mut threads = Vec::new();
        let started = workers.into_iter().try_for_each(|worker| {
            let (numbers, queue, control) = (numbers.clone(), queue.clone(), control.clone());
            threads.push(search_thread().spawn(move || work(worker, &numbers, &queue, &control))?);
            Ok(())
        });
        let games =
            Self { supply: Some(Supply::Threads(pending, threads)), control: control.clone() };
        started.map(|()| games).map_err(RunError::Thread)
    }

    /// Waits for the threads, and so for their players to be gone.
    fn end(&mut self, is_early: bool) {
        let Some(Supply::Threads(pending, threads)) = self.supply.take() else { return };
        if is_early {
            self.control.stop();
        }
        drop(pending);
        for thread in threads {
            // A panic has been reported already, as the game that never came.
            let _ = thread.join();
        }
    }
}

impl Iterator for Games {
    type Item = Result<RecordedGame, RunError>;

    fn next(&mut self) -> Option<Self::Item> {
        let played = match self.supply.as_mut()? {
            Supply::CallersThread(..) if self.control.is_stopped() => None,
            Supply::CallersThread(numbers, worker) => numbers.next().map(worker),
            Supply::Threads(pending, _) => pending.recv().ok().map(|game| {
                game.recv().map_err(|_| RunError::Thread(io::Error::other("it panicked")))?
            }),
        };
        if !matches!(played, Some(Ok(Some(_)))) {
            self.end(played.is_some());
        }
        played?.transpose()
    }
}

impl FusedIterator for Games {}

impl Drop for Games {
    fn drop(&mut self) {
        self.end(true);
    }
}

impl fmt::Debug for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Games").field("has_ended", &self.supply.is_none()).finish_non_exhaustive()
    }
}

fn work(
    mut worker: Worker,
    numbers: &Mutex<Numbers>,
    queue: &Sender<Receiver<Played>>,
    control: &Control,
) {
    while let Some((number, slot)) = take_next(numbers, queue) {
        if slot.send(worker(number)).is_err() || control.is_stopped() {
            break;
        }
    }
}

/// Takes a game's number and books its place in the queue, both under one lock, so that the
/// places stand in the order of the numbers.
fn take_next(
    numbers: &Mutex<Numbers>,
    queue: &Sender<Receiver<Played>>,
) -> Option<(u64, Sender<Played>)> {
    let mut numbers = numbers.lock().ok()?;
    let number = numbers.next()?;
    let (slot, place) = bounded(1);
    queue.send(place).ok()?;
    Some((number, slot))
}
