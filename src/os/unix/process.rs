//! Starting and ending a program together with all that it starts.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use nix::sys::signal::SigmaskHow;
use rustix::process::{self, Pid, Resource, Signal, WaitOptions};
use wait4::{ResUse, Wait4};

use super::fatal::faults;
use super::meter;
use crate::os::usage::Usage;

/// In bytes.
const DEEP_STACK: u64 = 256 << 20;

/// A program, and whatever it starts. Dropping it ends them all.
pub struct ProcessGroup {
    pub leader: Child,
    /// From then on, its number may be another process's.
    is_reaped: bool,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        // It would inherit the signals that the viewer holds back, and Java lives by catching them.
        let held_back = faults().thread_swap_mask(SigmaskHow::SIG_UNBLOCK)?;
        let leader = command.process_group(0).spawn();
        let _ = held_back.thread_set_mask();
        Ok(Self {
            leader: leader?,
            is_reaped: false,
        })
    }

    /// How the leader has ended, if it has, and what it has used.
    pub fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        let Some(ResUse { status, rusage }) = self.leader.try_wait4()? else {
            return Ok(None);
        };
        self.is_reaped = true;
        // Linux begins a child's peak at its parent's, so a smaller figure tells nothing.
        let is_its_own = rusage.maxrss > meter::own_peak_memory();
        let usage = Usage {
            time: rusage.utime + rusage.stime,
            memory: if is_its_own { rusage.maxrss } else { 0 },
            has_deep_stack: false,
        };
        // The flag for a core dump says nothing about the program.
        let status = status.signal().map_or(status, ExitStatus::from_raw);
        Ok(Some((status, usage)))
    }

    /// What they have used so far, if the system tells.
    pub fn usage(&self) -> Option<Usage> {
        meter::usage_of(self.leader.id())
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = self.leader.kill();
            let _ = self.leader.wait();
        }
        let group = Pid::from_child(&self.leader);
        // Members that we have adopted would stay as zombies if we did not wait for them.
        while process::kill_process_group(group, Signal::KILL).is_ok() {
            if process::waitpgid(group, WaitOptions::empty()).is_err() {
                break;
            }
        }
    }
}

pub fn is_stack_overflow(status: ExitStatus, usage: Usage) -> bool {
    usage.has_deep_stack && status.signal() == Some(Signal::SEGV.as_raw())
}

/// Raises the limit on the stack, which programs inherit: judges allow far more than the usual
/// 8 MiB.
pub fn allow_deep_recursion() {
    let mut limit = process::getrlimit(Resource::Stack);
    let most = limit.maximum.unwrap_or(u64::MAX);
    limit.current = limit.current.map(|now| now.max(DEEP_STACK).min(most));
    let _ = process::setrlimit(Resource::Stack, limit);
}

/// The flag that links C's mathematics, where that is a library of its own.
pub const MATHS_LIBRARY: Option<&str> = Some("-lm");

/// The linker's flag for a deep stack, where [`allow_deep_recursion`] cannot give one.
pub fn deep_stack_for_linker(_is_msvc: impl FnOnce() -> bool) -> Option<&'static str> {
    None
}
