//! The event loop: take all the input there is, let time pass, draw once, and record with
//! whatever time is left.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use crossterm::event::Event;
use crossterm::queue;
use crossterm::terminal::{self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::watch::{self, Watch};
use super::{Driver, Flow, Message, Rescue, guard};

/// Playback draws at most this often, and skips the steps between.
const FRAME: Duration = Duration::from_millis(16);
/// Recording redraws its progress this often.
const PROGRESS: Duration = Duration::from_millis(60);
/// The states in one slice of recording: well under a millisecond, so a key hardly waits.
const SLICE: usize = 16_000;

pub fn run(
    driver: &mut Driver,
    messages: &Receiver<Message>,
    rescue: &Rescue,
    watch: bool,
) -> Result<()> {
    let mut watch = watch.then(Watch::default);
    let mut shown = Buffer::default();
    let [mut drawn_at, mut ticked_at, mut worked_at] = [Instant::now(); 3];
    let mut is_suspended = false;
    resize(driver)?;
    loop {
        if driver.is_stale && !is_suspended {
            draw(driver, &mut shown).context("cannot write to the terminal")?;
            drawn_at = Instant::now();
        }
        let next_frame = driver
            .app
            .next_tick()
            .map(|wait| wait.max(FRAME.saturating_sub(drawn_at.elapsed())));
        let waits = [
            driver.app.is_busy().then_some(Duration::ZERO),
            next_frame,
            watch.as_ref().map(|_| watch::INTERVAL),
        ];
        let first = match messages
            .recv_timeout(waits.into_iter().flatten().min().unwrap_or(Duration::MAX))
        {
            Ok(message) => Some(message),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => bail!("the terminal's input has closed"),
        };
        // Time passes before the keys act, so that a pause is never counted as play.
        if first.is_some() || drawn_at.elapsed() >= FRAME {
            driver.is_stale |= driver
                .app
                .tick(std::mem::replace(&mut ticked_at, Instant::now()).elapsed());
        }
        for message in first.into_iter().chain(messages.try_iter()) {
            match message {
                Message::Input(event) => {
                    let event = event.context("cannot read from the terminal")?;
                    if matches!(event, Event::Resize(..)) {
                        shown = Buffer::default();
                    }
                    let effect = driver.handle(event);
                    match driver.perform(effect) {
                        Flow::Quit => return Ok(()),
                        Flow::Suspend => is_suspended |= super::signals::request_suspend(),
                        Flow::Continue => {}
                    }
                }
                Message::Suspend | Message::Resumed => {
                    if matches!(message, Message::Suspend) {
                        super::signals::stop();
                    }
                    guard::restore();
                    guard::enter().context("cannot use the terminal")?;
                    resize(driver)?;
                    (shown, ticked_at, is_suspended) = (Buffer::default(), Instant::now(), false);
                }
            }
        }
        if let Some(outcome) = watch.as_mut().and_then(|watch| watch.poll(&driver.app)) {
            driver.app.receive(outcome);
            driver.is_stale = true;
        }
        if driver.is_stale {
            rescue.update(&driver.app);
        }
        // A key's frame comes first; but frames that follow without a break must not starve it.
        if driver.app.is_busy() && (!driver.is_stale || worked_at.elapsed() >= PROGRESS) {
            worked_at = Instant::now();
            driver.app.work(SLICE);
            driver.is_stale |= !driver.app.is_busy() || drawn_at.elapsed() >= PROGRESS;
        }
    }
}

fn resize(driver: &mut Driver) -> Result<()> {
    let (width, height) = terminal::size().context("cannot measure the terminal")?;
    (driver.area, driver.is_stale) = (Rect::new(0, 0, width, height), true);
    Ok(())
}

/// Sends what differs from `shown`, as one synchronized update. If nothing does, sends nothing.
fn draw(driver: &mut Driver, shown: &mut Buffer) -> io::Result<()> {
    let mut next = Buffer::empty(driver.area);
    driver.draw(&mut next);
    if next == *shown {
        return Ok(());
    }
    let mut bytes = Vec::new();
    queue!(bytes, BeginSynchronizedUpdate)?;
    if shown.area != next.area {
        queue!(bytes, Clear(ClearType::All))?;
        *shown = Buffer::empty(next.area);
    }
    CrosstermBackend::new(&mut bytes).draw(shown.diff(&next).into_iter())?;
    queue!(bytes, EndSynchronizedUpdate)?;
    *shown = next;
    guard::show(&bytes)
}
