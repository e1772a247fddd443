//! Runs someone else's program once, and leaves nothing of it behind.

use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::os;

/// How many bytes of the end of standard error are kept.
const KEPT_ERRORS: usize = 64 << 10;
const CHUNK_SIZE: usize = 64 << 10;
/// Past this many unread chunks, a program that floods its output has to wait.
const WAITING_CHUNKS: usize = 4;
/// The longest wait between two looks at the program.
const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// How long to wait for a pipe that a process outside the group still holds open.
const GRACE: Duration = Duration::from_millis(200);

/// Long work asks this now and then, and gives up if so.
pub type IsCancelled<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Of standard output, in bytes.
    pub output: usize,
    pub errors: Kept,
}

/// How much of standard error is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    End,
    /// Past that many bytes, the program is stopped.
    AllUpTo(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
    Cancelled,
}

pub struct Execution {
    pub ending: Ending,
    pub output: String,
    /// As much of its standard error as is kept.
    pub errors: String,
}

/// Gives an error only if the program cannot be started, or watched.
pub fn run(
    mut command: Command,
    input: &[u8],
    limits: Limits,
    is_cancelled: IsCancelled<'_>,
) -> io::Result<Execution> {
    // A judge gives a file too. Unlike a pipe, it blocks nobody if the program never reads it.
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    command
        .stdin(file)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut group = ProcessGroup(os::spawn_group(&mut command)?);
    let started = Instant::now();
    let mut capture = Capture::of(&mut group.0, limits);

    let mut ending = loop {
        if !capture.receive() {
            // Its pipes are closed, so most likely it is about to exit.
            thread::sleep((started.elapsed() / 16).min(POLL_INTERVAL));
        }
        match group.0.try_wait()? {
            Some(status) => break Ending::Exited(os::without_core_dump(status)),
            None if capture.is_full() => break Ending::TooMuchOutput,
            None if started.elapsed() > limits.time => break Ending::OutOfTime,
            None if is_cancelled() => break Ending::Cancelled,
            None => {}
        }
    };
    drop(group);

    let ended = Instant::now();
    while !capture.is_full() && ended.elapsed() < GRACE {
        if !capture.receive() {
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
    })
}

/// The program and whatever it has started. Dropping it ends them all.
struct ProcessGroup(Child);

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        os::kill_group(&mut self.0);
    }
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// What a program has written so far. Each pipe has a thread, so that neither blocks the other.
struct Capture {
    chunks: Receiver<Chunk>,
    output: Vec<u8>,
    errors: Vec<u8>,
    limits: Limits,
}

impl Capture {
    fn of(child: &mut Child, limits: Limits) -> Self {
        let (sender, chunks) = mpsc::sync_channel(WAITING_CHUNKS);
        if let Some(pipe) = child.stdout.take() {
            forward(pipe, Chunk::Output, sender.clone());
        }
        if let Some(pipe) = child.stderr.take() {
            forward(pipe, Chunk::Errors, sender);
        }
        Self {
            chunks,
            output: Vec::new(),
            errors: Vec::new(),
            limits,
        }
    }

    fn is_full(&self) -> bool {
        self.output.len() > self.limits.output
            || matches!(self.limits.errors, Kept::AllUpTo(most) if self.errors.len() > most)
    }

    /// Waits a moment for one chunk. Tells whether more may come.
    fn receive(&mut self) -> bool {
        match self.chunks.recv_timeout(POLL_INTERVAL) {
            Ok(Chunk::Output(bytes)) => self.output.extend(bytes),
            Ok(Chunk::Errors(bytes)) => {
                self.errors.extend(bytes);
                if self.limits.errors == Kept::End {
                    let excess = self.errors.len().saturating_sub(KEPT_ERRORS);
                    self.errors.drain(..excess);
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return false,
        }
        true
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    wrap: fn(Vec<u8>) -> Chunk,
    to: SyncSender<Chunk>,
) {
    thread::spawn(move || {
        let mut buffer = vec![0; CHUNK_SIZE];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if to.send(wrap(buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}
