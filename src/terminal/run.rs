//! Starts the event loop, and tidies up after it however it ends.

use std::io::{self, IsTerminal};
use std::mem;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;

use super::driver::Driver;
use super::error::TerminalError;
use super::event_loop::EventLoop;
use super::recovery::{Recovery, print_report};
use super::wakeup::forward_input;
use super::watch::Watch;
use super::{modes, signals};
use crate::app::App;
use crate::ui::Theme;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub theme: Theme,
    /// Whether a map is read again, and a program run again, when its file changes.
    pub watch: bool,
}

/// Call this before reading a map, so that the user is not kept waiting for a refusal.
pub fn require_terminal() -> Result<(), TerminalError> {
    if !io::stdout().is_terminal() {
        Err(TerminalError::NoTerminal)
    } else if is_dumb() {
        Err(TerminalError::Dumb)
    } else {
        Ok(())
    }
}

/// Whether the terminal has said that it would print escape sequences as they are.
pub fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}

pub fn run(app: App, settings: Settings) -> Result<(), TerminalError> {
    let (sender, wakeups) = mpsc::channel();
    let recovery = Recovery::default();
    let driver = Driver::new(app, settings.theme);
    signals::listen(
        sender.clone(),
        recovery.clone(),
        driver.ending.clone(),
        settings.theme.language,
    )
    .map_err(TerminalError::Signals)?;
    guarded(driver, &recovery, |driver| {
        forward_input(sender)?;
        let watch = settings.watch.then(Watch::default);
        EventLoop::new(driver, &recovery, watch).run(&wakeups)
    })
}

/// Lends the terminal to `body`, and takes it back. If `body` fails or panics, the edits are saved.
pub fn guarded(
    mut driver: Driver,
    recovery: &Recovery,
    body: impl FnOnce(&mut Driver) -> Result<(), TerminalError>,
) -> Result<(), TerminalError> {
    let result = catch_panic(|| {
        modes::enter().map_err(TerminalError::Enter)?;
        body(&mut driver)
    });
    modes::restore();
    driver.stop();
    if result.is_err() {
        recovery.update(&driver.app);
        print_report(recovery.write(), driver.theme.language);
    }
    // Freeing a large history takes time, and the process is about to end.
    mem::forget(driver);
    result
}

/// Turns a panic into an error. Printed at once, its report would be wiped with the alternate
/// screen.
fn catch_panic(body: impl FnOnce() -> Result<(), TerminalError>) -> Result<(), TerminalError> {
    let (sender, reports) = mpsc::channel();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| _ = sender.send(info.to_string())));
    let result = panic::catch_unwind(AssertUnwindSafe(body));
    panic::set_hook(usual_hook);
    result.unwrap_or_else(|_| {
        let report = reports.try_iter().last().unwrap_or_default();
        Err(TerminalError::Panicked(report))
    })
}
