//! Runs someone else's program once, and leaves nothing of it behind.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::alarm::Alarm;
use super::capture::Capture;
use super::limits::Limits;
use super::meter::{Meter, POLL_INTERVAL};
use crate::os::{ProcessGroup, Usage};

/// How long to wait for a pipe that a process outside the group still holds open.
const GRACE: Duration = Duration::from_millis(200);

/// Long work asks this now and then, and gives up if so.
pub type IsCancelled<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    Cancelled,
}

pub struct Execution {
    pub ending: Ending,
    pub output: String,
    /// As much of its standard error as is kept.
    pub errors: String,
    pub usage: Usage,
    pub alarm: Option<Alarm>,
    /// Whether it has written a file in the empty folder that it was given.
    pub has_left_files: bool,
}

/// A judge gives a file too. Unlike a pipe, it blocks nobody if the program never reads it.
pub fn input_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// The command has its input already. Gives an error only if it cannot be started, or watched.
pub fn run(
    mut command: Command,
    limits: Limits,
    is_cancelled: IsCancelled<'_>,
) -> io::Result<Execution> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut group = ProcessGroup::spawn(&mut command)?;
    let mut meter = Meter::start(limits);
    let mut capture = Capture::of(&mut group.leader, limits);

    let mut ending = loop {
        if !capture.receive(meter.pause()) {
            // Its pipes are closed, so most likely it is about to exit.
            thread::sleep((meter.started.elapsed() / 16).min(POLL_INTERVAL));
        }
        let exit = group.try_wait()?;
        match exit {
            Some((_, usage)) => meter.note(usage),
            None => meter.measure_if_due(&group),
        }
        let elapsed = meter.started.elapsed();
        match exit {
            _ if meter.usage.memory > limits.memory => break Ending::OutOfMemory,
            Some((status, _)) => break Ending::Exited(status),
            None if capture.is_full() => break Ending::TooMuchOutput,
            None if limits.time.is_passed(elapsed, meter.usage.time) => break Ending::OutOfTime,
            None if is_cancelled() => break Ending::Cancelled,
            None => {}
        }
    };
    drop(group);

    let ended = Instant::now();
    while !capture.is_full() && ended.elapsed() < GRACE {
        if !capture.receive(POLL_INTERVAL) {
            break;
        }
    }
    if capture.is_full() {
        ending = Ending::TooMuchOutput;
        capture.output.truncate(limits.output);
    }
    Ok(Execution {
        ending,
        output: String::from_utf8_lossy(&capture.output).into_owned(),
        errors: String::from_utf8_lossy(&capture.errors).into_owned(),
        usage: meter.usage,
        alarm: None,
        has_left_files: false,
    })
}
