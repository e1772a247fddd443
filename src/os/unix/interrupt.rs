//! Holds back Ctrl-C and similar signals until temporary files and child processes are gone.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::consts::{SIGHUP, TERM_SIGNALS};
use signal_hook::{flag, low_level};

/// From [`Interrupt::catch`] to [`Interrupt::release`], a signal is only noted.
#[derive(Debug)]
pub struct Interrupt {
    /// The number of the signal that has come, or 0.
    signal: Arc<AtomicUsize>,
    is_released: Arc<AtomicBool>,
}

impl Interrupt {
    pub fn catch() -> io::Result<Self> {
        let interrupt = Self {
            signal: Arc::default(),
            is_released: Arc::default(),
        };
        for &signal in TERM_SIGNALS.iter().chain(&[SIGHUP]) {
            flag::register_conditional_default(signal, Arc::clone(&interrupt.is_released))?;
            flag::register_usize(signal, Arc::clone(&interrupt.signal), signal as usize)?;
        }
        Ok(interrupt)
    }

    pub fn has_come(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }

    /// Lets signals end the process again; one that was held back does so now.
    pub fn release(self) {
        self.is_released.store(true, Ordering::SeqCst);
        if self.has_come() {
            let signal = self.signal.load(Ordering::Relaxed);
            let _ = low_level::emulate_default_handler(signal as i32);
        }
    }
}
