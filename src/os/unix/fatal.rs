//! The signals that end a process unless it catches them.

use std::process::{self, Command};
use std::{fs, io, thread};

use nix::sys::signal::{SigSet, Signal};
use signal_hook::consts::*;
use signal_hook::low_level;

/// All but the faults, and those that this process was told to ignore, as by `nohup`. SIGPIPE is
/// ignored too, and comes as an error of the write.
pub fn fatal_signals() -> Vec<i32> {
    let portable = [
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGABRT, SIGALRM, SIGVTALRM, SIGPROF, SIGUSR1, SIGUSR2,
        SIGXCPU, SIGXFSZ, SIGSYS, SIGTRAP,
    ];
    let signals = portable.into_iter();
    #[cfg(target_os = "linux")]
    let signals = signals
        .chain([SIGIO, Signal::SIGPWR as i32, Signal::SIGSTKFLT as i32])
        .chain(nix::libc::SIGRTMIN()..=nix::libc::SIGRTMAX());
    let ignored = ignored_signals();
    signals
        .filter(|signal| (ignored >> (signal - 1)) & 1 == 0)
        .collect()
}

/// A mask whose lowest bit is signal 1. No safe call tells what becomes of a signal, but Linux
/// lists it. Elsewhere we see whether a child, which inherits it, outlives a hang-up.
fn ignored_signals() -> u128 {
    let listed = fs::read_to_string("/proc/self/status")
        .ok()
        .and_then(|status| {
            let mask = status
                .lines()
                .find_map(|line| line.strip_prefix("SigIgn:"))?;
            u128::from_str_radix(mask.trim(), 16).ok()
        });
    listed.unwrap_or_else(|| {
        let ending = Command::new("/bin/sh")
            .args(["-c", "kill -HUP $$"])
            .status();
        u128::from(ending.is_ok_and(|status| status.success())) << (SIGHUP - 1)
    })
}

/// Ends the process as the signal would have, so that its parent learns how.
pub fn end_by(signal: i32) -> ! {
    let _ = low_level::emulate_default_handler(signal);
    // It knows only the portable signals.
    process::exit(status_of(signal))
}

/// How a shell reports a process that the signal has ended.
pub fn status_of(signal: i32) -> i32 {
    128 + signal
}

pub fn faults() -> SigSet {
    SigSet::from_iter([
        Signal::SIGSEGV,
        Signal::SIGBUS,
        Signal::SIGILL,
        Signal::SIGFPE,
    ])
}

/// Calls `before_exit` when another process sends a signal that stands for a fault, such as
/// SIGSEGV. No handler can return from a real fault, so these are held back and waited for; a real
/// one still ends the process at once. Only threads that start later hold them back too.
pub fn listen_for_faults(before_exit: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let faults = faults();
    faults.thread_block()?;
    thread::spawn(move || {
        if let Ok(fault) = faults.wait() {
            before_exit();
            end_by(fault as i32);
        }
    });
    Ok(())
}
