//! Carries out one effect on a thread of its own, so that the screen lives however long it takes.

use std::panic;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use ratatui::layout::Rect;

use super::effects;
use super::ending::Ending;
use super::typed_path::expand_home;
use crate::app::{Outcome, Overwrite, Viewer};
use crate::export::{ExportJob, Frame, FrameCount, Frames};
use crate::ui::Theme;

pub struct Errand {
    thread: Option<JoinHandle<()>>,
    outcome: Receiver<Outcome>,
    /// One that only reads can be left to itself.
    is_writing: bool,
    feed: Option<Feed>,
}

/// A run cannot leave its thread, so an export's frames are drawn here and sent to be written.
struct Feed {
    frames: Frames,
    /// It is drawn, and the writer has no room for it yet.
    next: Option<Frame>,
    sender: SyncSender<Frame>,
}

impl Errand {
    pub fn reading(work: impl FnOnce() -> Outcome + Send + 'static) -> Self {
        let (sender, outcome) = mpsc::channel();
        Self {
            thread: Some(thread::spawn(move || _ = sender.send(work()))),
            outcome,
            is_writing: false,
            feed: None,
        }
    }

    /// A signal that ends the process waits for it.
    pub fn writing(ending: &Ending, work: impl FnOnce() -> Outcome + Send + 'static) -> Self {
        let ending = ending.clone();
        let work_unless_too_late = move || {
            ending.not_during(|| {
                if ending.has_begun() {
                    Outcome::Cancelled
                } else {
                    work()
                }
            })
        };
        Self {
            is_writing: true,
            ..Self::reading(work_unless_too_late)
        }
    }

    pub fn exporting(
        path: &Path,
        overwrite: Overwrite,
        viewer: &Viewer,
        screen: Rect,
        theme: Theme,
        ending: &Ending,
    ) -> Self {
        let job = match ExportJob::new(&expand_home(path), viewer, screen, theme) {
            Ok(job) => job,
            Err(error) => return Self::reading(move || Outcome::ExportFailed(error.message())),
        };
        let (sender, drawn) = mpsc::sync_channel(1);
        let feed = Feed {
            frames: Frames::new(&job, viewer),
            next: None,
            sender,
        };
        let own_ending = ending.clone();
        let write = move || {
            let frames = drawn.into_iter().take_while(|_| !own_ending.has_begun());
            effects::export(&job, overwrite, frames)
        };
        Self {
            feed: Some(feed),
            ..Self::writing(ending, write)
        }
    }

    /// How far an animation has come.
    pub fn frames(&self) -> Option<FrameCount> {
        let count = self.feed.as_ref()?.frames.count();
        (count.total > 1).then_some(count)
    }

    /// Works on a frame if one is wanted, or else waits that long for the outcome.
    pub fn advance(&mut self, viewer: Option<&mut Viewer>, timeout: Duration) -> Option<Outcome> {
        let feeding = self.feed.as_mut().zip(viewer);
        let has_worked = feeding.is_some_and(|(feed, viewer)| feed.advance(viewer));
        let timeout = if has_worked { Duration::ZERO } else { timeout };
        match self.outcome.recv_timeout(timeout) {
            Ok(outcome) => Some(outcome),
            Err(RecvTimeoutError::Timeout) => None,
            // Only a panic ends the thread without a word.
            Err(RecvTimeoutError::Disconnected) => {
                panic::resume_unwind(self.thread.take()?.join().err()?)
            }
        }
    }

    /// An outcome still follows. An export first takes its file away, unless that is whole already.
    pub fn cancel(&mut self) {
        self.feed = None;
        if !self.is_writing {
            *self = Self::reading(|| Outcome::Cancelled);
        }
    }

    /// Cancels it, and returns once no file is half written.
    pub fn stop(mut self) {
        self.cancel();
        if let Some(thread) = self.thread {
            let _ = thread.join();
        }
    }
}

impl Feed {
    /// Tells whether it has worked on a frame.
    fn advance(&mut self, viewer: &mut Viewer) -> bool {
        let is_drawing = self.next.is_none();
        if is_drawing && !self.frames.prepare_next(viewer) {
            return true;
        }
        let Some(frame) = self.next.take().or_else(|| self.frames.draw_next(viewer)) else {
            return false;
        };
        if let Err(TrySendError::Full(frame) | TrySendError::Disconnected(frame)) =
            self.sender.try_send(frame)
        {
            self.next = Some(frame);
        }
        is_drawing
    }
}
