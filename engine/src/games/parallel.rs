//! Games played side by side and handed over in order.

use std::ops::ControlFlow;
use std::sync::{Barrier, Mutex};

use anyhow::Context;
use clap::builder::RangedU64ValueParser;
use crossbeam_channel::{Receiver, Sender, bounded};
use rayon::ThreadPoolBuilder;
use taka_search::Control;

const MOST_WORKERS: u64 = 1024;

/// A deep search needs as much as a main thread has.
const STACK_BYTES: usize = 8 << 20;

/// How many games each worker may be ahead of the oldest unfinished one. This bounds memory,
/// and is enough that one long game seldom holds up the others.
const LEAD_PER_WORKER: usize = 32;

/// What playing a game gives: `None` if it was stopped.
type Played<T> = anyhow::Result<Option<T>>;

/// Reads the number of games to play at once.
pub(crate) fn worker_count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MOST_WORKERS)
}

/// Plays the games of `numbers`, each worker on a thread, and gives them to `keep` in order.
///
/// It ends early at the first error, at the first game that was stopped, or when `keep` breaks.
/// `control` is stopped on the way out, so that no game in progress is waited for.
pub(crate) fn play_in_order<W: Send, T: Send>(
    numbers: impl Iterator<Item = u64> + Send,
    workers: Vec<W>,
    control: &Control,
    play: impl Fn(&mut W, u64) -> Played<T> + Sync,
    keep: impl FnMut(T) -> anyhow::Result<ControlFlow<()>>,
) -> anyhow::Result<()> {
    let pool = ThreadPoolBuilder::new().num_threads(workers.len().max(1)).stack_size(STACK_BYTES);
    let pool = pool.build().context("cannot start the threads")?;
    let (queue, pending) = bounded(LEAD_PER_WORKER * workers.len());
    let numbers = Mutex::new(numbers);
    // A thread that waits for its search's helpers would take up any worker not yet begun.
    let all_begun = Barrier::new(workers.len());
    pool.in_place_scope(|scope| {
        for mut worker in workers {
            let (numbers, play, all_begun, queue) = (&numbers, &play, &all_begun, queue.clone());
            scope.spawn(move |_| {
                all_begun.wait();
                while let Some((number, slot)) = take_next(numbers, &queue) {
                    if slot.send(play(&mut worker, number)).is_err() || control.is_stopped() {
                        break;
                    }
                }
            });
        }
        drop(queue);
        let kept = keep_in_order(pending, keep);
        control.stop();
        kept
    })
}

/// Takes a game's number and books its place in the queue, both under one lock, so that the
/// places stand in the order of the numbers.
fn take_next<T>(
    numbers: &Mutex<impl Iterator<Item = u64>>,
    queue: &Sender<Receiver<T>>,
) -> Option<(u64, Sender<T>)> {
    let mut numbers = numbers.lock().ok()?;
    let number = numbers.next()?;
    let (slot, place) = bounded(1);
    queue.send(place).ok()?;
    Some((number, slot))
}

fn keep_in_order<T>(
    pending: Receiver<Receiver<Played<T>>>,
    mut keep: impl FnMut(T) -> anyhow::Result<ControlFlow<()>>,
) -> anyhow::Result<()> {
    for place in pending {
        let Some(game) = place.recv().context("a game's thread ended early")?? else { break };
        if keep(game)?.is_break() {
            break;
        }
    }
    Ok(())
}
