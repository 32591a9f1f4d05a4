//! What the system can do to make timings steady.

pub(super) use system::{Stopwatch, keep_to_one_core};

#[cfg(target_os = "linux")]
mod system {
    use anyhow::Result;
    use nix::sched::{CpuSet, sched_getcpu, sched_setaffinity};
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    use nix::unistd::Pid;

    /// Binds this thread, and every program that it starts, to the core that it is on.
    pub(crate) fn keep_to_one_core() -> Result<()> {
        let mut cores = CpuSet::new();
        cores.set(sched_getcpu()?)?;
        Ok(sched_setaffinity(Pid::from_raw(0), &cores)?)
    }

    /// Measures the CPU time of the programs that end while it runs.
    pub(crate) struct Stopwatch(i64);

    impl Stopwatch {
        pub(crate) fn start() -> Result<Self> {
            let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
            Ok(Self((usage.user_time() + usage.system_time()).num_microseconds()))
        }

        pub(crate) fn seconds(&self) -> Result<f64> {
            Ok((Self::start()?.0 - self.0) as f64 / 1e6)
        }
    }
}

#[cfg(not(target_os = "linux"))]
#[expect(clippy::unnecessary_wraps, reason = "the same calls can fail on Linux")]
mod system {
    use std::time::Instant;

    use anyhow::Result;

    pub(crate) fn keep_to_one_core() -> Result<()> {
        Ok(())
    }

    pub(crate) struct Stopwatch(Instant);

    impl Stopwatch {
        pub(crate) fn start() -> Result<Self> {
            Ok(Self(Instant::now()))
        }

        pub(crate) fn seconds(&self) -> Result<f64> {
            Ok(self.0.elapsed().as_secs_f64())
        }
    }
}
