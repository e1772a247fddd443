//! Signals, job control and the loss of the terminal.
//!
//! These threads end the process themselves, and do not ask the event loop to: after a hang-up
//! the input reader can spin for ever, and the loop may be deep in a search.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level;

use super::{Message, Rescue, guard};

/// How long a terminal that takes no output may hold up the end.
const PATIENCE: Duration = Duration::from_secs(2);

pub fn listen(messages: Sender<Message>, rescue: Rescue) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT])?;
    let rescue_on_hang_up = rescue.clone();
    thread::spawn(move || {
        for signal in signals.forever() {
            match signal {
                SIGTSTP => _ = messages.send(Message::Suspend),
                SIGCONT => _ = messages.send(Message::Resumed),
                _ => die(signal, &rescue),
            }
        }
    });
    // SIGHUP does not come to every process whose terminal closes; POLLHUP does.
    thread::spawn(move || {
        let terminal = io::stdout();
        let mut watched = [PollFd::new(&terminal, PollFlags::HUP)];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0]
            .revents()
            .intersects(PollFlags::HUP | PollFlags::ERR)
        {
            die(SIGHUP, &rescue_on_hang_up);
        }
    });
    Ok(())
}

/// Ends the process as the signal would have, so that its parent learns how.
fn die(signal: i32, rescue: &Rescue) {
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
    let _ = low_level::emulate_default_handler(signal);
}

/// Does what Ctrl-Z does outside raw mode: tells the whole job to stop, this process included.
/// Tells whether the signal is on its way.
pub fn request_suspend() -> bool {
    // A job that leads its terminal has no shell above it to bring it back.
    if process::getsid(None) == Ok(process::getpgrp()) {
        return false;
    }
    guard::restore();
    process::kill_current_process_group(Signal::TSTP).is_ok()
}

/// Returns once the process goes on.
pub fn stop() {
    guard::restore();
    let _ = low_level::emulate_default_handler(SIGTSTP);
}
