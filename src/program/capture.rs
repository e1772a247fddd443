//! What a running program writes.

use std::io::Read;
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::limits::{KeptErrors, Limits};

/// How many bytes of the end of standard error are kept.
const KEPT_END: usize = 64 << 10;
const CHUNK_SIZE: usize = 64 << 10;
/// Past this many unread chunks, a program that floods its output has to wait.
const WAITING_CHUNKS: usize = 4;

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// What a program has written so far. Each pipe has a thread, so that neither blocks the other.
pub struct Capture {
    chunks: Receiver<Chunk>,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    limits: Limits,
}

impl Capture {
    pub fn of(child: &mut Child, limits: Limits) -> Self {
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

    pub fn is_full(&self) -> bool {
        self.output.len() > self.limits.output
            || matches!(self.limits.errors, KeptErrors::AllUpTo(most) if self.errors.len() > most)
    }

    /// Waits so long at most for one chunk. Tells whether more may come.
    pub fn receive(&mut self, wait: Duration) -> bool {
        match self.chunks.recv_timeout(wait) {
            Ok(Chunk::Output(bytes)) => self.output.extend(bytes),
            Ok(Chunk::Errors(bytes)) => {
                self.errors.extend(bytes);
                if self.limits.errors == KeptErrors::End {
                    let excess = self.errors.len().saturating_sub(KEPT_END);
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
