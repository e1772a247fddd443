//! What to tell the user of the error that has ended a command.

use std::io;

use anyhow::Error;

use super::counterexample::SaveError;
use super::generate::NoRoomForExit;
use super::interactive::FlagError;
use super::solve::NoAnswer;
use crate::app::LookError;
use crate::check::CheckError;
use crate::export::ExportError;
use crate::files::cause;
use crate::flags::misuse_with_usage;
use crate::follow::FollowError;
use crate::lesson::LessonError;
use crate::map::{MapError, RunFlagError};
use crate::messages::{Message, cli as words, message_of};
use crate::puzzle::{OverrideError, UnknownName};
use crate::search::OutOfMemory;
use crate::terminal::TerminalError;

pub fn is_closed_pipe(error: &Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// An error that begins with a file's name needs no other prefix.
pub fn explain(error: &Error) -> Message {
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        misuse_with_usage(usage)
    } else if let Some(message) = message_of!(error, LessonError, MapError) {
        message
    } else if let Some(error @ FollowError::BadLog(..)) = error.downcast_ref() {
        error.message()
    } else if let Some(message) = message_of!(error, OutOfMemory) {
        words::error(&words::allow_more_memory(&message))
    } else {
        words::error(&message(error))
    }
}

/// A type that is not listed would be told in English. tests/suite/structure.rs looks for those.
fn message(error: &Error) -> Message {
    let own = message_of!(
        error,
        CheckError,
        ExportError,
        FlagError,
        FollowError,
        LookError,
        NoAnswer,
        NoRoomForExit,
        OverrideError,
        RunFlagError,
        SaveError,
        TerminalError,
        UnknownName,
    );
    own.or_else(|| error.downcast_ref().map(cause))
        .unwrap_or_else(|| Message::verbatim(error))
}
