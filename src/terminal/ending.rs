//! Lets a thread that is about to end the process stop a file from being left half written, and a
//! program or its folder from being left behind.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

const POLL_INTERVAL: Duration = Duration::from_millis(5);

#[derive(Clone, Default)]
pub struct Ending(Arc<Flags>);

#[derive(Default)]
struct Flags {
    has_begun: AtomicBool,
    writers: AtomicUsize,
}

impl Ending {
    /// A long write asks this now and then, and gives up if so.
    pub fn has_begun(&self) -> bool {
        self.0.has_begun.load(Ordering::SeqCst)
    }

    /// Holds the end back while `write` runs.
    pub fn not_during<T>(&self, write: impl FnOnce() -> T) -> T {
        self.0.writers.fetch_add(1, Ordering::SeqCst);
        let result = write();
        self.0.writers.fetch_sub(1, Ordering::SeqCst);
        result
    }

    /// Waits for a write that is under way, but no longer than `patience`.
    pub fn begin(&self, patience: Duration) {
        self.0.has_begun.store(true, Ordering::SeqCst);
        let deadline = Instant::now() + patience;
        while self.0.writers.load(Ordering::SeqCst) > 0 && Instant::now() < deadline {
            thread::sleep(POLL_INTERVAL);
        }
    }
}
