//! Long calls that leave the interpreter free, and obey Ctrl-C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use pyo3::prelude::*;
use taka::Control;

/// The longest that a signal waits for its handler.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

/// Room for the deepest search, which a thread of Python's need not have.
const STACK_BYTES: usize = 8 << 20;

/// Does `work` on a thread of its own, while the caller's thread runs Python's signal handlers.
/// If one of them raises, this stops `control`, waits for the work to end, and raises too.
pub fn interruptible<T: Send>(
    py: Python<'_>,
    control: &Control,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    py.detach(|| {
        thread::scope(|scope| {
            // Nothing is ever sent: the channel closes when the work ends, even by a panic.
            let (working, ended) = mpsc::channel::<()>();
            let worker =
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
                    let _working = working;
                    work()
                })?;
            while ended.recv_timeout(SIGNAL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                run_signal_handlers().inspect_err(|_| control.stop())?;
            }
            Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    })
}

/// An interpreter that is shutting down has no handlers left to run.
#[expect(clippy::redundant_closure_for_method_calls, reason = "the method has one lifetime only")]
fn run_signal_handlers() -> PyResult<()> {
    Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()))
}
