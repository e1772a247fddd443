//! Waits for an effect without freezing the screen.
//!
//! Events that come meanwhile are held back, and handled in their order once the outcome is in. So
//! keys do the same however slow the disk and however large the map. Only once the box of a long wait
//! is on show can a key be meant for the wait itself.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::driver::{Awaited, Driver, Flow};
use super::effects;
use super::errand::Errand;
use crate::app::{Action, Effect, Outcome, Progress, Wait};
use crate::export::FrameCount;

/// How long a frame is put off for an outcome. Most come by then, and no wait is seen at all.
const GRACE: Duration = Duration::from_millis(8);
/// Once a wait is on show, the keys and an export's frames are seen to this often.
const TURN: Duration = Duration::from_millis(1);
/// A wait gets its box after this.
const LONG: Duration = Duration::from_millis(200);
/// It quits on any screen.
const QUIT: KeyEvent = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);

impl Driver {
    /// Whether [`Self::carry_on`] has work. Until it has none, nothing else may change the app.
    pub fn is_waiting(&self) -> bool {
        self.awaited.is_some() || !self.held.is_empty()
    }

    /// Handles an event and starts its effect, or holds it back. It never waits.
    pub fn take(&mut self, event: Event) -> Flow {
        if !self.is_waiting() {
            let effect = self.handle(event);
            return self.start(effect);
        }
        match self.action_on_the_wait(&event) {
            Some(Action::CloseOverlay) => self.cancel(),
            Some(Action::Quit) => {
                self.cancel();
                self.held.push_back(Event::Key(QUIT));
            }
            // What is under the mouse now will be gone when the wait is over.
            _ if matches!(event, Event::Mouse(_)) && self.app.long_wait().is_some() => {}
            _ => self.held.push_back(event),
        }
        Flow::Continue
    }

    /// Carries out an effect, and all that follow from it, however long that takes.
    pub fn perform(&mut self, effect: Option<Effect>) -> Flow {
        let mut flow = self.start(effect);
        while flow == Flow::Continue && self.is_waiting() {
            flow = self.carry_on();
        }
        flow
    }

    /// Spends a few milliseconds on the effect under way, and then on the events behind it.
    pub fn carry_on(&mut self) -> Flow {
        let is_on_show = self.app.wait().is_some();
        let deadline = Instant::now() + if is_on_show { TURN } else { GRACE };
        while self.is_waiting() && Instant::now() < deadline {
            let flow = self.advance();
            if flow != Flow::Continue {
                return flow;
            }
        }
        self.show_wait();
        Flow::Continue
    }

    /// Starts an effect on the real file system.
    pub fn start(&mut self, effect: Option<Effect>) -> Flow {
        self.start_since(effect, Instant::now())
    }

    fn start_since(&mut self, effect: Option<Effect>, since: Instant) -> Flow {
        let Some(effect) = effect else {
            return Flow::Continue;
        };
        let wait = Wait::for_effect(&effect);
        let language = self.theme.language;
        let errand = match effect {
            Effect::Quit => return Flow::Quit,
            Effect::Suspend => return Flow::Suspend,
            Effect::Compute(computation) => Errand::reading(|| computation.run()),
            Effect::Load(path) => Errand::reading(move || effects::load(&path)),
            Effect::OpenPastedLine(line) => {
                Errand::reading(move || effects::open_pasted_line(&line))
            }
            Effect::Reload(map) => Errand::reading(move || Outcome::Reloaded(map.reload())),
            Effect::List(path) => Errand::reading(|| effects::list(path)),
            Effect::Preview(path) => Errand::reading(move || effects::preview(&path)),
            Effect::Learn(spec) => Errand::reading(move || effects::learn(spec, language)),
            Effect::Save(plan, overwrite) => {
                Errand::writing(&self.ending, move || effects::save(plan, overwrite))
            }
            Effect::AddScene { path, text, view } => Errand::writing(&self.ending, move || {
                effects::add_scene(&path, &text, *view)
            }),
            Effect::Export(path, overwrite) => {
                let Some(viewer) = self.app.viewer() else {
                    return Flow::Continue;
                };
                Errand::exporting(
                    &path,
                    overwrite,
                    viewer,
                    self.area,
                    self.theme,
                    &self.ending,
                )
            }
        };
        self.awaited = Some(Awaited {
            errand,
            wait,
            since,
        });
        Flow::Continue
    }

    fn advance(&mut self) -> Flow {
        let Some(awaited) = &mut self.awaited else {
            let effect = self.held.pop_front().and_then(|event| self.handle(event));
            return self.start(effect);
        };
        let Some(outcome) = awaited.errand.advance(self.app.viewer_mut(), TURN) else {
            return Flow::Continue;
        };
        // An effect that follows from this one is a part of the same wait.
        let since = awaited.since;
        self.awaited = None;
        self.is_stale = true;
        let next = self.app.receive(outcome);
        self.start_since(next, since)
    }

    fn show_wait(&mut self) {
        let Some(awaited) = &self.awaited else {
            return;
        };
        let elapsed = awaited.since.elapsed();
        let wait = Wait {
            is_long: elapsed >= LONG,
            progress: match awaited.errand.frames() {
                Some(FrameCount { done, total }) => Progress::Frames { done, total },
                None => Progress::Seconds(elapsed.as_secs()),
            },
            ..awaited.wait.clone()
        };
        self.is_stale |= self.app.show_wait(wait);
    }

    /// Behind keys that are held back, a letter may be text, and is held back too.
    fn action_on_the_wait(&mut self, event: &Event) -> Option<Action> {
        self.app.long_wait().filter(|wait| wait.can_cancel)?;
        match *event {
            Event::Key(key) => {
                let is_letter = key.code.as_char().is_some() && key.modifiers.is_empty();
                let is_typed_ahead = is_letter && !self.held.is_empty();
                self.app.keymap().action(key).filter(|_| !is_typed_ahead)
            }
            Event::Mouse(event) => self.mouse_action(event),
            _ => None,
        }
    }

    /// The keys that were held back were meant for a screen that will not come.
    fn cancel(&mut self) {
        self.held.clear();
        if let Some(awaited) = &mut self.awaited {
            awaited.errand.cancel();
        }
    }
}
