//! Runs the app on a real terminal, and gives the terminal back whatever happens.

mod driver;
mod effects;
mod event_loop;
mod guard;
mod rescue;
mod signals;
mod watch;

use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;

use anyhow::{Context, Result, anyhow, ensure};
use crossterm::event::{self, Event};

pub use driver::{Driver, Flow};

use self::rescue::Rescue;
use crate::app::App;
use crate::ui::Theme;

/// What wakes the event loop. With nothing to do it sleeps on this channel, and uses no CPU.
enum Message {
    Input(io::Result<Event>),
    Suspend,
    /// The process was stopped and goes on: the screen may hold anything.
    Resumed,
}

/// Call this before reading a map, so that the user is not kept waiting for a refusal.
pub fn require_terminal() -> Result<()> {
    ensure!(
        io::stdout().is_terminal(),
        "the viewer needs a terminal; for the answer alone use 'gridscope solve MAP'"
    );
    Ok(())
}

pub fn run(app: App, theme: Theme, watch: bool) -> Result<()> {
    let (sender, messages) = mpsc::channel();
    let rescue = Rescue::default();
    signals::listen(sender.clone(), rescue.clone()).context("cannot listen for signals")?;

    // A panic's message would be wiped with the alternate screen, so it is held back.
    let panic_message = Arc::new(Mutex::new(String::new()));
    let (usual_hook, held) = (panic::take_hook(), Arc::clone(&panic_message));
    panic::set_hook(Box::new(move |info| {
        *held.lock().unwrap_or_else(PoisonError::into_inner) = info.to_string()
    }));

    let mut driver = Driver::new(app, theme);
    let result = panic::catch_unwind(AssertUnwindSafe(|| {
        guard::enter()
            .context("cannot use the terminal; for the answer alone use 'gridscope solve MAP'")?;
        thread::spawn(move || {
            let read = || {
                panic::catch_unwind(event::read)
                    .unwrap_or_else(|_| Err(io::Error::other("the input could not be decoded")))
            };
            while let input = read()
                && let is_readable = input.is_ok()
                && sender.send(Message::Input(input)).is_ok()
                && is_readable
            {}
        });
        event_loop::run(&mut driver, &messages, &rescue, watch)
    }));
    guard::restore();
    panic::set_hook(usual_hook);

    let result = result.unwrap_or_else(|_| {
        Err(anyhow!(
            "this is a bug in gridscope: it {}",
            panic_message.lock().unwrap_or_else(PoisonError::into_inner)
        ))
    });
    if result.is_err() {
        rescue.update(&driver.app);
        rescue.save();
    }
    // Freeing a large history takes time, and the process is about to end.
    std::mem::forget(driver);
    result
}
