//! What the terminal needs when a signal suspends or ends the process.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use super::ending::Ending;
use super::modes;
use super::recovery::{Recovery, print_report};
use super::wakeup::Wakeup;
use crate::messages::Language;
use crate::os;

/// How long a slow disk, or a terminal that takes no output, may hold up the end.
const PATIENCE: Duration = Duration::from_secs(2);

pub fn listen(
    sender: Sender<Wakeup>,
    recovery: Recovery,
    ending: Ending,
    language: Language,
) -> io::Result<()> {
    let resumed = sender.clone();
    let resized = sender.clone();
    os::listen_for_signals(
        move || _ = sender.send(Wakeup::Suspend),
        move || _ = resumed.send(Wakeup::Resumed),
        move || _ = resized.send(Wakeup::Resized),
        move || clean_up(&recovery, &ending, language),
    )
}

/// Saves the edits and gives the terminal back, just before the process ends. It does not ask the
/// event loop to, which may be deep in a search.
fn clean_up(recovery: &Recovery, ending: &Ending, language: Language) {
    ending.begin(PATIENCE);
    let report = recovery.write();
    let (done, finished) = mpsc::channel();
    thread::spawn(move || {
        // The lock is never given back, so no frame can follow.
        let _out = io::stdout().lock();
        modes::restore();
        print_report(report, language);
        let _ = done.send(());
        loop {
            thread::park();
        }
    });
    let _ = finished.recv_timeout(PATIENCE);
}

/// Does what Ctrl-Z does outside raw mode. Tells whether the signal is on its way.
pub fn request_suspend() -> bool {
    if !os::can_suspend() {
        return false;
    }
    modes::restore();
    os::suspend_job()
}

/// Returns once the process goes on.
pub fn stop() {
    modes::restore();
    os::stop_until_resumed();
}
