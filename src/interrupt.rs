//! Holds back Ctrl-C and its kin until temporary files and child processes are cleaned up.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The number of the signal that has come, or 0. Where there are no signals, it stays 0.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    pub fn catch() -> io::Result<Self> {
        let interrupt = Self::default();
        #[cfg(unix)]
        for signal in signal_hook::consts::TERM_SIGNALS.iter().chain(&[signal_hook::consts::SIGHUP]) {
            signal_hook::flag::register_usize(*signal, Arc::clone(&interrupt.0), *signal as usize)?;
        }
        Ok(interrupt)
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed) != 0
    }

    /// If a signal has come, ends the process as that signal would have.
    pub fn deliver(&self) {
        #[cfg(unix)]
        if self.has_come() {
            let _ = signal_hook::low_level::emulate_default_handler(self.0.load(Ordering::Relaxed) as i32);
        }
    }
}
