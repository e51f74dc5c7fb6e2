//! On Windows, makes sure that no program outlives `kata`, however `kata` is stopped.
//!
//! Each program is put in a job object. Windows ends every process in the job when `kata` closes
//! its handle, or dies.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};

use win32job::{ExtendedLimitInfo, Job};

/// This flag keeps Ctrl-C from reaching the program, where it would look like a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// A program and every process that it starts.
pub struct ProcessGroup {
    pub child: Child,
    job: Job,
}

impl ProcessGroup {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        // A quick program may have ended already, and then it needs no job.
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            child.kill()?;
            return Err(error.into());
        }
        Ok(Self { child, job })
    }

    pub fn end(mut self) -> io::Result<()> {
        drop(self.job);
        self.child.wait().map(drop)
    }
}
