//! Measures the viewer as a process on a pseudo-terminal: its first frame, and its memory.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use crate::common::{SCREEN, median, timed};
use crate::pty::{BINARY, FRAME_END, Terminal};

const REPEATS: usize = 21;

/// They choose layers, trace routes and take fine steps.
const KEYS_THAT_TAKE_MEMORY: [&str; 7] = ["\t", "\t", "\t", "h", "k", "z", "f"];
/// Enough for the work that any of them begins.
const TIME_FOR_A_KEY: Duration = Duration::from_millis(300);

fn viewer(map: &Path, flags: &[&str]) -> Terminal {
    Terminal::run(
        &[&[BINARY, &map.to_string_lossy()], flags].concat(),
        Path::new("."),
        SCREEN,
    )
}

/// From starting the process to the last byte of its first frame.
pub fn first_frame(map: &Path) -> f64 {
    let has_frame =
        |terminal: &Terminal| memchr::memmem::find(&terminal.bytes, FRAME_END).is_some();
    let once = |_| {
        let mut terminal = None;
        timed(|| _ = terminal.insert(viewer(map, &[])).wait_until(has_frame))
    };
    median((0..REPEATS).map(once).collect())
}

/// In MiB, where the system tells: once the run has come to `ending`, and some keys have been pressed.
pub fn peak_memory(map: &Path, flags: &[&str], ending: &str) -> Option<f64> {
    let mut terminal = viewer(map, &[flags, &["--at", "end"]].concat());
    terminal.wait_until(|terminal| {
        let screen = terminal.text();
        screen.contains(ending) && !screen.contains("ecording")
    });
    for key in KEYS_THAT_TAKE_MEMORY {
        terminal.send(key);
        thread::sleep(TIME_FOR_A_KEY);
    }
    let status = fs::read_to_string(format!("/proc/{}/status", terminal.id())).ok()?;
    let kib = status.split("VmHWM:").nth(1)?.split_whitespace().next()?;
    Some(kib.parse::<f64>().ok()? / 1024.0)
}
