//! One export: what to draw, and the writing of it.

use std::io::{self, Write};
use std::ops::{ControlFlow, RangeInclusive};
use std::path::{Path, PathBuf};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::animation::{AnimationEncoder, FrameCount, REST, Schedule};
use super::cast::CastEncoder;
use super::error::{Abandoned, ExportError};
use super::gif::GifEncoder;
use super::raster::Raster;
use super::text::text_of;
use crate::app::{ExportType, Viewer};
use crate::files;
use crate::messages::{Message, export as words};
use crate::scene::{FRAMES, Moment};
use crate::ui::{self, Theme, Trim};

/// It hears of each frame that is done, and says whether to go on.
type OnFrame<'a> = &'a mut dyn FnMut(FrameCount) -> ControlFlow<()>;

#[derive(Clone, Debug)]
pub struct ExportJob {
    path: PathBuf,
    file_type: ExportType,
    screen: Rect,
    theme: Theme,
    pub map_only: bool,
    pub trim: Trim,
    /// The steps of an animation. They must be recorded.
    pub steps: RangeInclusive<u64>,
}

impl ExportJob {
    /// A job for the viewer's moment, or for as much of its run as is recorded.
    pub fn new(
        path: &Path,
        viewer: &Viewer,
        screen: Rect,
        mut theme: Theme,
    ) -> Result<Self, ExportError> {
        let map_path = viewer.map.origin.path();
        if map_path.is_some_and(|map_path| files::is_same_file(map_path, path)) {
            return Err(ExportError::IsTheMap(path.to_owned()));
        }
        if screen.is_empty() {
            return Err(ExportError::EmptyScreen);
        }
        let file_type = Self::type_of(path)?;
        // Text has no colour to tell states by. The others have, whatever the terminal does.
        theme.colour = file_type != ExportType::Text;
        let progress = viewer.runs.progress();
        Ok(Self {
            path: path.to_owned(),
            file_type,
            screen,
            theme,
            map_only: false,
            trim: Trim::default(),
            steps: 0..=progress.end().min(progress.recorded),
        })
    }

    pub fn type_of(path: &Path) -> Result<ExportType, ExportError> {
        ExportType::of(path).ok_or_else(|| ExportError::UnknownEnding(path.to_owned()))
    }

    /// Writes the file, and leaves the viewer as it was. Gives a note if the run was sampled.
    pub fn write(
        &self,
        viewer: &mut Viewer,
        on_frame: OnFrame<'_>,
    ) -> Result<Option<Message>, ExportError> {
        viewer.prepare();
        let playback = viewer.playback;
        let schedule = Schedule::new(self.steps.clone(), viewer.runs.progress().period);
        let written = files::write_atomically(&self.path, |out| {
            self.encode(out, viewer, &schedule, on_frame)
        });
        viewer.playback = playback;
        written.map_err(|error| ExportError::Write(self.path.clone(), error))?;

        let frames = schedule.steps.len();
        let steps = self.steps.end() - self.steps.start() + 1;
        let was_sampled = self.file_type.is_animation() && (frames as u64) < steps;
        Ok(was_sampled.then(|| words::was_sampled(frames, steps)))
    }

    fn encode(
        &self,
        out: &mut dyn Write,
        viewer: &mut Viewer,
        schedule: &Schedule,
        on_frame: OnFrame<'_>,
    ) -> io::Result<()> {
        let still = self.draw(viewer);
        match self.file_type {
            ExportType::Text => out.write_all(text_of(&still).as_bytes()),
            ExportType::Png => Raster::of(&still).write_png(out),
            ExportType::Gif => {
                let encoder = GifEncoder::new(out, still.area)?;
                self.animate(encoder, viewer, schedule, on_frame)
            }
            ExportType::Cast => {
                let encoder = CastEncoder::new(out, still.area)?;
                self.animate(encoder, viewer, schedule, on_frame)
            }
        }
    }

    fn draw(&self, viewer: &Viewer) -> Buffer {
        if self.map_only {
            ui::maps_alone(viewer, &self.trim, self.theme, self.screen)
        } else {
            ui::viewer_screen(viewer, &self.trim, self.theme, self.screen)
        }
    }

    fn animate(
        &self,
        mut encoder: impl AnimationEncoder,
        viewer: &mut Viewer,
        schedule: &Schedule,
        on_frame: OnFrame<'_>,
    ) -> io::Result<()> {
        let total = schedule.steps.len();
        for (done, &step) in (1..).zip(&schedule.steps) {
            let frames = frames_of(viewer, step, done == total);
            for &frame in &frames {
                viewer.playback.show_frame(step, frame);
                encoder.add(
                    &self.draw(viewer),
                    schedule.frame_time / frames.len() as u32,
                )?;
            }
            if done == total {
                viewer.playback.at = Moment::at(step);
                viewer.playback.stop();
                encoder.add(&self.draw(viewer), REST)?;
            }
            if on_frame(FrameCount { done, total }).is_break() {
                return Err(Abandoned::Interrupted.into());
            }
        }
        encoder.finish()
    }
}

/// The frames that share a step's time in an animation. A step in which something goes off has
/// every third of its own: all of them would make the file too large.
fn frames_of(viewer: &mut Viewer, step: u64, is_last: bool) -> Vec<u8> {
    viewer.playback.show_frame(step, 0);
    let has_frames = viewer.playback.frame(viewer.runs.progress()).is_some();
    let next_milestone = viewer.runs.milestone_from(step);
    if has_frames && next_milestone.is_some_and(|next| next.step == step) {
        (1..FRAMES).step_by(3).collect()
    } else if is_last {
        Vec::new()
    } else {
        vec![0]
    }
}
