//! Follows a user's program for a command that waits for it, with a line of progress.

use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::progress::ProgressLine;
use crate::files::display_path;
use crate::follow::{Activity, Observer};
use crate::messages::Language;
use crate::os::{Interrupt, Orphans};

/// Until the program and its folders are gone, a signal must not end the process.
pub fn patiently<T>(
    program: &Path,
    interrupt: &Interrupt,
    language: Language,
    work: impl FnOnce(Observer<'_>) -> T,
) -> T {
    interrupt.held_back(|| {
        let _orphans = Orphans::adopt();
        let name = display_path(program);
        let progress = Mutex::new(ProgressLine::after(Duration::ZERO, language));
        let show = |activity: Activity| {
            let mut progress = progress.lock().unwrap_or_else(PoisonError::into_inner);
            progress.show(|| activity.message(&name));
        };
        work(Observer {
            is_cancelled: &|| interrupt.has_come(),
            on_activity: &show,
        })
    })
}
