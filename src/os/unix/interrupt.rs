//! Holds back Ctrl-C and the other fatal signals until temporary files and child processes are gone.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::flag;

use super::fatal::{end_by, fatal_signals, status_of};

/// A command makes one at most: the handlers of another would end the process while this one
/// holds a signal back.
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
            is_released: Arc::new(AtomicBool::new(true)),
        };
        for signal in fatal_signals() {
            let is_released = || Arc::clone(&interrupt.is_released);
            // What a signal does by default is known only for the portable ones.
            flag::register_conditional_default(signal, is_released()).or_else(|_| {
                flag::register_conditional_shutdown(signal, status_of(signal), is_released())
            })?;
            flag::register_usize(signal, Arc::clone(&interrupt.signal), signal as usize)?;
        }
        Ok(interrupt)
    }

    pub fn has_come(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }

    /// While `work` runs a signal is only noted, and it ends the process afterwards.
    pub fn held_back<T>(&self, work: impl FnOnce() -> T) -> T {
        self.is_released.store(false, Ordering::SeqCst);
        let result = work();
        self.is_released.store(true, Ordering::SeqCst);
        if self.has_come() {
            end_by(self.signal.load(Ordering::Relaxed) as i32);
        }
        result
    }
}
