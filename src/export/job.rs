//! One export: what is to be drawn, and the writing of its frames.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::animation::{AnimationEncoder, Schedule};
use super::cast::CastEncoder;
use super::error::{Abandoned, ExportError};
use super::gif::GifEncoder;
use super::raster::Raster;
use super::text::text_of;
use crate::app::{ExportType, Viewer};
use crate::files;
use crate::messages::{Message, export as words};
use crate::ui::{Theme, Trim};

pub struct Frame {
    pub picture: Buffer,
    /// How long it shows in an animation.
    pub duration: Duration,
    pub is_last: bool,
}

#[derive(Clone, Debug)]
pub struct ExportJob {
    pub path: PathBuf,
    pub(super) file_type: ExportType,
    pub(super) screen: Rect,
    pub(super) theme: Theme,
    /// The steps after which the run's pictures come round again.
    period: Option<u64>,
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
            period: progress.period,
            map_only: false,
            trim: Trim::default(),
            steps: 0..=progress.end().min(progress.recorded),
        })
    }

    pub fn type_of(path: &Path) -> Result<ExportType, ExportError> {
        ExportType::of(path).ok_or_else(|| ExportError::UnknownEnding(path.to_owned()))
    }

    pub(super) fn schedule(&self) -> Schedule {
        Schedule::new(self.steps.clone(), self.period)
    }

    /// Writes the file, unless the frames stop short of the last. Gives a note if the run was sampled.
    pub fn write(
        &self,
        frames: impl Iterator<Item = Frame>,
    ) -> Result<Option<Message>, ExportError> {
        files::write_atomically(&self.path, |out| self.encode(out, frames))
            .map_err(|error| ExportError::Write(self.path.clone(), error))?;

        let frames = self.schedule().steps.len();
        let steps = self.steps.end() - self.steps.start() + 1;
        let was_sampled = self.file_type.is_animation() && (frames as u64) < steps;
        Ok(was_sampled.then(|| words::was_sampled(frames, steps)))
    }

    fn encode(&self, out: &mut dyn Write, frames: impl Iterator<Item = Frame>) -> io::Result<()> {
        let mut frames = frames.peekable();
        let first = &frames.peek().ok_or(Abandoned::Interrupted)?.picture;
        match self.file_type {
            ExportType::Text => out.write_all(text_of(first).as_bytes()),
            ExportType::Png => Raster::of(first).write_png(out),
            ExportType::Gif => animate(GifEncoder::new(out, first.area)?, frames),
            ExportType::Cast => animate(CastEncoder::new(out, first.area)?, frames),
        }
    }
}

fn animate(
    mut encoder: impl AnimationEncoder,
    frames: impl Iterator<Item = Frame>,
) -> io::Result<()> {
    for frame in frames {
        encoder.add(&frame.picture, frame.duration)?;
        if frame.is_last {
            return encoder.finish();
        }
    }
    Err(Abandoned::Interrupted.into())
}
