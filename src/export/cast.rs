//! An asciicast, version 2: a header, and then what a terminal would be sent, with the times.

use std::io::{self, Write};
use std::time::Duration;

use crossterm::style::{Colored, force_color_output};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::animation::AnimationEncoder;

const CLEAR_AND_HIDE_CURSOR: &str = "\x1b[2J\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";

pub struct CastEncoder<W: Write> {
    out: W,
    shown: Buffer,
    clock: Duration,
}

impl<W: Write> CastEncoder<W> {
    /// The header has no timestamp, so the same call gives the same bytes.
    pub fn new(mut out: W, area: Rect) -> io::Result<Self> {
        let Rect { width, height, .. } = area;
        let env = r#"{"TERM":"xterm-256color"}"#;
        writeln!(
            out,
            r#"{{"version":2,"width":{width},"height":{height},"env":{env}}}"#
        )?;
        Ok(Self {
            out,
            shown: Buffer::empty(area),
            clock: Duration::ZERO,
        })
    }

    fn write_event(&mut self, output: &str) -> io::Result<()> {
        let time = self.clock.as_secs_f64();
        let output = serde_json::Value::from(output);
        writeln!(self.out, r#"[{time:.3},"o",{output}]"#)
    }
}

impl<W: Write> AnimationEncoder for CastEncoder<W> {
    fn add(&mut self, frame: &Buffer, duration: Duration) -> io::Result<()> {
        let mut bytes = Vec::new();
        if self.clock.is_zero() {
            bytes.extend(CLEAR_AND_HIDE_CURSOR.bytes());
        }
        // NO_COLOR speaks of this terminal, and not of the one that will play the cast.
        let had_colour = !Colored::ansi_color_disabled_memoized();
        force_color_output(true);
        let drawn = CrosstermBackend::new(&mut bytes).draw(self.shown.diff(frame).into_iter());
        force_color_output(had_colour);
        drawn?;
        self.write_event(&String::from_utf8_lossy(&bytes))?;
        self.shown.clone_from(frame);
        self.clock += duration;
        Ok(())
    }

    /// A player stops at the last event, so one more makes it rest on the last frame.
    fn finish(mut self) -> io::Result<()> {
        self.write_event(SHOW_CURSOR)
    }
}
