//! A line of progress on standard error, when that is a terminal and the work is slow.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const REDRAW: Duration = Duration::from_millis(80);
const BAR_WIDTH: usize = 24;

/// It wipes itself when dropped.
pub struct Progress {
    /// `None` if it is never to show.
    next: Option<Instant>,
    is_shown: bool,
}

impl Progress {
    pub fn after(delay: Duration) -> Self {
        Self {
            next: io::stderr().is_terminal().then(|| Instant::now() + delay),
            is_shown: false,
        }
    }

    pub fn say(&mut self, text: impl FnOnce() -> String) {
        if self.next.is_some_and(|next| Instant::now() >= next) {
            (self.next, self.is_shown) = (Some(Instant::now() + REDRAW), true);
            let _ = write!(io::stderr(), "\r{}\x1b[K", text());
        }
    }

    pub fn bar(&mut self, what: &str, done: usize, total: usize) {
        let filled = (done * BAR_WIDTH / total.max(1)).min(BAR_WIDTH);
        self.say(|| {
            format!(
                "[{:#<filled$}{:.<rest$}] {what} {done}/{total}",
                "",
                "",
                rest = BAR_WIDTH - filled
            )
        });
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.is_shown {
            let _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}
