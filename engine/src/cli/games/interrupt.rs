//! Turns Ctrl-C and `SIGTERM` into an orderly stop.

use std::time::Duration;
use std::{process, thread};

use anyhow::Context;
use taka_search::Control;

/// The exit code of a run that was interrupted, as shells have it.
pub(crate) const INTERRUPTED: u8 = 130;

/// How long an orderly end may take. Only a write to a stalled pipe needs longer.
const GRACE: Duration = Duration::from_secs(5);

/// Gives a control that stops when the program is told to end.
pub(crate) fn stop_on_interrupt() -> anyhow::Result<Control> {
    let control = Control::new();
    let stopper = control.clone();
    let stop = move || {
        stopper.stop();
        thread::sleep(GRACE);
        process::exit(INTERRUPTED.into());
    };
    #[cfg(unix)]
    on_termination(stop.clone()).context("cannot listen for signals")?;
    ctrlc::set_handler(stop).context("cannot listen for Ctrl-C")?;
    Ok(control)
}

/// Hears `SIGTERM`. `SIGHUP` is left alone, or `nohup` would no longer protect a run.
#[cfg(unix)]
fn on_termination(stop: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
    use signal_hook::consts::SIGTERM;

    let mut signals = signal_hook::iterator::Signals::new([SIGTERM])?;
    thread::Builder::new().spawn(move || signals.forever().next().map(|_| stop()))?;
    Ok(())
}

/// An engine joins a job object of its own only once it has started. One that is being started as
/// this process is killed would stay suspended for ever, unless it is born into a job.
#[cfg(windows)]
pub(crate) fn end_children_with_this_process() -> anyhow::Result<()> {
    use win32job::{ExtendedLimitInfo, Job};

    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    job.assign_current_process().context("cannot tie the engines to this process")?;
    // The system closes the handle when this process ends, and no sooner.
    job.into_handle();
    Ok(())
}
