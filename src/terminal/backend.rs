//! A ratatui backend that sends each frame whole, so that a terminal never shows half of one.

use std::io::{self, Write};

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::backend::{Backend, ClearType, CrosstermBackend, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};

/// `CrosstermBackend` flushes several times in a frame, and writes even when nothing has changed.
/// This one lets it write to memory, and sends that in one write, as one synchronized update. A
/// frame that changes nothing sends nothing.
///
/// It never asks the terminal anything. Its size is fixed, so a resize calls for a new one.
pub struct SynchronizedBackend<W> {
    out: W,
    size: Size,
    /// What has been drawn since the last flush.
    pending: Vec<u8>,
    /// It is `None` until the first frame has said.
    shows_cursor: Option<bool>,
    /// It is `None` once drawing has moved the cursor.
    cursor: Option<Position>,
}

impl<W: Write> SynchronizedBackend<W> {
    pub fn new(out: W, size: Size) -> Self {
        Self {
            out,
            size,
            pending: Vec::new(),
            shows_cursor: None,
            cursor: None,
        }
    }

    fn encoder(&mut self) -> CrosstermBackend<&mut Vec<u8>> {
        CrosstermBackend::new(&mut self.pending)
    }
}

impl<W: Write> Backend for SynchronizedBackend<W> {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, changes: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let mut changes = changes.peekable();
        if changes.peek().is_none() {
            return Ok(());
        }
        self.cursor = None;
        self.encoder().draw(changes)
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        if self.shows_cursor.replace(false) == Some(false) {
            return Ok(());
        }
        self.encoder().hide_cursor()
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        if self.shows_cursor.replace(true) == Some(true) {
            return Ok(());
        }
        self.encoder().show_cursor()
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.cursor.unwrap_or_default())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        let position = position.into();
        if self.cursor.replace(position) == Some(position) {
            return Ok(());
        }
        self.encoder().set_cursor_position(position)
    }

    fn clear(&mut self) -> io::Result<()> {
        self.encoder().clear()
    }

    fn clear_region(&mut self, clear_type: ClearType) -> io::Result<()> {
        self.encoder().clear_region(clear_type)
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize {
            columns_rows: self.size,
            pixels: Size::default(),
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.pending.is_empty() {
            return Ok(());
        }
        let mut frame = Vec::new();
        queue!(frame, BeginSynchronizedUpdate)?;
        frame.append(&mut self.pending);
        queue!(frame, EndSynchronizedUpdate)?;
        self.out.write_all(&frame)?;
        self.out.flush()
    }
}

#[cfg(test)]
mod tests {
    use ratatui::Terminal;

    use super::*;

    /// Keeps each write apart.
    #[derive(Default)]
    struct Writes(Vec<String>);

    impl Write for Writes {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.push(String::from_utf8_lossy(bytes).into_owned());
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    /// The writes for some frames, each a text and perhaps the cursor's column.
    fn writes(frames: &[(&str, Option<u16>)]) -> Vec<String> {
        let backend = SynchronizedBackend::new(Writes::default(), Size::new(9, 2));
        let mut terminal = Terminal::new(backend).unwrap();
        for &(text, cursor) in frames {
            let drawn = terminal.draw(|frame| {
                frame.render_widget(text, frame.area());
                if let Some(x) = cursor {
                    frame.set_cursor_position((x, 0));
                }
            });
            drawn.unwrap();
        }
        terminal.backend().out.0.clone()
    }

    #[test]
    fn a_frame_is_one_synchronized_write_and_an_unchanged_one_is_none() {
        let writes = writes(&[
            ("one", None),
            ("one", None),
            ("two", Some(3)),
            ("two", Some(3)),
        ]);
        assert_eq!(writes.len(), 2);
        for write in writes {
            assert!(write.starts_with("\x1b[?2026h") && write.ends_with("\x1b[?2026l"));
        }
    }

    #[test]
    fn the_cursor_goes_back_to_its_place_after_drawing() {
        let writes = writes(&[("one", Some(5)), ("two", Some(5))]);
        assert!(writes[1].ends_with("\x1b[1;6H\x1b[?2026l"), "{writes:?}");
    }
}
