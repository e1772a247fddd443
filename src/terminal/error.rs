//! Why the interface could not start, or could not go on.

use std::io;

use crate::files::cause;
use crate::messages::{Message, terminal as words};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub enum TerminalError {
    NoTerminal,
    Dumb,
    Signals(io::Error),
    Enter(io::Error),
    Measure(io::Error),
    Read(io::Error),
    Undecodable,
    InputClosed,
    Write(io::Error),
    /// It holds what the panic said.
    Panicked(String),
}

impl TerminalError {
    pub fn message(&self) -> Message {
        match self {
            Self::NoTerminal => words::NEEDS_A_TERMINAL,
            Self::Dumb => words::TERMINAL_IS_DUMB,
            Self::Signals(error) => words::cannot_listen(&cause(error)),
            Self::Enter(error) => words::cannot_use(&cause(error)),
            Self::Measure(error) => words::cannot_measure(&cause(error)),
            Self::Read(error) => words::cannot_read(&cause(error)),
            Self::Undecodable => words::CANNOT_DECODE,
            Self::InputClosed => words::INPUT_HAS_CLOSED,
            Self::Write(error) => words::cannot_write(&cause(error)),
            Self::Panicked(report) => words::bug(report),
        }
    }
}
