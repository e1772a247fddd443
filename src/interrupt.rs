//! Holds back Ctrl-C and its kin until temporary files and child processes are cleaned up.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

/// Where there are no signals, none ever comes.
#[derive(Debug, Default)]
pub struct Interrupt {
    /// The number of the signal that has come, or 0.
    signal: Arc<AtomicUsize>,
    is_released: Arc<AtomicBool>,
}

impl Interrupt {
    pub fn catch() -> io::Result<Self> {
        let interrupt = Self::default();
        #[cfg(unix)]
        for &signal in signal_hook::consts::TERM_SIGNALS
            .iter()
            .chain(&[signal_hook::consts::SIGHUP])
        {
            signal_hook::flag::register_conditional_default(
                signal,
                Arc::clone(&interrupt.is_released),
            )?;
            signal_hook::flag::register_usize(
                signal,
                Arc::clone(&interrupt.signal),
                signal as usize,
            )?;
        }
        Ok(interrupt)
    }

    pub fn has_come(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }

    /// Lets signals end the process again; one that was held back does so now.
    pub fn release(self) {
        self.is_released.store(true, Ordering::SeqCst);
        #[cfg(unix)]
        if self.has_come() {
            let _ = signal_hook::low_level::emulate_default_handler(
                self.signal.load(Ordering::Relaxed) as i32,
            );
        }
    }
}
