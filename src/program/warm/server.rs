//! One warm interpreter: warm.py or Warm.java, of assets/judge.
//!
//! It works in an empty folder. For each byte that it is sent, it runs the program from `../input`
//! to `../output`, and replies with the line `ok` or `failed`. If it cannot vouch that a run is as
//! a fresh one would be, it exits instead.

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

use crate::os::ProcessGroup;
use crate::program::limits::Limits;
use crate::program::meter::{Meter, POLL_INTERVAL};
use crate::program::process::IsCancelled;

/// A run that takes longer gains little from being warm, and may be one that hangs.
const LONGEST_RUN: Duration = Duration::from_secs(1);
/// To let a needless run end is cheaper than to start another server.
const WAIT_BEFORE_CANCELLING: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forecast {
    /// It ends well, with this output.
    Prints(String),
    Crashes,
}

pub enum Reply {
    Ended(Forecast),
    Cancelled,
    /// The server is of no further use.
    Spoilt,
}

pub struct Server {
    // It must be gone before its folder is.
    group: ProcessGroup,
    requests: ChildStdin,
    replies: Receiver<String>,
    folder: TempDir,
}

impl Server {
    pub fn start(mut command: Command, folder: TempDir) -> io::Result<Self> {
        let workplace = folder.path().join("work");
        fs::create_dir(&workplace)?;
        command.current_dir(workplace).stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut group = ProcessGroup::spawn(&mut command)?;
        let pipes = group.leader.stdin.take().zip(group.leader.stdout.take());
        let (requests, lines) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(lines).lines().map_while(Result::ok);
            lines.try_for_each(|line| sender.send(line))
        });
        Ok(Self {
            group,
            requests,
            replies,
            folder,
        })
    }

    pub fn run(
        &mut self,
        input: &str,
        limits: Limits,
        is_cancelled: IsCancelled<'_>,
    ) -> io::Result<Reply> {
        let path = |name| self.folder.path().join(name);
        // To empty a file that is there would make some file systems write it to the disk.
        for (name, text) in [("input", input), ("output", "")] {
            let _ = fs::remove_file(path(name));
            fs::write(path(name), text)?;
        }
        self.requests.write_all(b"\n")?;
        let mut meter = Meter::start(limits);
        let reply = loop {
            let reply = self.replies.recv_timeout(POLL_INTERVAL);
            meter.measure_if_due(&self.group);
            let elapsed = meter.started.elapsed();
            let is_past_a_limit = elapsed > LONGEST_RUN
                || meter.usage.memory > limits.memory
                || fs::metadata(path("output"))?.len() > limits.output as u64;
            match reply {
                _ if is_past_a_limit => return Ok(Reply::Spoilt),
                Ok(reply) => break reply,
                Err(RecvTimeoutError::Disconnected) => return Ok(Reply::Spoilt),
                Err(_) if elapsed > WAIT_BEFORE_CANCELLING && is_cancelled() => {
                    return Ok(Reply::Cancelled);
                }
                Err(_) => {}
            }
        };
        let has_left_files = fs::read_dir(path("work"))?.next().is_some();
        let output = String::from_utf8_lossy(&fs::read(path("output"))?).into_owned();
        Ok(match reply.as_str() {
            "ok" if !has_left_files => Reply::Ended(Forecast::Prints(output)),
            "failed" if !has_left_files => Reply::Ended(Forecast::Crashes),
            _ => Reply::Spoilt,
        })
    }
}
