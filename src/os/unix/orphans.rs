//! Ends the processes that a program has left behind outside its process group.
//!
//! Only Linux can hand a process the orphans among its descendants. Elsewhere none is found.

use std::fs;

use rustix::process::{self, Pid, Signal, WaitOptions};

/// While it lives, orphans become our children. Dropping it ends them.
pub struct Orphans {
    /// Children that we leave alone: those from before, which a shell may have left us, and
    /// those that we have failed to end.
    spared: Vec<Pid>,
}

impl Orphans {
    pub fn adopt() -> Self {
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Self { spared: children() }
    }

    fn next_orphan(&self) -> Option<Pid> {
        children()
            .into_iter()
            .find(|child| !self.spared.contains(child))
    }
}

impl Drop for Orphans {
    fn drop(&mut self) {
        // Ending one makes orphans of its own children, so the list is read again each time.
        while let Some(orphan) = self.next_orphan() {
            let has_ended = process::kill_process(orphan, Signal::KILL).is_ok()
                && process::waitpid(Some(orphan), WaitOptions::empty()).is_ok();
            if !has_ended {
                self.spared.push(orphan);
            }
        }
    }
}

/// The children of the main thread, which is the one that orphans go to.
fn children() -> Vec<Pid> {
    let path = format!("/proc/self/task/{}/children", std::process::id());
    fs::read_to_string(path)
        .unwrap_or_default()
        .split_whitespace()
        .filter_map(|id| Pid::from_raw(id.parse().ok()?))
        .collect()
}
