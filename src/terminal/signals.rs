//! What the terminal needs when a signal suspends or ends the process.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use super::{Message, Rescue, guard};
use crate::os;

/// How long a terminal that takes no output may hold up the end.
const PATIENCE: Duration = Duration::from_secs(2);

pub fn listen(messages: Sender<Message>, rescue: Rescue) -> io::Result<()> {
    let resumed = messages.clone();
    os::listen_for_signals(
        move || _ = messages.send(Message::Suspend),
        move || _ = resumed.send(Message::Resumed),
        move || clean_up(&rescue),
    )
}

/// Saves the edits and gives the terminal back, just before the process ends.
fn clean_up(rescue: &Rescue) {
    let report = rescue.write();
    let (done, finished) = mpsc::channel();
    thread::spawn(move || {
        // The lock is never given back, so no frame can follow.
        let _out = io::stdout().lock();
        guard::restore();
        super::rescue::tell(report);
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
    guard::restore();
    os::suspend_job()
}

/// Returns once the process goes on.
pub fn stop() {
    guard::restore();
    os::stop_until_resumed();
}
