//! Checks another engine: whether it speaks the protocol, and whether it keeps the rules.
//!
//! ```no_run
//! use taka::conformance::{Settings, check};
//!
//! let report = check(&Settings::new("cmd=./my-engine".parse()?), |_positions| {})?;
//! for fault in &report.faults {
//!     println!("{}: {}", fault.check, fault.message);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod protocol;
mod report;
mod rules;
mod subject;

use std::thread;
use std::time::Duration;

use crossbeam_channel::{RecvTimeoutError, bounded};
use taka_movegen::Rules;

pub use self::report::{Check, Finding, Report};
use self::subject::Subject;
use crate::games::{PlayerSpec, Program, RunError};

pub(crate) const DEFAULT_TIMEOUT_SECONDS: u64 = 5;
pub(crate) const DEFAULT_POSITIONS: u64 = 10_000;

/// All checks together may take this many timeouts, or default timeouts if those are longer.
const TIMEOUTS_IN_ALL: u32 = 10;

/// How often the time is looked at.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// What to check, and how patiently.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The program, its options, and any limit for its searches.
    pub player: PlayerSpec,
    /// The rules that it should keep. They are sent as the option `Rules`, if it has that.
    pub rules: Rules,
    /// How long one answer may take: by default five seconds, which bounds all checks to fifty.
    pub timeout: Duration,
    /// On how many positions the rules are checked, as far as the time goes. By default 10,000.
    pub positions: u64,
}

impl Settings {
    /// The default settings for this player.
    pub fn new(player: PlayerSpec) -> Self {
        let timeout = Duration::from_secs(DEFAULT_TIMEOUT_SECONDS);
        Self { player, rules: Rules::default(), timeout, positions: DEFAULT_POSITIONS }
    }

    fn total_time(&self) -> Duration {
        let timeout = self.timeout.max(Duration::from_secs(DEFAULT_TIMEOUT_SECONDS));
        timeout.saturating_mul(TIMEOUTS_IN_ALL)
    }
}

/// Runs all checks, and tells `progress` how many positions are done. Whatever the engine does
/// once it runs is a finding, and no error.
///
/// # Errors
/// If the player has no `cmd`, or its program cannot be run, or does not take its options.
pub fn check(settings: &Settings, progress: impl FnMut(u64)) -> Result<Report, RunError> {
    let no_program = || RunError::Settings("the player needs a cmd to be checked".to_owned());
    check_program(settings.player.program().ok_or_else(no_program)?, settings, progress)
}

/// As [`check`], with the `program` that plays the player.
pub(crate) fn check_program(
    program: &Program,
    settings: &Settings,
    progress: impl FnMut(u64),
) -> Result<Report, RunError> {
    let mut subject = Subject::new(program, settings);
    let (stopwatch, control) = (subject.stopwatch.clone(), subject.control.clone());
    let (running, ended) = bounded::<()>(0);
    let total_time = settings.total_time();
    let keep_time = move || {
        while ended.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            if stopwatch.elapsed() >= total_time {
                control.stop();
            }
        }
    };
    thread::Builder::new().spawn(keep_time).map_err(RunError::Thread)?;

    let mut report = Report::new(settings.player.name());
    if protocol::check_handshake(&mut subject, &mut report)? {
        let asks = protocol::check_all(&mut subject, &mut report);
        rules::check(&mut subject, &asks, &mut report, progress);
    }
    drop(running);
    Ok(report)
}
