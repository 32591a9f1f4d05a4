//! A process group that does not outlive this process, however that ends.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process_group, setpgid};

/// Waits for the end of its input, which comes when this process is gone, even by `kill -9`, and
/// then kills its own group.
const WATCHDOG: &str = "trap '' HUP INT TERM; read -r line; kill -s KILL 0";

/// An engine and all that it starts. In a group of their own they also miss a Ctrl-C that is meant
/// for the match, which would look like a crash.
pub(super) struct Group {
    /// The group's leader. Where there is no shell to be one, the engine leads.
    watchdog: Option<Child>,
}

impl Group {
    /// Starts `engine` in a new group.
    pub(super) fn spawn(engine: &mut Command) -> io::Result<(Self, Child)> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", WATCHDOG]).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let watchdog = shell.spawn().ok();
        let leader = watchdog.as_ref().map(Pid::from_child);
        if leader.is_some() {
            // A spawn may return before its child has made the group. Once it has, this fails.
            let _ = setpgid(leader, leader);
        }
        engine.process_group(Pid::as_raw(leader));
        Ok((Self { watchdog }, engine.spawn()?))
    }

    /// Kills the group, and one that the engine may have made. Until a child is waited for, its id
    /// cannot be anyone else's.
    pub(super) fn kill(&self, engine: &Child) {
        for leader in self.watchdog.iter().chain([engine]) {
            let _ = kill_process_group(Pid::from_child(leader), Signal::KILL);
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if let Some(watchdog) = &mut self.watchdog {
            let _ = watchdog.kill().and_then(|()| watchdog.wait());
        }
    }
}
