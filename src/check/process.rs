//! Runs someone else's program once, and leaves nothing of it behind.

use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::os;

/// How much of the end of standard error is kept.
const KEPT_ERRORS: usize = 64 << 10;
/// The longest wait between two looks at the program.
const GLANCE: Duration = Duration::from_millis(5);
/// How long to wait for a pipe that a process outside the group still holds open.
const GRACE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Of standard output, in bytes.
    pub output: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
    CalledOff,
}

pub struct Outcome {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// Gives an error only if the program cannot be started, or watched.
pub fn run(
    mut command: Command,
    input: &[u8],
    limits: Limits,
    called_off: &dyn Fn() -> bool,
) -> io::Result<Outcome> {
    // A file, as on a judge: unlike a pipe, it blocks nobody if the program never reads it.
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    let mut group = Group(os::spawn_group(
        command
            .stdin(file)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped()),
    )?);
    let started = Instant::now();
    let (sender, chunks) = mpsc::sync_channel(4);
    forward(group.0.stdout.take(), Chunk::Output, sender.clone());
    forward(group.0.stderr.take(), Chunk::Errors, sender);

    let mut outcome = Outcome {
        ending: Ending::CalledOff,
        output: Vec::new(),
        errors: Vec::new(),
    };
    outcome.ending = loop {
        if !outcome.take_from(&chunks, GLANCE) {
            // Its pipes are closed, so most likely it is about to exit.
            thread::sleep((started.elapsed() / 16).min(GLANCE));
        }
        match group.0.try_wait()? {
            Some(status) => break Ending::Exited(status),
            None if outcome.output.len() > limits.output => break Ending::TooMuchOutput,
            None if started.elapsed() > limits.time => break Ending::OutOfTime,
            None if called_off() => break Ending::CalledOff,
            None => {}
        }
    };
    drop(group);
    let ended = Instant::now();
    while outcome.output.len() <= limits.output
        && ended.elapsed() < GRACE
        && outcome.take_from(&chunks, GLANCE)
    {}
    if outcome.output.len() > limits.output {
        outcome.ending = Ending::TooMuchOutput;
        outcome.output.truncate(limits.output);
    }
    Ok(outcome)
}

impl Outcome {
    /// Tells whether more may come.
    fn take_from(&mut self, chunks: &Receiver<Chunk>, wait: Duration) -> bool {
        match chunks.recv_timeout(wait) {
            Ok(Chunk::Output(bytes)) => self.output.extend(bytes),
            Ok(Chunk::Errors(bytes)) => {
                self.errors.extend(bytes);
                self.errors
                    .drain(..self.errors.len().saturating_sub(KEPT_ERRORS));
            }
            Err(error) => return error == RecvTimeoutError::Timeout,
        }
        true
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    wrap: fn(Vec<u8>) -> Chunk,
    to: SyncSender<Chunk>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && to.send(wrap(buffer[..length].to_vec())).is_ok()
        {}
    });
}

/// The program and whatever it has started. Dropping it ends them all.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        os::kill_group(&mut self.0);
    }
}

/// `exit status 3`, `signal 11 (SIGSEGV)`.
pub fn describe(status: ExitStatus) -> String {
    status
        .to_string()
        .replace(':', "")
        .replace(" (core dumped)", "")
}
