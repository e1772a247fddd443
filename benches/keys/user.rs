//! Presses keys as the event loop would take them, and notes how long each keeps the user waiting.

use std::collections::HashMap;
use std::io::{self, Sink};
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use gridscope::internal::{
    Action, App, Driver, Flow, Key, SLICE, SynchronizedBackend, Theme, Viewer,
};
use ratatui::Terminal;

use crate::clock::own_time;
use crate::common::SCREEN;

const FRAME: Duration = Duration::from_millis(16);

pub struct Wait {
    pub what: String,
    pub situation: String,
    pub ms: f64,
}

pub struct User {
    pub driver: Driver,
    terminal: Terminal<SynchronizedBackend<Sink>>,
    /// It is noted with each wait.
    pub situation: String,
    /// The longest for each key, and for each kind of work between keys, in the editor and elsewhere.
    waits: HashMap<(String, bool), Wait>,
}

impl User {
    pub fn new(app: App) -> Self {
        let backend = SynchronizedBackend::new(io::sink(), SCREEN.into());
        let mut user = Self {
            driver: Driver::new(app, Theme::COLOUR),
            terminal: Terminal::new(backend).expect("a sink takes any write"),
            situation: String::new(),
            waits: HashMap::new(),
        };
        user.draw();
        user
    }

    pub fn viewer(&mut self) -> &mut Viewer {
        self.driver.app.viewer_mut().expect("a viewer is open")
    }

    /// The longest first.
    pub fn into_waits(self) -> Vec<Wait> {
        let mut waits: Vec<Wait> = self.waits.into_values().collect();
        waits.sort_by(|a, b| b.ms.total_cmp(&a.ms));
        waits
    }

    /// Every key that works right now.
    pub fn shortcuts(&self) -> Vec<(Key, Action)> {
        let bindings = self.driver.app.keymap().bindings.into_iter();
        let shortcuts = bindings.flat_map(|binding| binding.shortcuts);
        shortcuts.map(|it| (it.key, it.action)).collect()
    }

    pub fn press(&mut self, key: impl Into<Key>) -> f64 {
        let key = key.into();
        self.press_for(key.name().english(), key)
    }

    pub fn press_for(&mut self, what: &str, key: impl Into<Key>) -> f64 {
        self.send(what, event_of(key.into()))
    }

    /// Opens a prompt, and answers it.
    pub fn answer(&mut self, what: &str, key: impl Into<Key>, answer: &str) {
        self.press(key);
        self.send("typing", Event::Paste(answer.to_owned()));
        self.press_for(what, Key::Plain(KeyCode::Enter));
    }

    /// From the event to the bytes of its frame.
    pub fn send(&mut self, what: &str, event: Event) -> f64 {
        self.time_with_wait(what, |driver| driver.take(event))
    }

    /// The same for what a click does.
    pub fn click(&mut self, what: &str, action: impl Into<Action>) -> f64 {
        self.time_with_wait(what, |driver| {
            let effect = driver.act(action);
            driver.start(effect)
        })
    }

    /// A key that only sets the stage. It is not timed, and has no frame.
    pub fn prepare(&mut self, key: impl Into<Key>) {
        let effect = self.driver.handle(event_of(key.into()));
        self.driver.perform(effect);
    }

    pub fn close_overlays(&mut self) {
        while !self.driver.app.overlays().is_empty() {
            self.driver.act(Action::CloseOverlay);
        }
    }

    /// At most that many slices of the work that goes on between keys.
    pub fn let_work(&mut self, slices: usize) {
        for _ in 0..slices {
            if !self.driver.app.is_busy() {
                return;
            }
            self.time("(a slice of work)", |user| user.driver.app.work(SLICE));
        }
    }

    /// One frame's time, if anything plays.
    pub fn let_play(&mut self) {
        if self.driver.app.next_tick().is_some() {
            self.time("(a tick)", |user| _ = user.driver.app.tick(FRAME));
        }
    }

    /// A slow effect goes on after the first frame, and each turn of the loop is then a wait too.
    pub fn time_with_wait(&mut self, what: &str, begin: impl FnOnce(&mut Driver) -> Flow) -> f64 {
        let turn = |user: &mut Self| {
            user.driver.carry_on();
            if user.driver.is_stale {
                user.draw();
            }
        };
        let ms = self.time(what, |user| {
            begin(&mut user.driver);
            turn(user);
        });
        while self.driver.is_waiting() {
            self.time(&format!("(a turn after: {what})"), turn);
        }
        ms
    }

    fn draw(&mut self) {
        let drawn = self.terminal.draw(|frame| self.driver.draw(frame));
        drawn.expect("a sink takes any write");
    }

    fn time(&mut self, what: &str, work: impl FnOnce(&mut Self)) -> f64 {
        let kind = (what.to_owned(), self.driver.app.editor().is_some());
        let ms = own_time(|| work(self));
        if self.waits.get(&kind).is_none_or(|longest| ms > longest.ms) {
            let wait = Wait {
                what: what.to_owned(),
                situation: self.situation.clone(),
                ms,
            };
            self.waits.insert(kind, wait);
        }
        ms
    }
}

fn event_of(key: Key) -> Event {
    Event::Key(match key {
        Key::Plain(code) => code.into(),
        Key::Shift(code) => KeyEvent::new(code, KeyModifiers::SHIFT),
        Key::Ctrl(letter) => KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL),
    })
}
