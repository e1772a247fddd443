//! Draws the frames of an export one at a time, so that the viewer can take keys in between.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::buffer::Buffer;

use super::animation::REST;
use super::job::{ExportJob, Frame};
use crate::app::Viewer;
use crate::scene::{FRAMES, Readiness};
use crate::ui;

pub struct Frames {
    job: ExportJob,
    shots: VecDeque<Shot>,
    total: usize,
}

/// How far the drawing has come.
#[derive(Clone, Copy, Debug)]
pub struct FrameCount {
    pub done: usize,
    pub total: usize,
}

/// A frame that is yet to be drawn.
struct Shot {
    subject: Subject,
    duration: Duration,
}

enum Subject {
    AsOnShow,
    /// One of a step's own frames.
    Playing {
        step: u64,
        frame: u8,
    },
    RestingAt(u64),
}

impl Frames {
    pub fn new(job: &ExportJob, viewer: &Viewer) -> Self {
        let shots = if job.file_type.is_animation() {
            shots_of_animation(job, viewer)
        } else {
            vec![Shot {
                subject: Subject::AsOnShow,
                duration: REST,
            }]
        };
        Self {
            job: job.clone(),
            total: shots.len(),
            shots: shots.into(),
        }
    }

    pub fn count(&self) -> FrameCount {
        FrameCount {
            done: self.total - self.shots.len(),
            total: self.total,
        }
    }

    /// Does as much of what the next frame needs as a key can wait for, and tells whether that was all.
    pub fn prepare_next(&self, viewer: &mut Viewer) -> bool {
        self.shots.front().is_none_or(|shot| {
            shot.subject.posing(viewer, |viewer| {
                viewer.prepare();
                viewer.readiness == Readiness::Ready
            })
        })
    }

    pub fn draw_next(&mut self, viewer: &mut Viewer) -> Option<Frame> {
        let Shot { subject, duration } = self.shots.pop_front()?;
        let picture = subject.posing(viewer, |viewer| {
            viewer.prepare_fully();
            self.draw(viewer)
        });
        Some(Frame {
            picture,
            duration,
            is_last: self.shots.is_empty(),
        })
    }

    fn draw(&self, viewer: &Viewer) -> Buffer {
        let job = &self.job;
        if job.map_only {
            ui::maps_alone(viewer, &job.trim, job.theme, job.screen)
        } else {
            ui::viewer_screen(viewer, &job.trim, job.theme, job.screen)
        }
    }
}

impl Subject {
    /// Has the viewer show it while `work` runs, and leaves the viewer as it was.
    fn posing<T>(&self, viewer: &mut Viewer, work: impl FnOnce(&mut Viewer) -> T) -> T {
        let playback = viewer.playback;
        match *self {
            Self::AsOnShow => {}
            Self::Playing { step, frame } => viewer.playback.show_frame(step, frame),
            Self::RestingAt(step) => {
                viewer.playback.show_frame(step, 0);
                viewer.playback.stop();
            }
        }
        let result = work(viewer);
        viewer.playback = playback;
        result
    }
}

fn shots_of_animation(job: &ExportJob, viewer: &Viewer) -> Vec<Shot> {
    let schedule = job.schedule();
    let last = *job.steps.end();
    let mut shots = Vec::new();
    for &step in &schedule.steps {
        let frames = frames_of(viewer, step, step == last);
        shots.extend(frames.iter().map(|&frame| Shot {
            subject: Subject::Playing { step, frame },
            duration: schedule.frame_time / frames.len() as u32,
        }));
    }
    shots.push(Shot {
        subject: Subject::RestingAt(last),
        duration: REST,
    });
    shots
}

/// The frames that share a step's time in an animation. A step in which something goes off has
/// every third of its own: all of them would make the file too large.
fn frames_of(viewer: &Viewer, step: u64, is_last: bool) -> Vec<u8> {
    let mut playback = viewer.playback;
    playback.show_frame(step, 0);
    let has_frames = playback.frame(viewer.runs.progress()).is_some();
    let is_milestone = || (viewer.runs.milestone_from(step)).is_some_and(|next| next.step == step);
    if has_frames && is_milestone() {
        (1..FRAMES).step_by(3).collect()
    } else if is_last {
        Vec::new()
    } else {
        vec![0]
    }
}
