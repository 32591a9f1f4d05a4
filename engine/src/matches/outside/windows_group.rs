//! A Windows job object, whose processes do not outlive this one, however that ends.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};

use win32job::{ExtendedLimitInfo, Job};

/// Spares the engine a Ctrl-C that is meant for the match, which would look like a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// An engine and all that it starts. The system kills them when the job's only handle is closed.
pub(super) struct Group(Option<Job>);

impl Group {
    /// Starts `engine` in a new group. It joins just after it starts, since the standard library
    /// cannot start a process inside a job.
    pub(super) fn spawn(engine: &mut Command) -> io::Result<(Self, Child)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = engine.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        // An engine that has already ended cannot join, and is to be reported as having ended.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((Self(Some(job)), child))
    }

    pub(super) fn kill(&mut self, _: &Child) {
        self.0 = None;
    }
}
