//! Starting and ending a program together with all that it starts.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use nix::sys::signal::SigmaskHow;
use rustix::process::{self, Pid, Resource, Signal, WaitOptions};

use super::fatal::faults;

/// In bytes.
const DEEP_STACK: u64 = 256 << 20;

/// Starts a program as the leader of a process group of its own.
pub fn spawn_group(command: &mut Command) -> io::Result<Child> {
    // It would inherit the signals that the viewer holds back, and Java lives by catching them.
    let held_back = faults().thread_swap_mask(SigmaskHow::SIG_UNBLOCK)?;
    let child = command.process_group(0).spawn();
    let _ = held_back.thread_set_mask();
    child
}

/// Ends a program that [`spawn_group`] started, and the rest of its group.
pub fn kill_group(leader: &mut Child) {
    let _ = leader.kill();
    let _ = leader.wait();
    let group = Pid::from_child(leader);
    // Members that we have adopted would stay as zombies if we did not wait for them.
    while process::kill_process_group(group, Signal::KILL).is_ok() {
        if process::waitpgid(group, WaitOptions::empty()).is_err() {
            break;
        }
    }
}

/// The status without the flag for a core dump, which says nothing about the program.
pub fn without_core_dump(status: ExitStatus) -> ExitStatus {
    status.signal().map_or(status, ExitStatus::from_raw)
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
