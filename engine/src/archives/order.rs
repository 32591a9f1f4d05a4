//! An ordered parallel map, in memory that does not grow with the input.

use std::collections::VecDeque;

use crossbeam_channel::{Receiver, bounded};

/// A batch is large enough to be worth a thread's waking, and small enough to stay in its cache.
const BATCH_BYTES: usize = 64 << 10;

/// The least that an item weighs, so that a batch of tiny ones ends too.
const MIN_ITEM_BYTES: usize = 256;

/// How far each thread may be ahead of the oldest result that is not yet kept.
const LEAD_BYTES_PER_THREAD: usize = 4 * BATCH_BYTES;

/// A bound on the lead of all threads together: a game takes many times its text in memory.
const MAX_LEAD_BYTES: usize = 4 << 20;

/// Gives each item to `work` on rayon's threads, and each result to `keep`, in the items' order.
///
/// `size` tells an item's size in bytes, roughly. Only a few batches of items are under way at a
/// time, and a huge one is worked on before any more are taken. Where there is only one thread, as
/// in WebAssembly, and on rayon's own threads, all happens on the caller's.
///
/// ```
/// let mut lengths = Vec::new();
/// taka::archives::map_in_order(["goal", "pass", "one-two"], |word| word.len(), str::len, |length| {
///     lengths.push(length);
///     Ok::<(), std::io::Error>(())
/// })?;
/// assert_eq!(lengths, [4, 4, 7]);
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// The first error of `keep`, after which no more items are taken.
pub fn map_in_order<T: Send, U: Send, E>(
    items: impl IntoIterator<Item = T>,
    size: impl Fn(&T) -> usize,
    work: impl Fn(T) -> U + Sync,
    mut keep: impl FnMut(U) -> Result<(), E>,
) -> Result<(), E> {
    let mut items = items.into_iter().fuse();
    let threads = rayon::current_num_threads();
    // A thread of the pool that waited here could be the one that the work is waiting for.
    if threads == 1 || rayon::current_thread_index().is_some() {
        return items.try_for_each(|item| keep(work(item)));
    }
    let max_lead = (threads * LEAD_BYTES_PER_THREAD).min(MAX_LEAD_BYTES);
    rayon::in_place_scope(|scope| {
        let mut pending: VecDeque<(usize, Receiver<Vec<U>>)> = VecDeque::new();
        let mut lead = 0;
        loop {
            while lead < max_lead
                && let Some((bytes, batch)) = next_batch(&mut items, &size)
            {
                let ((sender, receiver), work) = (bounded(1), &work);
                // Nobody is listening any more if `keep` has failed.
                scope.spawn(move |_| drop(sender.send(batch.into_iter().map(work).collect())));
                pending.push_back((bytes, receiver));
                lead += bytes;
            }
            let Some((bytes, oldest)) = pending.pop_front() else { return Ok(()) };
            // No results come if `work` has panicked, and the scope passes that on.
            let Ok(results) = oldest.recv() else { return Ok(()) };
            results.into_iter().try_for_each(&mut keep)?;
            lead -= bytes;
        }
    })
}

fn next_batch<T>(
    items: &mut impl Iterator<Item = T>,
    size: impl Fn(&T) -> usize,
) -> Option<(usize, Vec<T>)> {
    let (mut bytes, mut batch) = (0, Vec::new());
    while bytes < BATCH_BYTES
        && let Some(item) = items.next()
    {
        bytes += size(&item).clamp(MIN_ITEM_BYTES, MAX_LEAD_BYTES);
        batch.push(item);
    }
    (!batch.is_empty()).then_some((bytes, batch))
}
