//! Starting, measuring and ending a program on Windows. Each item's namesake in `unix` says what it
//! is for.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command, ExitStatus};

use win32job::{ExtendedLimitInfo, Job, utils};

use super::usage::Usage;

const STATUS_STACK_OVERFLOW: u32 = 0xC000_00FD;

/// Whatever the leader starts joins its job, and closing the job ends them all.
pub struct ProcessGroup {
    pub leader: Child,
    job: Job,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let leader = command.spawn()?;
        let group = Self { leader, job };
        // This fails only if the leader has ended already.
        let _ = group.job.assign_process(group.handle());
        Ok(group)
    }

    pub fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        let status = self.leader.try_wait()?;
        Ok(status.map(|status| (status, self.usage().unwrap_or_default())))
    }

    pub fn usage(&self) -> Option<Usage> {
        let account = self.job.query_basic_and_io_accounting_info().ok()?;
        let memory = utils::get_process_memory_info(self.handle()).ok()?;
        Some(Usage {
            time: account.total_user_time + account.total_kernel_time,
            memory: memory.peak_working_set_size as u64,
            has_deep_stack: false,
        })
    }

    fn handle(&self) -> isize {
        self.leader.as_raw_handle() as isize
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}

pub fn is_stack_overflow(status: ExitStatus, _usage: Usage) -> bool {
    status.code() == Some(STATUS_STACK_OVERFLOW as i32)
}

/// Here the depth of the stack is written in each binary.
pub fn allow_deep_recursion() {}

pub const MATHS_LIBRARY: Option<&str> = None;

pub fn deep_stack_for_linker(is_msvc: impl FnOnce() -> bool) -> Option<&'static str> {
    Some(if is_msvc() {
        "/STACK:268435456"
    } else {
        "--stack,268435456"
    })
}
