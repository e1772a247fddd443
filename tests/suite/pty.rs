//! A program on a pseudo-terminal, watched through a terminal emulator.
//! It waits for text, and never sleeps.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::machine::MACHINE_SETTINGS;

/// Only a broken program makes a test wait this long.
const PATIENCE: Duration = Duration::from_secs(120);
pub const BINARY: &str = env!("CARGO_BIN_EXE_gridscope");
pub const FRAME_END: &[u8] = b"\x1b[?2026l";

/// A command for the terminal that is emulated here, whatever terminal runs the tests.
pub fn terminal_command(words: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
    command.env("TERM", "xterm-256color");
    for name in MACHINE_SETTINGS {
        command.env_remove(name);
    }
    command
}

pub struct Terminal {
    pub master: Box<dyn MasterPty>,
    pub parser: vt100::Parser,
    /// Everything that the program has written.
    pub bytes: Vec<u8>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

impl Terminal {
    pub fn run(words: &[&str], folder: &Path, (cols, rows): (u16, u16)) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        let mut command = terminal_command(words);
        command.cwd(folder);
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let keys = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            parser: vt100::Parser::new(rows, cols, 0),
            bytes: Vec::new(),
            child,
            keys,
            output,
        }
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_ready: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_ready(self) {
            assert!(
                self.read(deadline),
                "gave up waiting, at this screen:\n{}",
                self.text()
            );
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(|terminal| terminal.text().contains(text))
    }

    /// Reads all that is left, and gives how the program ended.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        assert!(
            Instant::now() < deadline,
            "the program did not end:\n{}",
            self.text()
        );
        self.child.wait().unwrap()
    }

    fn read(&mut self, deadline: Instant) -> bool {
        let Ok(bytes) = self
            .output
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
        else {
            return false;
        };
        self.parser.process(&bytes);
        self.bytes.extend(bytes);
        true
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
