//! Ends the processes that a program has left behind outside its process group.
//!
//! Linux can hand a process the orphans among its descendants. Elsewhere this does nothing, and
//! only the group is ended.

/// While it lives, orphans become our children. Dropping it ends them.
pub struct Orphans {
    /// Children from before, which a shell may have left us and are not ours to end.
    #[cfg(target_os = "linux")]
    strangers: Vec<rustix::process::Pid>,
}

#[cfg(not(target_os = "linux"))]
impl Orphans {
    pub fn adopt() -> Self {
        Self {}
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    use super::Orphans;

    impl Orphans {
        pub fn adopt() -> Self {
            let _ = process::set_child_subreaper(Some(process::getpid()));
            Self {
                strangers: children().collect(),
            }
        }
    }

    impl Drop for Orphans {
        fn drop(&mut self) {
            // Ending one makes orphans of its own children.
            while let Some(orphan) = children().find(|child| !self.strangers.contains(child)) {
                if process::kill_process(orphan, Signal::KILL).is_err()
                    || process::waitpid(Some(orphan), WaitOptions::empty()).is_err()
                {
                    self.strangers.push(orphan);
                }
            }
        }
    }

    /// Orphans go to the main thread.
    fn children() -> impl Iterator<Item = Pid> {
        let listed = fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()))
            .unwrap_or_default();
        listed
            .split_whitespace()
            .filter_map(|id| Pid::from_raw(id.parse().ok()?))
            .collect::<Vec<_>>()
            .into_iter()
    }
}
