//! A clock for what cannot be timed twice, such as the key that fills a cache.

use std::fs;

use crate::common::timed;

/// In milliseconds, less the time that other processes kept this thread from a core.
pub fn own_time(work: impl FnOnce()) -> f64 {
    let before = kept_waiting();
    let time = timed(work);
    (time - (kept_waiting() - before)).max(0.0)
}

/// Only Linux tells.
fn kept_waiting() -> f64 {
    let statistics = fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanoseconds = statistics.split(' ').nth(1).and_then(|it| it.parse().ok());
    nanoseconds.unwrap_or(0.0) / 1e6
}
