//! An asciicast, version 2: a header, then what a terminal would be sent, with the times.

use std::io::{self, Write};
use std::time::Duration;

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Film;

const CLEAR_AND_HIDE_CURSOR: &str = "\x1b[2J\x1b[?25l";

pub struct Cast<W: Write> {
    out: W,
    shown: Buffer,
    clock: Duration,
}

impl<W: Write> Cast<W> {
    /// The header has no timestamp, so the same call gives the same bytes.
    pub fn new(mut out: W, area: Rect) -> io::Result<Self> {
        writeln!(
            out,
            r#"{{"version":2,"width":{},"height":{},"env":{{"TERM":"xterm-256color"}}}}"#,
            area.width, area.height
        )?;
        Ok(Self {
            out,
            shown: Buffer::empty(area),
            clock: Duration::ZERO,
        })
    }

    fn emit(&mut self, output: &str) -> io::Result<()> {
        writeln!(
            self.out,
            r#"[{:.3},"o",{}]"#,
            self.clock.as_secs_f64(),
            serde_json::Value::from(output)
        )
    }
}

impl<W: Write> Film for Cast<W> {
    fn add(&mut self, frame: &Buffer, duration: Duration) -> io::Result<()> {
        let mut bytes = if self.clock.is_zero() {
            CLEAR_AND_HIDE_CURSOR.into()
        } else {
            Vec::new()
        };
        // NO_COLOR speaks of this terminal, and not of the one that will play the cast.
        let was_disabled = crossterm::style::Colored::ansi_color_disabled_memoized();
        crossterm::style::force_color_output(true);
        let drawn = CrosstermBackend::new(&mut bytes).draw(self.shown.diff(frame).into_iter());
        crossterm::style::force_color_output(!was_disabled);
        drawn?;
        self.emit(&String::from_utf8_lossy(&bytes))?;
        (self.shown, self.clock) = (frame.clone(), self.clock + duration);
        Ok(())
    }

    /// A player stops at the last event, so one more makes it rest on the last frame.
    fn finish(mut self: Box<Self>) -> io::Result<()> {
        self.emit("\x1b[?25h")
    }
}
