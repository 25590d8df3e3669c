//! Ending a program together with every process that it has started.

use std::io;
use std::process::{Child, Command};

/// A program and the processes that it starts. Dropping it ends them all.
pub(crate) struct ProcessGroup {
    pub leader: Child,
    /// Windows ends the processes of a job when the job is closed.
    #[cfg(windows)]
    job: win32job::Job,
}

impl ProcessGroup {
    #[cfg(not(windows))]
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(Self { leader: command.spawn()? })
    }

    #[cfg(windows)]
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        use std::os::windows::io::AsRawHandle;

        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        let group = Self { leader: command.spawn()?, job };
        // A program that has ended already cannot join the job, and need not.
        group.job.assign_process(group.leader.as_raw_handle() as isize).ok();
        Ok(group)
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use nix::sys::signal::{Signal, killpg};
            let group = nix::unistd::Pid::from_raw(self.leader.id().cast_signed());
            killpg(group, Signal::SIGKILL).ok();
        }
        self.leader.kill().ok();
        self.leader.wait().ok();
    }
}
