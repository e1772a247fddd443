//! What wakes the event loop. With nothing to do, it sleeps on a channel of these and uses no CPU.

use std::panic;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event};

use super::error::TerminalError;

pub enum Wakeup {
    Input(Event),
    InputFailed(TerminalError),
    /// A signal asks the process to stop for now.
    Suspend,
    /// The process was stopped and goes on, so the screen may hold anything.
    Resumed,
}

/// Starts the thread that reads the terminal. It ends at the first error.
pub fn forward_input(sender: Sender<Wakeup>) -> Result<(), TerminalError> {
    // crossterm listens for resizes only from its first poll. Left to the thread, that could come
    // after the first frame, and a resize in between would be lost.
    event::poll(Duration::ZERO).map_err(TerminalError::Read)?;
    thread::spawn(move || {
        let error = loop {
            // Some malformed sequences make the decoder panic.
            match panic::catch_unwind(event::read) {
                Ok(Ok(event)) => {
                    if sender.send(Wakeup::Input(event)).is_err() {
                        return;
                    }
                }
                Ok(Err(error)) => break TerminalError::Read(error),
                Err(_) => break TerminalError::Undecodable,
            }
        };
        let _ = sender.send(Wakeup::InputFailed(error));
    });
    Ok(())
}
