//! A line of progress on standard error, when that is a terminal and the work is slow.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::messages::{Language, Message};
use crate::terminal;

const REDRAW_INTERVAL: Duration = Duration::from_millis(80);
const BAR_WIDTH: usize = 24;

/// It wipes itself when dropped. Labels are made only when they are about to be shown.
pub struct ProgressLine {
    /// `None` if it is never to show.
    next_draw: Option<Instant>,
    is_shown: bool,
    language: Language,
}

impl ProgressLine {
    /// A line that first shows after `delay`.
    pub fn after(delay: Duration, language: Language) -> Self {
        let can_show = io::stderr().is_terminal() && !terminal::is_dumb();
        Self {
            next_draw: can_show.then(|| Instant::now() + delay),
            is_shown: false,
            language,
        }
    }

    pub fn show(&mut self, label: impl FnOnce() -> Message) {
        if self.is_due() {
            self.draw(label().text(self.language));
        }
    }

    pub fn show_bar(&mut self, done: usize, total: usize, label: impl FnOnce() -> Message) {
        if self.is_due() {
            let filled = (done * BAR_WIDTH / total.max(1)).min(BAR_WIDTH);
            let bar = "#".repeat(filled) + &".".repeat(BAR_WIDTH - filled);
            self.draw(format_args!("[{bar}] {}", label().text(self.language)));
        }
    }

    fn is_due(&self) -> bool {
        self.next_draw.is_some_and(|time| Instant::now() >= time)
    }

    fn draw(&mut self, line: impl Display) {
        self.next_draw = Some(Instant::now() + REDRAW_INTERVAL);
        self.is_shown = true;
        // This goes back to the start of the line, and afterwards clears the rest of it.
        let _ = write!(io::stderr(), "\r{line}\x1b[K");
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.is_shown {
            self.draw("");
        }
    }
}
