//! The event loop: draw once, take all the input there is, let time pass, see to an effect that is
//! under way, and record with whatever time is left.

use std::io::{self, Stdout};
use std::mem;
use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use ratatui::Terminal;
use ratatui::backend::Backend;
use ratatui::layout::Rect;

use super::backend::SynchronizedBackend;
use super::driver::{Driver, Flow};
use super::error::TerminalError;
use super::recovery::Recovery;
use super::wakeup::Wakeup;
use super::watch::{self, Watch};
use super::{burst, following, modes, signals};

/// Playback draws at most this often, and skips the steps between.
const FRAME: Duration = Duration::from_millis(16);
/// Recording redraws its progress this often.
const PROGRESS: Duration = Duration::from_millis(60);
/// The states in one slice of recording: well under a millisecond, so a key hardly waits.
pub const SLICE: usize = 2048;

pub struct EventLoop<'a> {
    driver: &'a mut Driver,
    recovery: &'a Recovery,
    watch: Option<Watch>,
    /// It is `None` when the screen may hold anything, so that the next frame starts afresh.
    terminal: Option<Terminal<SynchronizedBackend<Stdout>>>,
    /// Whether the terminal has been given back, and the signal to stop is on its way.
    is_suspending: bool,
    /// Whether a user's program is being built or run.
    is_following: bool,
    drawn_at: Instant,
    ticked_at: Instant,
    worked_at: Instant,
}

impl<'a> EventLoop<'a> {
    pub fn new(driver: &'a mut Driver, recovery: &'a Recovery, watch: Option<Watch>) -> Self {
        let now = Instant::now();
        Self {
            driver,
            recovery,
            watch,
            terminal: None,
            is_suspending: false,
            is_following: false,
            drawn_at: now,
            ticked_at: now,
            worked_at: now,
        }
    }

    /// Runs until the user quits.
    pub fn run(mut self, wakeups: &Receiver<Wakeup>) -> Result<(), TerminalError> {
        self.measure()?;
        self.poll_watch();
        loop {
            if !self.driver.is_waiting() {
                self.is_following = self.driver.follow();
            }
            if self.driver.is_stale && !self.is_suspending {
                self.draw().map_err(TerminalError::Write)?;
            }
            let first = match wakeups.recv_timeout(self.longest_wait()) {
                Ok(wakeup) => Some(wakeup),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return Err(TerminalError::InputClosed),
            };
            // Time passes before the keys act, so that a pause is never counted as play.
            if first.is_some() || self.drawn_at.elapsed() >= FRAME {
                self.tick();
            }
            let takes_maps = self.driver.app.takes_pasted_maps();
            let gathered = first.map(|first| burst::gather(first, wakeups, takes_maps));
            for wakeup in gathered.into_iter().flatten() {
                let flow = self.handle(wakeup)?;
                if self.act_on(flow).is_break() {
                    return Ok(());
                }
            }
            self.poll_watch();
            let flow = self.driver.carry_on();
            if self.act_on(flow).is_break() {
                return Ok(());
            }
            if self.driver.is_stale {
                self.recovery.update(&self.driver.app);
            }
            self.work();
        }
    }

    fn act_on(&mut self, flow: Flow) -> ControlFlow<()> {
        match flow {
            Flow::Continue => {}
            Flow::Suspend => self.is_suspending |= signals::request_suspend(),
            Flow::Quit => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(())
    }

    fn draw(&mut self) -> io::Result<()> {
        let terminal = match &mut self.terminal {
            Some(terminal) => terminal,
            None => {
                let mut backend =
                    SynchronizedBackend::new(io::stdout(), self.driver.area.as_size());
                backend.clear()?;
                self.terminal.insert(Terminal::new(backend)?)
            }
        };
        terminal.draw(|frame| self.driver.draw(frame))?;
        self.drawn_at = Instant::now();
        Ok(())
    }

    /// How long the loop may sleep if no input comes. When all is paused, that is for ever.
    fn longest_wait(&self) -> Duration {
        let app = &self.driver.app;
        if app.is_busy() || self.driver.is_waiting() {
            return Duration::ZERO;
        }
        let until_next_frame = FRAME.saturating_sub(self.drawn_at.elapsed());
        let playback = app.next_tick().map(|wait| wait.max(until_next_frame));
        let watching = self.watch.as_ref().map(|_| watch::INTERVAL);
        let following = self.is_following.then_some(following::INTERVAL);
        let waits = playback.into_iter().chain(watching).chain(following);
        waits.min().unwrap_or(Duration::MAX)
    }

    fn tick(&mut self) {
        let now = Instant::now();
        let elapsed = now - mem::replace(&mut self.ticked_at, now);
        if !self.driver.is_waiting() {
            self.driver.is_stale |= self.driver.app.tick(elapsed);
        }
    }

    fn handle(&mut self, wakeup: Wakeup) -> Result<Flow, TerminalError> {
        match wakeup {
            Wakeup::Input(event) => return Ok(self.driver.take(event)),
            Wakeup::Resized => {
                // A terminal may have rearranged its lines even if it ends at the size that it had.
                self.terminal = None;
                self.measure()?;
            }
            Wakeup::InputFailed(error) => return Err(error),
            Wakeup::Suspend => {
                signals::stop();
                self.resume()?;
            }
            Wakeup::Resumed => self.resume()?,
        }
        Ok(Flow::Continue)
    }

    /// Takes the terminal again, whatever a shell has done with it meanwhile.
    fn resume(&mut self) -> Result<(), TerminalError> {
        modes::restore();
        modes::enter().map_err(TerminalError::Enter)?;
        self.terminal = None;
        self.is_suspending = false;
        self.ticked_at = Instant::now();
        self.measure()
    }

    fn measure(&mut self) -> Result<(), TerminalError> {
        let (width, height) = crossterm::terminal::size().map_err(TerminalError::Measure)?;
        self.driver.area = Rect::new(0, 0, width, height);
        self.driver.is_stale = true;
        Ok(())
    }

    fn poll_watch(&mut self) {
        let Some(watch) = &mut self.watch else {
            return;
        };
        if self.driver.is_waiting() || !watch.is_due() {
            return;
        }
        for outcome in watch.poll_sources(&self.driver.app) {
            self.driver.app.receive(outcome);
            self.driver.is_stale = true;
        }
        self.driver.start(watch.poll_map(&self.driver.app));
    }

    /// A key's frame comes first, but frames that follow without a break must not starve the work.
    fn work(&mut self) {
        let is_its_turn = !self.driver.is_stale || self.worked_at.elapsed() >= PROGRESS;
        if self.driver.app.is_busy() && is_its_turn && !self.driver.is_waiting() {
            self.worked_at = Instant::now();
            self.driver.app.work(SLICE);
            let is_done = !self.driver.app.is_busy();
            self.driver.is_stale |= is_done || self.drawn_at.elapsed() >= PROGRESS;
        }
    }
}
