//! The one way into the terminal's modes and the one way out: for quitting, errors, panics,
//! signals and suspending alike. `ratatui::restore` would leave the mouse and pasting switched on.

use std::io;

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};

pub fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        cursor::Hide,
        EnableMouseCapture
    )?;
    // Old Windows consoles lack it, and all else works without.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Does nothing if the terminal is as it was. It ignores errors: the terminal may be gone.
pub fn restore() {
    // Holding the lock keeps another thread's frame from landing in the middle.
    let mut out = io::stdout().lock();
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(
            out,
            EndSynchronizedUpdate,
            DisableMouseCapture,
            ResetColor,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}
